#include "arena/viewer/handles.h"

#include <QLineF>
#include <algorithm>
#include <cmath>
#include <glm/matrix.hpp>
#include <type_traits>

#include "arena/tuning/tuning_text.h"

namespace soi::arena {

template <class Style>
void Handles::list(const Style& style, const QStringList& own, const QStringList& base,
                   const std::string& site) {
  constexpr bool kIsField = std::is_same_v<Style, ambient::FieldStyle>;
  const std::vector<ambient::PackKey> keys = anchor_keys(style);
  const auto lacks = [&](const QString& point, const char* prefix, const char* size) {
    const auto key = std::ranges::find(keys, std::string(size), &ambient::PackKey::name);
    return point.startsWith(prefix) && key != keys.end() && key->literal == "0";
  };
  for (const ambient::PackKey& key : keys) {
    const QString name = qt_text(key.name);
    if (key.count < 2 || name.endsWith("outward") || lacks(name, "outlet", "plume_scale") ||
        lacks(name, "cloth", "cloth_drop") || lacks(name, "line", "line_drop") ||
        lacks(name, "door", "door_width") || lacks(name, "lamp", "door_width")) {
      continue;
    }
    const QStringList numbers = qt_text(key.literal).mid(1).chopped(1).split(", ");
    handles_.push_back({.name = name == "outlet" ? "chimney" : QString(name).replace('_', ' '),
                        .path = base + QStringList{name},
                        .local = {numbers[0].toFloat(), kIsField ? 0.0F : numbers[1].toFloat(),
                                  numbers.back().toFloat()},
                        .is_level = kIsField,
                        .on_ground = kIsField,
                        .limit = key.max});
  }

  const auto add_spot = [&](const ambient::Spot& spot, const QStringList& table) {
    constexpr float kFurthestSpot = 100'000.0F;
    handles_.push_back({.name = "spot " + qt_text(spot.name),
                        .path = table + QStringList{"spots", qt_text(spot.name)},
                        .local = spot.position,
                        .on_ground = kIsField,
                        .limit = kFurthestSpot});
  };
  for (const ambient::Spot& spot : style.spots) add_spot(spot, own);
  for (const ambient::Routine& routine : tuning_->settings()->catalog.routines) {
    for (const ambient::Spot& spot : routine.spots) {
      if (routine.at == site &&
          std::ranges::count(style.spots, spot.name, &ambient::Spot::name) == 0)
        add_spot(spot, {"routine", qt_text(routine.name)});
    }
  }
}

void Handles::take(const std::optional<PlacedStyle>& placed) {
  handles_.clear();
  if (placed) {
    placed_ = *placed;
    const ambient::Catalog& catalog = tuning_->settings()->catalog;
    for (const ambient::HomeStyle& style : catalog.home_styles) {
      if (placed->is_field || style.name != placed->name) continue;
      const QString table = qt_text(table_of(style));
      // A house with a yard follows the one without.
      const bool follows = !style.yard.empty() && !style.like.empty();
      list(style, {table, qt_text(style.name)}, {table, qt_text(follows ? style.like : style.name)},
           style.site);
    }
    for (const ambient::FieldStyle& style : catalog.field_styles) {
      const QStringList table{"field", qt_text(style.name)};
      if (placed->is_field && style.name == placed->name) list(style, table, table, "farm");
    }
  }
  if (lit_ && *lit_ >= handles_.size()) lit_.reset();
}

glm::vec3 Handles::world_of(const Handle& handle, const Lens& lens) const {
  const glm::vec3 point = placed_.transform * glm::vec4(handle.local, 1.0F);
  return handle.on_ground ? lens.on_ground({point.x, point.z}) : point;
}

void Handles::hover(const Lens& lens, QPointF pixel) {
  lit_.reset();
  double nearest = 0.0;
  for (std::size_t i = 0; i < handles_.size(); ++i) {
    const glm::vec3 point = world_of(handles_[i], lens);
    const double off = QLineF(lens.pixel_of(point).value_or(QPointF()), pixel).length();
    if (!lens.is_near(pixel, point) || (lit_ && off >= nearest)) continue;
    lit_ = i;
    nearest = off;
  }
}

bool Handles::press(const Lens& lens, QPointF pixel) {
  hover(lens, pixel);
  if (!lit_) return false;
  grip_ = Grip{handles_[*lit_], pixel};
  if (grip_->handle.path.back() == "outlet")
    grip_->roofs = Roofs(tuning_->settings()->catalog, placed_);
  tuning_->history()->beginGesture();
  return true;
}

void Handles::drag(const Lens& lens, QPointF pixel, bool upright) {
  if (!grip_) return;
  Handle& handle = grip_->handle;
  const glm::vec3 point = world_of(handle, lens);
  const QPointF from = std::exchange(grip_->pixel, pixel);
  glm::vec3 way{0.0F};
  if (upright && !handle.on_ground) {
    const float per_unit =
        lens.view.to_screen(point).y - lens.view.to_screen(point + glm::vec3(0, 1, 0)).y;
    way.y = static_cast<float>(from.y() - pixel.y()) / std::max(per_unit, 1.0F);
    grip_->above_roof.reset();
  } else {
    const auto before = lens.level_at(from, point.y);
    const auto after = lens.level_at(pixel, point.y);
    if (!before || !after) return;
    way = {after->x - before->x, 0.0F, after->y - before->y};
    // It keeps its height above the roof, so the ray is lowered by that much.
    const glm::vec3 up{0.0F, 1.0F, 0.0F};
    constexpr float kAboveAll = 100.0F;
    constexpr float kClearOfTiles = 0.15F;
    if (const auto under = grip_->roofs.met_by(point + up * kAboveAll, -up);
        under && !grip_->above_roof)
      grip_->above_roof = std::max(point.y - under->y, kClearOfTiles);
    const glm::vec3 lift = up * grip_->above_roof.value_or(0.0F);
    if (const auto met = grip_->roofs.met_by(lens.view.eye - lift,
                                             lens.view.ray_through({pixel.x(), pixel.y()})))
      way = *met + lift - point;
  }
  handle.local = glm::clamp(handle.local + glm::inverse(glm::mat3(placed_.transform)) * way,
                            -handle.limit, handle.limit);

  QStringList numbers;
  for (int axis = 0; axis < 3; ++axis) {
    if (axis == 1 && handle.is_level) continue;
    numbers.append(QString::number(std::round(handle.local[axis] * 1000.0) / 1000.0 + 0.0, 'g', 9));
  }
  tuning_->edit("move the " + handle.name, {{handle.path, '[' + numbers.join(", ") + ']'}});
}

void Handles::release() {
  if (std::exchange(grip_, std::nullopt)) tuning_->history()->endGesture();
}

}  // namespace soi::arena
