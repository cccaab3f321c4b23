#pragma once

// The host's links and the buildings that they name, checked and sorted for frames.

#include <span>
#include <vector>

#include "render/ambient/core/cell_index.h"
#include "render/ambient/routine/journey.h"
#include "render/ambient/site/content.h"

namespace soi::ambient {

struct TownBuilding {
  Home placed{};  ///< A field has only its id, transform, style and condition here.
  bool is_field = false;

  // These follow from the content. `kit` is null for a building with bad data.
  const SiteKit* kit = nullptr;
  const NationKit* nation = nullptr;
  bool stands = false;  ///< It is eligible.

  [[nodiscard]] glm::vec2 origin() const { return flattened(placed.transform[3]); }
  [[nodiscard]] Grounds grounds() const {
    return {placed.id, placed.transform, kit->layout, *nation};
  }
};

/// One Link.
struct Way {
  Seed seed{};                 ///< Of its two ids.
  std::uint64_t identity = 0;  ///< Tells it from any other, from one set of links to the next.
  std::uint32_t from = 0;      ///< Among the buildings.
  std::uint32_t to = 0;
  std::uint32_t first_point = 0;
  std::uint32_t point_count = 0;
  double since = kAlways;
  double until = kForGood;
  float cut_from = 0.0F;
  float cut_to = 0.0F;
  float length = 0.0F;
  glm::vec3 middle{0.0F};  ///< Of a sphere that holds everyone who walks it.
  float radius = 0.0F;

  // These follow from the content.
  float reach = 0.0F;  ///< The most that is walked from the door to any spot there.

  double period = 0.0;  ///< It has one chance of a visit in each. 0: it has none.
  double offset = 0.0;

  [[nodiscard]] bool stands_at(double time) const { return since <= time && time < until; }
};

/// Ways that lie near one another, and a sphere that holds them all.
struct District {
  glm::vec3 middle{0.0F};
  float radius = 0.0F;
  std::uint32_t first_way = 0;
  std::uint32_t end_way = 0;
};

/// A few districts in a line, and a sphere that holds them all.
struct Ward {
  glm::vec3 middle{0.0F};
  float radius = 0.0F;
  std::uint32_t first_district = 0;
  std::uint32_t end_district = 0;
};

/// No visit takes longer, so that a link which has ended can be forgotten in kCutLinkSeconds.
inline constexpr double kLongestVisit = 0.5 * kCutLinkSeconds;

/// The most by which one chance of a visit comes later than another, which hides their period.
inline constexpr double kVisitJitter = 20.0;

/// The most that the walk takes at this pace, with its turns and halts.
[[nodiscard]] inline double travel_seconds(const Way& way, float pace) {
  return static_cast<double>(way.reach / pace) + 4.0;
}

class Network {
 public:
  /// `earlier` gives the buildings of links that have ended, where the host no longer does.
  void set(std::span<const Link> links, std::span<const Home> homes, std::span<const Field> fields,
           const Network& earlier);
  /// Call it after set(), and for new content, which must live until the next call.
  void bind(const Content& content);

  [[nodiscard]] std::span<const Way> ways() const { return ways_; }
  [[nodiscard]] std::span<const District> districts() const { return districts_; }
  [[nodiscard]] std::span<const Ward> wards() const { return wards_; }
  [[nodiscard]] const TownBuilding& building(std::uint32_t index) const {
    return buildings_[index];
  }
  [[nodiscard]] std::span<const LinkPoint> points_of(const Way& way) const {
    return std::span(points_).subspan(way.first_point, way.point_count);
  }
  [[nodiscard]] std::optional<std::uint32_t> find(EntityId id, bool is_field) const;

  /// Places in ways(), longest first.
  [[nodiscard]] std::span<const std::uint32_t> ways_to(std::uint32_t building) const {
    return arriving_.of(building);
  }
  /// Places in ways(), oldest first.
  [[nodiscard]] std::span<const std::uint32_t> ways_from(std::uint32_t building) const {
    return leaving_.of(building);
  }

  /// Calls `visit` with each building whose origin is within `radius`, in no particular order.
  template <class Visit>
  void for_each_near(glm::vec2 place, float radius, Visit visit) const {
    index_.for_each_near(place, radius, [&](std::uint32_t i) { visit(buildings_[i]); });
  }

  /// Below kMaxLinksFromOneBuilding. No other link from that building has it, while someone who
  /// sets out at `time` is on the way.
  [[nodiscard]] std::uint8_t number_of(const Way& way, double time) const;
  [[nodiscard]] std::uint32_t bad_links() const { return refused_ + unusable_; }

 private:
  /// The ways of each building.
  struct Ends {
    std::vector<std::uint32_t> starts;
    std::vector<std::uint32_t> ways;

    template <class Before>
    void sort(std::span<const Way> all, std::size_t buildings, std::uint32_t Way::*end,
              Before before);
    [[nodiscard]] std::span<const std::uint32_t> of(std::uint32_t building) const {
      return std::span(ways).subspan(starts[building], starts[building + 1] - starts[building]);
    }
  };

  void take_buildings(std::span<const Link> links, std::span<const Home> homes,
                      std::span<const Field> fields, const Network& earlier);
  [[nodiscard]] std::optional<std::uint32_t> find_either(EntityId id) const;
  void take_link(const Link& link);
  void drop_repeats();
  void sort_ways();
  void gather_wards();

  std::vector<TownBuilding> buildings_;  ///< Houses by id, and then fields.
  std::vector<Way> ways_;                ///< By district.
  std::vector<LinkPoint> points_;
  std::vector<District> districts_;
  std::vector<Ward> wards_;
  Ends arriving_;
  Ends leaving_;
  CellIndex index_;
  std::uint32_t refused_ = 0;
  std::uint32_t unusable_ = 0;
};

}  // namespace soi::ambient
