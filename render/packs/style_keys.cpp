// The keys of [house.NAME], [site.NAME], [field.NAME] and [customs].

#include <algorithm>
#include <cmath>

#include "render/packs/model_keys.h"

namespace soi::ambient::packs {
namespace {

template <class Vector>
slot::Numbers numbers_of(Vector& value, float min, float max) {
  return {{&value.x, sizeof(value) / sizeof(float)}, min, max};
}

class AnchorList {
 public:
  /// Points lie within `reach` of the origin along each axis, and lengths are at most that.
  explicit AnchorList(float reach) : reach_(reach) {}

  template <class Vector>
  void point(std::string name, Vector& value, std::string_view meaning) {
    keys.push_back({std::move(name), numbers_of(value, -reach_, reach_), meaning});
  }
  void length(std::string name, float& value, std::string_view meaning) {
    keys.push_back({std::move(name), slot::Numbers{{&value, 1}, 0.0F, reach_}, meaning});
  }
  void direction(std::string name, glm::vec3& value, std::string_view meaning) {
    keys.push_back({std::move(name), slot::Numbers{{&value.x, 3}, -1.0F, 1.0F, true}, meaning});
  }
  void color(std::string name, glm::vec3& value, std::string_view meaning) {
    keys.push_back({std::move(name), slot::Color{&value}, meaning});
  }

  Keys keys;

 private:
  float reach_;
};

float reach_for(const Keys& anchors, float usual) {
  float furthest = 0.0F;
  for (const Key& key : anchors) {
    const auto* numbers = std::get_if<slot::Numbers>(&key.slot);
    if (numbers == nullptr) continue;
    for (const float value : numbers->values) furthest = std::max(furthest, std::abs(value));
  }
  return furthest <= usual ? usual : std::min(std::ceil(2.0F * furthest), kFullReach);
}

}  // namespace

float narrow_reach(HomeStyle style) {
  return reach_for(anchors_of(style, kFullReach), 4.0F);
}

float narrow_reach(FieldStyle style) {
  return reach_for(anchors_of(style, kFullReach), 10.0F);
}

Keys anchors_of(HomeStyle& style, float reach) {
  AnchorList list(reach);
  list.point("outlet", style.smoke.position, "Where smoke leaves the roof.");
  list.length("plume_scale", style.smoke.scale, "Size of the plume; 0 for no hearth.");
  list.point("door", style.door.threshold, "Middle of the doorway, at floor level.");
  list.direction("door_outward", style.door.outward, "The way out of the house.");
  list.length("door_width", style.door.width, "0 keeps everyone in.");
  list.length("door_depth", style.door.depth, "How far inside a person is lost in the dark.");
  int number = 0;
  for (Tread& tread : style.door.treads) {
    const std::string name = "tread_" + std::to_string(++number);
    list.length(name + "_reach", tread.reach, "From the doorway to this tread's front edge.");
    list.length(name + "_half_width", tread.half_width, "To either side of the door.");
    list.length(name + "_height", tread.height, "Its top, above the ground.");
  }
  list.point("lamp", style.lamp, "The flame, just inside the door.");
  number = 0;
  for (Window& window : style.windows) {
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
  number = 0;
  for (FireAnchor& fire : style.fires) {
    const std::string name = "fire_" + std::to_string(++number);
    list.point(name, fire.position, "The foot of an open fire's flame.");
    list.length(name + "_size", fire.size, "The height of the flame.");
  }
  return std::move(list.keys);
}

Keys anchors_of(FieldStyle& style, float reach) {
  AnchorList list(reach);
  int number = 0;
  for (Lane& lane : style.lanes) {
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

Key scale_key(float& scale) {
  return {"scale", slot::Numbers{{&scale, 1}, 0.0001F, 10'000.0F},
          "World units to one of the model's."};
}

Keys details_of(HomeStyle& style, std::span<const Nation> nations) {
  Keys keys{
      {"nation", slot::Nation{&style.nation, nations}, "Whose building it is."},
      model_key(style.model),
      scale_key(style.scale),
      {"size", numbers_of(style.size, 0.0F, kFullReach),
       "Width, height and depth of what people walk round."},
      {"spots", &style.spots, "Named places for routines."},
      {"cloth_at_door", &style.cloth.cloth_at_door, "The cloth parts for those who pass."},
      {"door_height", slot::Numbers{{&style.door.height, 1}, 0.0F, kFullReach},
       "Of the doorway; 0 for one and a half widths."},
      {"door_solid", &style.door.solid, "There is no room behind it, so people fade there."},
      {"hearth_hours", &style.hearth_hours, "When it burns without a break; [] for meals."},
      {"plot_from", numbers_of(style.plot.min, -kFullReach, kFullReach),
       "One corner of all the ground that it takes, as x and z."},
      {"plot_to", numbers_of(style.plot.max, -kFullReach, kFullReach), "The opposite corner."},
      {"public", &style.is_public, "It is alive when nobody owns it."},
      {"like", slot::Name{&style.like}, "The style that it begins as a copy of."},
      {"yard", slot::Name{&style.yard}, "What is drawn beside the house."}};
  int number = 0;
  for (FireAnchor& fire : style.fires) {
    keys.push_back({"fire_" + std::to_string(++number) + "_after_dark", &fire.only_after_dark,
                    "It burns at night, whatever hearth_hours says."});
  }
  if (style.site != "home") {
    keys.push_back({"site", slot::Name{&style.site, NameKind::Site}, "The kind of building."});
  }
  return keys;
}

Keys keys_of(Customs& customs) {
  return {{"smoke_boldness", slot::Numbers{{&customs.smoke_boldness, 1}},
           "Bolder smoke shows from further off."},
          {"lit_windows", slot::Numbers{{&customs.lit_windows, 1}},
           "The share of a lit house's windows that stay open at night."},
          {"takes_cover", &customs.takes_cover,
           "Shutters close in an alarm, and washing comes in when it rains."}};
}

Keys details_of(FieldStyle& style, std::span<const Nation> nations) {
  return {{"nation", slot::Nation{&style.nation, nations}, "Whose field it is."},
          model_key(style.model),
          scale_key(style.scale),
          {"size", numbers_of(style.size, 0.0F, kFullReach), "Width, height and depth."},
          {"spots", &style.spots, "Named places for routines."},
          {"gate", numbers_of(style.gate, -kFullReach, kFullReach),
           "Where the people of a routine come and go."},
          {"soil_height", slot::Numbers{{&style.soil_height, 1}, 0.0F, 10.0F},
           "Of the walked soil above the ground, in world units."},
          {"rigid", &style.rigid, "The model stands level, and is not draped."},
          {"bed_from", numbers_of(style.bed.min, -kFullReach, kFullReach),
           "The least x and z of the raised bed."},
          {"bed_to", numbers_of(style.bed.max, -kFullReach, kFullReach), "The greatest."},
          {"headland_height", slot::Numbers{{&style.headland_height, 1}, 0.0F, 10.0F},
           "Of the soil beside the bed."}};
}

}  // namespace soi::ambient::packs
