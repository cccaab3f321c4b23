#include "render/packs/markers.h"

#include <algorithm>
#include <cmath>

#include "render/packs/model_keys.h"
#include "render/packs/words.h"

namespace soi::ambient::packs {
namespace {

constexpr std::string_view kSpotMarker = "spot_";

/// A table, and the keys that a model adds to it. Their place is that of its `model`.
class MarkedTable {
 public:
  MarkedTable(Node given, const Keys& anchors, Reading& reading)
      : table(std::move(given)),
        place_(table.find("model")->place),
        anchors_(anchors),
        reading_(reading) {}

  Node table;

  void offer(const std::string& key, std::initializer_list<float> numbers) {
    offer_in(table, key, numbers);
  }

  /// How many numbers the anchor takes, or 0 if there is none of that name.
  [[nodiscard]] std::size_t numbers_in(const std::string& key) const {
    for (const Key& anchor : anchors_) {
      const auto* numbers = std::get_if<slot::Numbers>(&anchor.slot);
      if (anchor.name == key && numbers != nullptr) return numbers->values.size();
    }
    return 0;
  }

  /// Returns whether it is a spot or one of the anchors that are points.
  bool take_point(const ModelMarker& marker) {
    const glm::vec3 at = marker.position;
    if (marker.name.starts_with(kSpotMarker)) {
      if (table.find("spots") == nullptr)
        table.children.push_back(named("spots", Node::Kind::Table));
      const auto spots = std::find_if(table.children.begin(), table.children.end(),
                                      [](const Node& node) { return node.key == "spots"; });
      if (spots->kind == Node::Kind::Table)
        offer_in(*spots, marker.name.substr(kSpotMarker.size()), {at.x, at.y, at.z});
      return true;
    }
    const std::size_t count = marker.name.ends_with("_outward") ? 0 : numbers_in(marker.name);
    if (count == 2) offer(marker.name, {at.x, at.z});
    if (count == 3) offer(marker.name, {at.x, at.y, at.z});
    return count >= 2;
  }

  /// A custom property `width` on soi_door is door_width, and `drop` on soi_line_from is line_drop.
  void take_properties(const ModelMarker& marker) {
    const std::string stem = marker.name.substr(0, marker.name.rfind('_')) + '_';
    for (const auto& [name, value] : marker.numbers) {
      for (const std::string& key : {marker.name + '_' + name, stem + name, name}) {
        if (numbers_in(key) != 1) continue;
        offer(key, {static_cast<float>(std::clamp(value, -1e9, 1e9))});
        break;
      }
    }
  }

  void note(const ModelMarker& marker, const std::string& cause) {
    reading_.notes.push_back({place_, "the model's node soi_" + printable(marker.name) + cause});
  }

  void note_if_buried(const ModelBox& box) {
    if (-box.low.y < 0.3F * (box.high.y - box.low.y) || box.low.y == 0.0F) return;
    reading_.notes.push_back({place_, "the model reaches down to " +
                                          number_text(std::round(box.low.y * 100.0F) / 100.0F) +
                                          ", and the ground is at 0, so much of it is buried"});
  }

  void note_unknown(const ModelMarker& marker) {
    std::vector<std::string> known{std::string(kSpotMarker) + marker.name};
    for (const Key& key : anchors_) {
      if (numbers_in(key.name) > 1 && !key.name.ends_with("_outward")) known.push_back(key.name);
    }
    note(marker,
         " is no anchor; the nearest is soi_" + printable(nearest_name(marker.name, known)));
  }

  /// Returns whether this is the first of its name.
  bool is_first(const ModelMarker& marker) {
    if (seen_.insert(marker.name).second) return true;
    note(marker, " is there twice, and the first counts");
    return false;
  }

 private:
  [[nodiscard]] Node named(const std::string& key, Node::Kind kind) const {
    return {kind, key, key, place_, place_};
  }

  void offer_in(Node& owner, const std::string& key, std::initializer_list<float> numbers) const {
    if (owner.find(key) != nullptr) return;
    Node list = named(key, Node::Kind::List);
    for (const float number : numbers) {
      Node& item = list.children.emplace_back(named({}, Node::Kind::Number));
      item.number = number;
      item.text = number_text(number);
    }
    owner.children.push_back(std::move(list));
  }

  Place place_;
  const Keys& anchors_;
  Reading& reading_;
  std::set<std::string> seen_;
};

/// Returns whether the table gives the style a model from another file than it had.
template <class Style>
bool take_model(const Node& table, Style& style, Reading& reading) {
  const Node* key = table.find("model");
  if (key == nullptr) return false;
  const std::filesystem::path earlier = file_of(style.model);
  read_key(*key, model_key(style.model), reading);
  return style.model && file_of(style.model) != earlier;
}

float scale_in(const Node& table, float otherwise, Reading& reading) {
  if (const Node* key = table.find("scale")) read_key(*key, scale_key(otherwise), reading);
  return otherwise;
}

void offer_size(MarkedTable& marked, const Model& model) {
  const glm::vec3 half = glm::max(glm::abs(model.base.low), glm::abs(model.base.high));
  marked.offer("size", {2.0F * half.x, std::max(model.bounds.high.y, 0.0F), 2.0F * half.z});
}

glm::vec3 point_in(const Node& table, const std::string& key, glm::vec3 otherwise) {
  const Node* list = table.find(key);
  if (list == nullptr || list->children.size() != 3) return otherwise;
  const auto at = [&](std::size_t i) {
    return static_cast<float>(std::clamp(number_in(list->children[i]).value_or(0.0), -1e9, 1e9));
  };
  return {at(0), at(1), at(2)};
}

/// A door is seldom in the middle of its wall, so it faces as the nearest wall does.
void offer_way_out(MarkedTable& marked, const ModelBox& walls) {
  if (marked.table.find("door") == nullptr) return;
  const glm::vec3 door = point_in(marked.table, "door", {});
  const glm::vec3 beyond = glm::max(door - walls.high, walls.low - door);
  const glm::vec3 side = door - (walls.low + walls.high) / 2.0F;
  // A porch or a barrel widens the box, so the front, where most doors are, gets the benefit.
  const float doubt = 0.1F * (walls.high.z - walls.low.z);
  if (beyond.x > beyond.z + doubt)
    return marked.offer("door_outward", {std::copysign(1.0F, side.x), 0.0F, 0.0F});
  marked.offer("door_outward", {0.0F, 0.0F, std::copysign(1.0F, side.z)});
}

/// An empty that nobody has turned says nothing of which way its opening faces.
void offer_front(MarkedTable& marked, const ModelMarker& marker) {
  const glm::vec3 front = glm::clamp(marker.front, -1.0F, 1.0F);
  const bool turned = front.z < 0.999F && std::hypot(front.x, front.z) > 0.5F;
  if (turned && marked.numbers_in(marker.name + "_outward") == 3)
    marked.offer(marker.name + "_outward", {front.x, 0.0F, front.z});
}

/// It marks the middle of the tread's front edge.
void offer_tread(MarkedTable& marked, const ModelMarker& marker) {
  const glm::vec3 from_door = marker.position - point_in(marked.table, "door", {});
  marked.offer(marker.name + "_reach", {std::hypot(from_door.x, from_door.z)});
  marked.offer(marker.name + "_height", {std::max(marker.position.y, 0.0F)});
}

void divide_anchors(FieldStyle& style, float by) {
  for (const Key& key : anchors_of(style, kFullReach)) {
    if (const auto* numbers = std::get_if<slot::Numbers>(&key.slot)) {
      for (float& value : numbers->values) value /= by;
    }
  }
  style.gate /= by;
  style.size /= by;
  for (Spot& spot : style.spots) spot.position /= by;
}

}  // namespace

Node with_markers(const Node& table, HomeStyle& before, HomeStyle& style, Reading& reading) {
  if (take_model(table, style, reading)) {
    before = style = {.name = style.name,
                      .nation = style.nation,
                      .site = style.site,
                      .hearth_hours = style.hearth_hours,
                      .model = style.model,
                      .is_public = style.is_public};
  }
  if (table.find("model") == nullptr || !style.model) return table;
  HomeStyle fullest{.door = {.treads = std::vector<Tread>(kMaxTreads)},
                    .windows = std::vector<Window>(kMaxWindows),
                    .fires = std::vector<FireAnchor>(kMaxFires)};
  const Keys anchors = anchors_of(fullest, kFullReach);
  MarkedTable marked(table, anchors, reading);
  std::vector<const ModelMarker*> treads;
  for (const ModelMarker& marker : style.model->markers) {
    if (!marked.is_first(marker)) continue;
    marked.take_properties(marker);
    if (marked.numbers_in(marker.name + "_reach") == 1) {
      treads.push_back(&marker);
    } else if (marked.take_point(marker)) {
      offer_front(marked, marker);
    } else {
      marked.note_unknown(marker);
    }
  }
  for (const ModelMarker* tread : treads) offer_tread(marked, *tread);
  marked.note_if_buried(style.model->bounds);
  offer_size(marked, *style.model);
  offer_way_out(marked, style.model->base);
  return std::move(marked.table);
}

Node with_markers(const Node& table, FieldStyle& before, FieldStyle& style, Reading& reading) {
  // A field that gives no lanes of its own keeps those that it had, where they were in the world.
  if (take_model(table, style, reading)) {
    const float scale = scale_in(table, 1.0F, reading);
    divide_anchors(style, scale / style.scale);
    style.scale = before.scale = scale;
  }
  if (table.find("model") == nullptr || !style.model) return table;
  Keys anchors = anchors_of(style, kFullReach);
  anchors.push_back({"gate", slot::Numbers{{&style.gate.x, 2}}});
  MarkedTable marked(table, anchors, reading);
  for (const ModelMarker& marker : style.model->markers) {
    if (!marked.is_first(marker)) continue;
    marked.take_properties(marker);
    if (!marked.take_point(marker)) marked.note_unknown(marker);
  }
  return std::move(marked.table);
}

}  // namespace soi::ambient::packs
