#include <algorithm>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "render/ambient/content/mending.h"
#include "render/ambient/content/report.h"
#include "render/ambient/core/knob_text.h"

namespace soi::ambient {
namespace {

/// Checks the members of one style, feature by feature.
class StyleCheck {
 public:
  StyleCheck(std::vector<Problem>& problems, const char* table, const std::string& name)
      : report(problems, table, name) {}

  /// The members that follow belong to a feature, whose loss is put into these words.
  void begin(const char* cost) {
    cost_ = cost;
    sound_ = true;
  }
  [[nodiscard]] bool sound() const { return sound_; }

  template <class Value>
  void figure(const Value& value, const Member& member) {
    if (!is_modest(value)) fail(member, "is not finite, or is beyond 10000");
  }
  void direction(glm::vec3 value, const Member& member) {
    figure(value, member);
    if (value.x * value.x + value.z * value.z <= 1e-6F) fail(member, "is not a level direction");
  }
  /// One that is `used` must also be near its building.
  void anchor(glm::vec3 point, bool used, const Member& member) {
    figure(point, member);
    if (used && is_modest(point)) anchors_.push_back({member, glm::length(point)});
  }
  void anchor(glm::vec2 point, const Member& member) {
    anchor({point.x, 0.0F, point.y}, true, member);
  }

  void size(glm::vec3& size) {
    begin("its size is taken as unknown");
    figure(size, {"size"});
    if (std::min({size.x, size.y, size.z}) < 0.0F) fail({"size"}, "is negative");
    if (!sound_) size = {};
  }

  void spots(std::vector<Spot>& spots, bool reserves_places) {
    if (spots.size() > kMaxSpots) {
      report.error({"spots"}, "there may be at most " + std::to_string(kMaxSpots) + " spots");
      spots.resize(kMaxSpots);
    }
    const std::vector<std::string> places =
        spots.empty() ? std::vector<std::string>{} : place_names();
    std::erase_if(spots, [&](const Spot& spot) {
      begin("the routines that go there are left out");
      const Member member{"spots." + spot.name};
      figure(spot.position, member);
      if (spot.name == "door" ||
          (reserves_places && std::count(places.begin(), places.end(), spot.name) > 0)) {
        report.error(member, '"' + spot.name + "\" is a place that the library works out");
        return true;
      }
      return !sound_;
    });
  }

  /// Against the building's size, or where that is unknown, against its other anchors.
  void warn_of_far_anchors(glm::vec3 size, const std::vector<Spot>& spots) {
    if (anchors_.empty()) return;
    std::vector<float> distances;
    distances.reserve(anchors_.size());
    for (const Anchor& anchor : anchors_) distances.push_back(anchor.distance);
    std::sort(distances.begin(), distances.end());
    const float radius = glm::length(size * glm::vec3(0.5F, 1.0F, 0.5F));
    const float usual = distances[(distances.size() - 1) / 2];
    const float limit = radius > 0.0F ? 1.5F * radius : 4.0F * usual;
    const auto warn = [&](const Member& member, float distance, float most) {
      if (distance <= most || most <= 0.0F) return;
      report.warn(member, "is " + in_hundredths(distance) +
                              " from the middle, far outside a building that reaches about " +
                              in_hundredths(radius > 0.0F ? radius : usual));
    };
    for (const Anchor& anchor : anchors_) warn(anchor.member, anchor.distance, limit);
    for (const Spot& spot : spots) {
      warn({"spots." + spot.name}, glm::length(spot.position), 4.0F * limit);
    }
  }

  bool has_nation(NationId nation, std::size_t nations) {
    if (static_cast<std::size_t>(nation) < nations) return true;
    report.error({"nation"}, "is not in the catalog, so the building shows nothing");
    return false;
  }

  Report report;

 private:
  struct Anchor {
    Member member;
    float distance;
  };

  void fail(const Member& member, const std::string& cause) {
    report.error(member, cause + ", so " + cost_);
    sound_ = false;
  }

  std::vector<Anchor> anchors_;
  const char* cost_ = "";
  bool sound_ = true;
};

bool mend_door(Doorway& door, StyleCheck& check) {
  check.begin("nobody comes out and no lamp is lit");
  check.anchor(door.threshold, door.width > 0.0F, {"door.threshold", "door"});
  check.direction(door.outward, {"door.outward", "door_outward"});
  check.figure(door.width, {"door.width", "door_width"});
  check.figure(door.depth, {"door.depth", "door_depth"});
  for (std::size_t i = 0; i < door.treads.size(); ++i) {
    const auto member = [i](const char* name) {
      return Member{"door.treads[" + std::to_string(i) + "]." + name,
                    "tread_" + std::to_string(i + 1) + '_' + name};
    };
    check.figure(door.treads[i].reach, member("reach"));
    check.figure(door.treads[i].half_width, member("half_width"));
    check.figure(door.treads[i].height, member("height"));
  }
  if (!check.sound()) door = {};
  return check.sound();
}

std::uint8_t mend_windows(std::vector<Window>& windows, StyleCheck& check) {
  unsigned lost = 0;
  windows.resize(std::min(windows.size(), kMaxWindows));
  for (std::size_t i = 0; i < windows.size(); ++i) {
    const auto member = [i](const char* name, const char* key) {
      return Member{"windows[" + std::to_string(i) + "]." + name,
                    "window_" + std::to_string(i + 1) + key};
    };
    check.begin("it has no shutters");
    check.anchor(windows[i].center, true, member("center", ""));
    check.direction(windows[i].outward, member("outward", "_outward"));
    check.figure(windows[i].width, member("width", "_width"));
    check.figure(windows[i].height, member("height", "_height"));
    if (check.sound()) continue;
    windows[i] = {};
    lost |= 1U << i;
  }
  return static_cast<std::uint8_t>(lost);
}

void mend_hangings(HomeStyle& style, StyleCheck& check) {
  check.begin("there is no cloth");
  check.anchor(style.cloth.from, style.cloth.drop > 0.0F, {"cloth.from", "cloth_from"});
  check.anchor(style.cloth.to, style.cloth.drop > 0.0F, {"cloth.to", "cloth_to"});
  check.figure(style.cloth.drop, {"cloth.drop", "cloth_drop"});
  check.figure(style.cloth.color, {"cloth.color", "cloth_color"});
  if (!check.sound()) style.cloth = {};

  check.begin("there is no washing");
  check.anchor(style.washing.from, style.washing.drop > 0.0F, {"washing.from", "line_from"});
  check.anchor(style.washing.to, style.washing.drop > 0.0F, {"washing.to", "line_to"});
  check.figure(style.washing.drop, {"washing.drop", "line_drop"});
  if (!check.sound()) style.washing = {};
}

void mend_fires(HomeStyle& style, StyleCheck& check) {
  style.fires.resize(std::min(style.fires.size(), kMaxFires));
  std::size_t number = 0;
  std::erase_if(style.fires, [&](const FireAnchor& fire) {
    const std::string member = "fires[" + std::to_string(number) + "].";
    const std::string key = "fire_" + std::to_string(++number);
    check.begin("it does not burn");
    check.anchor(fire.position, true, {member + "position", key});
    check.figure(fire.size, {member + "size", key + "_size"});
    return !check.sound() || fire.size <= 0.0F;
  });

  check.begin("the hearth burns for meals");
  if (style.hearth_hours) {
    check.figure(glm::vec2(style.hearth_hours->from, style.hearth_hours->until), {"hearth_hours"});
  }
  if (!check.sound()) style.hearth_hours.reset();
}

/// The size of a box about the origin that holds both the walls and the plot.
glm::vec3 mend_plot(HomeStyle& style, StyleCheck& check) {
  check.begin("its plot is taken as unknown");
  check.figure(style.plot.min, {"plot.min", "plot_from"});
  check.figure(style.plot.max, {"plot.max", "plot_to"});
  if (!check.sound()) style.plot = {};
  const glm::vec2 reach = glm::max(glm::abs(style.plot.min), glm::abs(style.plot.max));
  return glm::max(style.size, 2.0F * glm::vec3(reach.x, 0.0F, reach.y));
}

void warn_of_spots(const std::vector<Spot>& spots, glm::vec3 size, bool belong_inside,
                   Report& report) {
  if (size.x <= 0.0F || size.z <= 0.0F) return;
  for (const Spot& spot : spots) {
    const bool inside =
        2.0F * std::abs(spot.position.x) < size.x && 2.0F * std::abs(spot.position.z) < size.z;
    if (inside == belong_inside || !is_stood_on(spot)) continue;
    report.warn({"spots." + spot.name}, std::string(inside ? "is inside" : "is outside") +
                                            " the walls, so people stop at the nearest one");
  }
}

}  // namespace

LostFeatures mend_style(HomeStyle& style, std::size_t nations, std::vector<Problem>& problems) {
  StyleCheck check(problems, style.site == "home" ? "house" : "site", style.name);
  LostFeatures lost{.everything = !check.has_nation(style.nation, nations)};
  if (style.site == "farm") {
    check.report.error({"site"}, "a farm is a field, so nobody comes out of this building");
    lost.people = true;
  }

  check.begin("there is no smoke");
  check.anchor(style.smoke.position, style.smoke.scale > 0.0F, {"smoke.position", "outlet"});
  check.figure(style.smoke.scale, {"smoke.scale", "plume_scale"});
  if (!check.sound()) style.smoke = {};

  if (!mend_door(style.door, check)) lost.people = true;

  check.begin("no lamp is lit");
  check.anchor(style.lamp, style.door.width > 0.0F, {"lamp"});
  lost.lamp = !check.sound();
  if (lost.lamp) style.lamp = {};

  lost.windows = mend_windows(style.windows, check);
  mend_hangings(style, check);
  mend_fires(style, check);
  check.size(style.size);
  check.spots(style.spots, style.site == "home");
  check.warn_of_far_anchors(mend_plot(style, check), style.spots);
  warn_of_spots(style.spots, style.size, false, check.report);
  return lost;
}

LostFeatures mend_style(FieldStyle& style, std::size_t nations, std::vector<Problem>& problems) {
  StyleCheck check(problems, "field", style.name);
  LostFeatures lost{.everything = !check.has_nation(style.nation, nations)};
  const auto mend_lane = [&](Lane& lane, const std::string& member, const std::string& key,
                             unsigned post) {
    check.begin("nobody works there");
    check.anchor(lane.from, {member + ".from", key + "_from"});
    check.anchor(lane.to, {member + ".to", key + "_to"});
    if (check.sound()) return;
    lane = {};
    lost.posts = static_cast<std::uint8_t>(lost.posts | (1U << post));
  };
  mend_lane(style.lanes[0], "lanes[0]", "lane_1", 0);
  mend_lane(style.lanes[1], "lanes[1]", "lane_2", 1);
  mend_lane(style.headland, "headland", "headland", 2);

  const auto mend_figure = [&](auto& value, const auto& usual, const char* member) {
    check.begin("the usual one is used");
    check.figure(value, {member});
    if (!check.sound()) value = usual;
  };
  const FieldStyle usual;
  mend_figure(style.soil_height, usual.soil_height, "soil_height");
  mend_figure(style.headland_height, usual.headland_height, "headland_height");
  mend_figure(style.bed.min, usual.bed.min, "bed_from");
  mend_figure(style.bed.max, usual.bed.max, "bed_to");
  mend_figure(style.lane_half_width, usual.lane_half_width, "lane_half_width");
  mend_figure(style.straw_color, usual.straw_color, "straw_color");
  mend_figure(style.gate, usual.gate, "gate");

  check.begin("there is no stook");
  check.anchor(style.stook, {"stook"});
  lost.stook = !check.sound();
  if (lost.stook) style.stook = {};

  check.size(style.size);
  check.spots(style.spots, true);
  // A field is flat, and its anchors lie close to its walls.
  check.warn_of_far_anchors(style.size * glm::vec3(0.75F, 0.0F, 0.75F), style.spots);
  warn_of_spots(style.spots, style.size, true, check.report);
  return lost;
}

}  // namespace soi::ambient
