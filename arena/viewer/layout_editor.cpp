#include "arena/viewer/layout_editor.h"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include "arena/scenario/building_names.h"
#include "arena/scenario/scenario_editing.h"
#include "arena/tuning/tuning_text.h"

namespace soi::arena {
namespace {

glm::vec2 snapped(glm::vec2 point) {
  constexpr float kGrid = 0.25F;
  return glm::round(point / kGrid) * kGrid;
}

game::Placement placement_at(glm::vec2 position, float degrees) {
  return {position, {std::sin(glm::radians(degrees)), std::cos(glm::radians(degrees))}};
}

void outline(const game::Area& area, const game::Placement& at, LayoutEditor::Sketch& sketch) {
  constexpr float kPastTheDoor = 1.5F;
  sketch.outline = {at.to_world(area.min), at.to_world({area.max.x, area.min.y}),
                    at.to_world(area.max), at.to_world({area.min.x, area.max.y})};
  sketch.front = {at.position, at.to_world({0.0F, area.max.y + kPastTheDoor})};
}

}  // namespace

LayoutEditor::LayoutEditor(Stage& stage) : stage_(&stage) {
  connect(stage_, &Stage::described, this, [this] {
    selected_road_.reset();
    emit changed();
  });
  connect(stage_, &Stage::opened, this, [this] { road_.clear(); });
  connect(this, &LayoutEditor::toolChanged, this, [this] {
    finishRoad();
    emit changed();
  });
}

QStringList LayoutEditor::types() const {
  const Scenario& scenario = stage_->scenario();
  const BuildingNames known(scenario.settings.catalog, scenario.world.designs);
  QStringList names;
  for (const std::string_view type : known.types()) {
    if (type != game::kWallName) names.append(qt_text(type));
  }
  return names;
}

QStringList LayoutEditor::nations() const {
  QStringList names;
  for (const ambient::Nation& nation : stage_->scenario().settings.catalog.nations)
    names.append(qt_text(nation.name));
  return names;
}

QStringList LayoutEditor::styles() const {
  QStringList names;
  if (type_ == "barracks") return names;
  for (const auto& design : game::DesignBook(stage_->scenario().world.designs)
                                .open_to(type_.toStdString(), nation_.toStdString())) {
    names.append(qt_text(design->name));
  }
  return names;
}

const game::BuildingSpec* LayoutEditor::spec_of(std::optional<game::EntityId> id) const {
  const std::vector<game::BuildingSpec>& all = stage_->scenario().world.buildings;
  const auto found = id ? std::ranges::find(all, *id, &game::BuildingSpec::id) : all.end();
  return found == all.end() ? nullptr : &*found;
}

QString LayoutEditor::selection() const {
  if (selected_road_) return QStringLiteral("Road %1").arg(*selected_road_ + 1);
  const game::BuildingSpec* spec = spec_of(selected_);
  if (spec == nullptr) return {};
  return QStringLiteral("Building %1 at %2, %3, turned %4°")
      .arg(spec->id)
      .arg(spec->position.x)
      .arg(spec->position.y)
      .arg(qRound(spec->rotation_deg));
}

int LayoutEditor::owner() const {
  const game::BuildingSpec* spec = spec_of(selected_);
  return spec != nullptr ? spec->owner : -1;
}

void LayoutEditor::select(std::optional<game::EntityId> id) {
  if (id) selected_road_.reset();
  if (std::exchange(selected_, id) != id) emit changed();
}

game::Area LayoutEditor::new_footprint() const {
  if (type_ == "farm") return game::layout::kFarmFootprint;
  if (type_ == "barracks") return game::layout::kBarracksGrounds;
  const auto open = game::DesignBook(stage_->scenario().world.designs)
                        .open_to(type_.toStdString(), nation_.toStdString());
  const auto named =
      std::ranges::find_if(open, [&](const auto& one) { return qt_text(one->name) == style_; });
  if (named != open.end()) return (*named)->footprint;
  return open.empty() ? game::layout::kHomeFootprint : open.front()->footprint;
}

LayoutEditor::Sketch LayoutEditor::sketch(const Lens& lens) const {
  Sketch sketch;
  if (!active_) return sketch;
  const game::BuildingSpec* spec = grip_ ? &grip_->building : spec_of(selected_);
  const game::Building* built = spec != nullptr ? lens.snapshot->buildings.find(spec->id) : nullptr;
  if (tool_ == Place && pointer_) {
    outline(new_footprint(), placement_at(*pointer_, new_rotation_), sketch);
  } else if (tool_ == Road) {
    sketch.road = road_;
    if (pointer_) sketch.road.push_back(*pointer_);
  } else if (tool_ == Move && selected_road_) {
    sketch.road = stage_->scenario().world.terrain.roads.at(*selected_road_).waypoints;
  } else if (tool_ == Move && built != nullptr) {
    outline(built->grounds(), placement_at(spec->position, spec->rotation_deg), sketch);
    sketch.can_turn = true;
  }
  return sketch;
}

void LayoutEditor::hover(const Lens& lens, QPointF pixel) {
  pointer_ = lens.ground_at(pixel);
  if (pointer_) pointer_ = snapped(*pointer_);
}

bool LayoutEditor::press(const Lens& lens, QPointF pixel) {
  if (tool_ != Move) return false;
  const Sketch shown = sketch(lens);
  if (shown.can_turn && lens.is_near(pixel, lens.on_ground(shown.front.back()))) {
    grip_ = Grip{.building = *spec_of(selected_), .turns = true};
    return true;
  }
  // From the roofs down, so that the nearest building is met first.
  const game::BuildingTable& buildings = lens.snapshot->buildings;
  constexpr int kLevels = 12;
  for (int level = kLevels; level >= 0 && !grip_; --level) {
    const float height = buildings.height() * static_cast<float>(level) / kLevels;
    const auto point = lens.ground_at(pixel, height);
    if (!point) continue;
    buildings.for_each_in(
        game::Area::around(*point, buildings.reach()), [&](const game::Building& one) {
          if (one.height() < height || !one.grounds().contains(one.placement.to_local(*point)))
            return;
          if (const game::BuildingSpec* spec = spec_of(one.id))
            grip_ = Grip{*spec, spec->position - *point, height};
        });
  }
  if (grip_) emit chosen(grip_->building.id);
  return grip_.has_value();
}

void LayoutEditor::drag(const Lens& lens, QPointF pixel) {
  if (!grip_) return;
  const auto point = lens.ground_at(pixel, grip_->height);
  if (!point) return;
  game::BuildingSpec& building = grip_->building;
  if (grip_->turns) {
    constexpr float kNotch = 5.0F;
    const glm::vec2 way = *point - building.position;
    building.rotation_deg = std::round(glm::degrees(std::atan2(way.x, way.y)) / kNotch) * kNotch;
  } else {
    building.position = snapped(*point + grip_->offset);
  }
}

void LayoutEditor::release() {
  if (const auto grip = std::exchange(grip_, std::nullopt))
    change(grip->turns ? "turn" : "move", grip->building);
}

void LayoutEditor::change(const QString& verb, const game::BuildingSpec& after) {
  const game::BuildingSpec* before = spec_of(after.id);
  if (before == nullptr ||
      (before->position == after.position && before->rotation_deg == after.rotation_deg &&
       before->owner == after.owner)) {
    return;
  }
  emit editing();
  stage_->edit(verb + " building " + QString::number(after.id),
               [&](std::string_view text) { return with_changed_building(text, *before, after); });
}

void LayoutEditor::click(const Lens& lens, QPointF pixel) {
  hover(lens, pixel);
  if (!pointer_) return;
  const glm::vec2 point = *pointer_;
  if (tool_ == Place) return place(point);
  if (tool_ == Move) return choose_road(point);
  if (!road_.empty() &&
      (point == road_.back() || lens.is_near(pixel, lens.on_ground(road_.back()))))
    return finishRoad();
  road_.push_back(point);
  emit changed();
}

void LayoutEditor::place(glm::vec2 point) {
  const NewBuilding building{type_.toStdString(),
                             nation_.toStdString(),
                             styles().contains(style_) ? style_.toStdString() : "",
                             point,
                             new_rotation_,
                             std::max(stage_->scenario().world.local_player, 1)};
  game::EntityId id = 0;
  emit editing();
  if (stage_->edit("place a " + type_,
                   [&](std::string_view text) { return with_building(text, building, id); }))
    emit chosen(id);
}

void LayoutEditor::choose_road(glm::vec2 point) {
  emit chosen(std::nullopt);
  selected_road_.reset();
  const std::vector<game::Road>& roads = stage_->scenario().world.terrain.roads;
  for (std::size_t road = 0; road < roads.size(); ++road) {
    const std::vector<glm::vec2>& corners = roads[road].waypoints;
    for (std::size_t i = 1; i < corners.size(); ++i) {
      const glm::vec2 from = corners[i - 1];
      const glm::vec2 way = corners[i] - from;
      const float share =
          std::clamp(glm::dot(point - from, way) / std::max(glm::dot(way, way), 1e-6F), 0.0F, 1.0F);
      if (glm::distance(point, from + way * share) <= roads[road].width / 2.0F)
        selected_road_ = road;
    }
  }
  emit changed();
}

void LayoutEditor::turn(double degrees) {
  const auto turned = [&](float from) {
    return std::remainder(from + static_cast<float>(degrees), 360.0F);
  };
  if (tool_ == Place) {
    new_rotation_ = turned(new_rotation_);
    emit changed();
  } else if (const game::BuildingSpec* spec = spec_of(selected_)) {
    game::BuildingSpec after = *spec;
    after.rotation_deg = turned(after.rotation_deg);
    change("turn", after);
  }
}

void LayoutEditor::setOwner(int player) {
  const game::BuildingSpec* spec = spec_of(selected_);
  if (spec == nullptr) return;
  game::BuildingSpec after = *spec;
  after.owner = player;
  change("hand over", after);
}

void LayoutEditor::remove() {
  emit editing();
  if (const auto road = selected_road_) {
    stage_->edit("delete a road", [&](std::string_view text) { return without_road(text, *road); });
  } else if (const game::BuildingSpec* spec = spec_of(selected_)) {
    const game::EntityId id = spec->id;
    if (stage_->edit("delete building " + QString::number(id),
                     [&](std::string_view text) { return without_building(text, id); })) {
      emit chosen(std::nullopt);
    }
  }
}

void LayoutEditor::finishRoad() {
  const std::vector<glm::vec2> points = std::exchange(road_, {});
  if (points.size() > 1) {
    stage_->edit("draw a road", [&](std::string_view text) {
      return with_road(text, points, static_cast<float>(road_width_));
    });
  }
  emit changed();
}

bool LayoutEditor::cancel() {
  if (!active_ || tool_ == Move) return false;
  if (std::exchange(road_, {}).empty()) tool_ = Move;
  emit toolChanged();
  return true;
}

}  // namespace soi::arena
