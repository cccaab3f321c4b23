#include "arena/tuning/style_keys.h"

#include <utility>

namespace soi::arena {
namespace {

class StyleKeyList {
 public:
  /// Points lie within `reach` of the origin along each axis, and lengths are at most that.
  explicit StyleKeyList(float reach) : reach_(reach) {}

  template <class Vector>
  void point(std::string name, Vector& value, std::string meaning) {
    keys.push_back({std::move(name),
                    {&value.x, sizeof(value) / sizeof(float)},
                    StyleKey::Kind::Numbers,
                    -reach_,
                    reach_,
                    std::move(meaning)});
  }
  void length(std::string name, float& value, std::string meaning) {
    keys.push_back(
        {std::move(name), {&value, 1}, StyleKey::Kind::Numbers, 0.0F, reach_, std::move(meaning)});
  }
  void direction(std::string name, glm::vec3& value, std::string meaning) {
    keys.push_back({std::move(name),
                    {&value.x, 3},
                    StyleKey::Kind::Direction,
                    -1.0F,
                    1.0F,
                    std::move(meaning)});
  }
  void color(std::string name, glm::vec3& value, std::string meaning) {
    keys.push_back(
        {std::move(name), {&value.x, 3}, StyleKey::Kind::Color, 0.0F, 1.0F, std::move(meaning)});
  }

  std::vector<StyleKey> keys;

 private:
  float reach_;
};

std::vector<StyleKey> keys_of(ambient::HomeStyle& style) {
  StyleKeyList list(4.0F);
  list.point("outlet", style.smoke.position, "Where smoke leaves the roof.");
  list.length("plume_scale", style.smoke.scale, "Size of the plume; 0 for no hearth.");
  list.point("door", style.door.threshold, "Middle of the doorway, at floor level.");
  list.direction("door_outward", style.door.outward, "The way out of the house.");
  list.length("door_width", style.door.width, "0 keeps everyone in.");
  list.length("door_depth", style.door.depth, "How far inside a person is lost in the dark.");
  int number = 0;
  for (ambient::Tread& tread : style.door.treads) {
    const std::string name = "tread_" + std::to_string(++number);
    list.length(name + "_reach", tread.reach, "From the doorway to this tread's front edge.");
    list.length(name + "_half_width", tread.half_width, "To either side of the door.");
    list.length(name + "_height", tread.height, "Its top, above the ground.");
  }
  list.point("lamp", style.lamp, "The flame, just inside the door.");
  number = 0;
  for (ambient::Window& window : style.windows) {
    const std::string name = "window_" + std::to_string(++number);
    list.point(name, window.center, "Middle of the opening, in the plane of the wall.");
    list.direction(name + "_outward", window.outward, "The way that it faces.");
    list.length(name + "_width", window.width, "Of both leaves together.");
    list.length(name + "_height", window.height, "Of the leaves.");
  }
  list.point("cloth_from", style.cloth.from, "One end of the curtain's or valance's top edge.");
  list.point("cloth_to", style.cloth.to, "The other end.");
  list.length("cloth_drop", style.cloth.drop, "How far it hangs; 0 for none.");
  list.color("cloth_color", style.cloth.color, "Its dye.");
  list.point("line_from", style.washing.from, "One end of the washing line.");
  list.point("line_to", style.washing.to, "The other end.");
  list.length("line_drop", style.washing.drop, "Room below the line; 0 for no washing.");
  return std::move(list.keys);
}

std::vector<StyleKey> keys_of(ambient::FieldStyle& style) {
  StyleKeyList list(10.0F);
  int number = 0;
  for (ambient::Lane& lane : style.lanes) {
    const std::string name = "lane_" + std::to_string(++number);
    list.point(name + "_from", lane.from, "One end of a lane worker's row, as x and z.");
    list.point(name + "_to", lane.to, "The other end.");
  }
  list.length("lane_half_width", style.lane_half_width, "Kept free of stalks on either side.");
  list.point("headland_from", style.headland.from, "The far end of the headland hand's strip.");
  list.point("headland_to", style.headland.to, "Its end by the gate.");
  list.point("stook", style.stook, "Where the sheaves stand.");
  list.color("straw_color", style.straw_color, "The tone of the stook.");
  return std::move(list.keys);
}

}  // namespace

std::vector<StyleTable> style_tables(ambient::Catalog& catalog) {
  std::vector<StyleTable> tables;
  tables.reserve(catalog.home_styles.size() + catalog.field_styles.size());
  for (auto& style : catalog.home_styles)
    tables.push_back({"house", style.name, style.nation, keys_of(style)});
  for (auto& style : catalog.field_styles)
    tables.push_back({"field", style.name, style.nation, keys_of(style)});
  return tables;
}

}  // namespace soi::arena
