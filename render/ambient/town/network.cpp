#include "render/ambient/town/network.h"

#include <bit>
#include <bitset>
#include <glm/common.hpp>
#include <numeric>

#include "render/ambient/town/link_shape.h"

namespace soi::ambient {
namespace {

auto key_of_building(const TownBuilding& building) {
  return std::pair(building.is_field, building.placed.id);
}

std::pair<std::int64_t, std::int64_t> district_of(const Way& way) {
  constexpr double kDistrictWidth = 16.0;
  return {floor_to_int(static_cast<double>(way.middle.x) / kDistrictWidth),
          floor_to_int(static_cast<double>(way.middle.z) / kDistrictWidth)};
}

template <class Building>
void bind_building(TownBuilding& building, const Building& given,
                   std::span<const StyleBounds> bounds, const Content& content) {
  const Reason reason = screen(given, bounds, FrameContext{}, Host{}).reason;
  building.stands = reason == Reason::Shown;
  building.kit = reason == Reason::BadData ? nullptr : &content.kit_of(given);
  building.nation =
      reason == Reason::BadData ? nullptr : &content.nations[content.nation_of(given)];
}

/// How far people get from a building's origin.
float extent_of(const TownBuilding& building) {
  return building.kit->local_roam * largest_scale(building.placed.transform);
}

}  // namespace

template <class Before>
void Network::Ends::sort(std::span<const Way> all, std::size_t buildings, std::uint32_t Way::*end,
                         Before before) {
  starts.assign(buildings + 1, 0);
  for (const Way& way : all) ++starts[way.*end];
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  ways.resize(all.size());
  for (std::uint32_t i = 0; i < all.size(); ++i) ways[--starts[all[i].*end]] = i;
  for (std::size_t i = 0; i < buildings; ++i) {
    std::sort(ways.begin() + starts[i], ways.begin() + starts[i + 1],
              [&](std::uint32_t a, std::uint32_t b) { return before(all[a], all[b]); });
  }
}

std::optional<std::uint32_t> Network::find(EntityId id, bool is_field) const {
  const auto found =
      std::partition_point(buildings_.begin(), buildings_.end(), [&](const TownBuilding& building) {
        return key_of_building(building) < std::pair(is_field, id);
      });
  if (found == buildings_.end() || key_of_building(*found) != std::pair(is_field, id))
    return std::nullopt;
  return static_cast<std::uint32_t>(found - buildings_.begin());
}

std::optional<std::uint32_t> Network::find_either(EntityId id) const {
  const std::optional<std::uint32_t> house = find(id, false);
  return house ? house : find(id, true);
}

void Network::take_buildings(std::span<const Link> links, std::span<const Home> homes,
                             std::span<const Field> fields, const Network& earlier) {
  const auto put_in_order = [this] {
    std::sort(buildings_.begin(), buildings_.end(),
              [](const TownBuilding& a, const TownBuilding& b) {
                return a.is_field != b.is_field ? b.is_field : sorts_before(a.placed, b.placed);
              });
    const auto same = [](const TownBuilding& a, const TownBuilding& b) {
      return key_of_building(a) == key_of_building(b);
    };
    buildings_.erase(std::unique(buildings_.begin(), buildings_.end(), same), buildings_.end());
  };
  const auto add = [this](const TownBuilding& building) {
    const glm::vec3 origin = building.placed.transform[3];
    if (glm::dot(origin, origin) < 1e18F) buildings_.push_back(building);
  };
  for (Home home : homes) {
    home.night_when_seen = 0.0F;
    home.height_share = 1.0F;
    add({home});
  }
  for (const Field& field : fields) {
    add({{field.id, field.transform, 0.0F, static_cast<HomeStyleId>(field.style), field.condition},
         true});
  }
  put_in_order();

  std::vector<TownBuilding> fallen;
  for (const Link& link : links) {
    if (link.until == kForGood || find_either(link.to)) continue;
    if (const std::optional<std::uint32_t> known = earlier.find_either(link.to)) {
      fallen.emplace_back(earlier.buildings_[*known]).placed.condition = Condition::Ruined;
    }
  }
  buildings_.insert(buildings_.end(), fallen.begin(), fallen.end());
  if (!fallen.empty()) put_in_order();
}

void Network::take_link(const Link& link) {
  const std::optional<std::uint32_t> from = find(link.from, false);
  const std::optional<std::uint32_t> to = find_either(link.to);
  const std::size_t first = points_.size();
  if (!from || !to || from == to || !append_link_points(link, points_)) return;
  const Seed seed = Seed::of(link.from).child("link", static_cast<std::int64_t>(link.to));
  Way& way = ways_.emplace_back(
      Way{.seed = seed,
          .identity = ambient_hash(seed.value ^ std::bit_cast<std::uint64_t>(link.since)),
          .from = *from,
          .to = *to,
          .first_point = static_cast<std::uint32_t>(first),
          .point_count = static_cast<std::uint32_t>(points_.size() - first),
          .since = link.since,
          .until = link.until,
          .cut_from = link.cut_from,
          .cut_to = link.cut_to,
          .length = points_.back().along});
  glm::vec3 low =
      glm::min(buildings_[*from].placed.transform[3], buildings_[*to].placed.transform[3]);
  glm::vec3 high =
      glm::max(buildings_[*from].placed.transform[3], buildings_[*to].placed.transform[3]);
  for (const LinkPoint& corner : points_of(way)) {
    low = glm::min(low, raised(corner.point, low.y));
    high = glm::max(high, raised(corner.point, low.y));
  }
  way.middle = 0.5F * (low + high);
  // For the spots and the roadside doors, a shadow, and a rise of the ground between the ends.
  constexpr float kLinkMargin = 8.0F;
  way.radius = glm::distance(way.middle, high) + kLinkMargin;
}

/// Two links with the same ends and age, and a building's links past the limit.
void Network::drop_repeats() {
  const auto key = [](const Way& way) {
    return std::tuple(way.from, way.since, way.identity, way.until, way.length);
  };
  std::sort(ways_.begin(), ways_.end(),
            [&](const Way& a, const Way& b) { return key(a) < key(b); });
  std::size_t kept = 0;
  std::size_t of_this_building = 0;
  for (const Way& way : ways_) {
    const bool same_building = kept > 0 && ways_[kept - 1].from == way.from;
    if (same_building && ways_[kept - 1].identity == way.identity) continue;
    of_this_building = same_building ? of_this_building + 1 : 1;
    if (of_this_building <= kMaxLinksFromOneBuilding) ways_[kept++] = way;
  }
  ways_.resize(kept);
}

void Network::sort_ways() {
  std::sort(ways_.begin(), ways_.end(), [](const Way& a, const Way& b) {
    return std::pair(district_of(a), a.identity) < std::pair(district_of(b), b.identity);
  });
  for (std::uint32_t i = 0; i < ways_.size(); ++i) {
    const Way& way = ways_[i];
    if (i == 0 || district_of(way) != district_of(ways_[i - 1]))
      districts_.push_back({way.middle, 0.0F, i, i});
    District& district = districts_.back();
    district.radius =
        std::max(district.radius, glm::distance(district.middle, way.middle) + way.radius);
    district.end_way = i + 1;
  }
  arriving_.sort(ways_, buildings_.size(), &Way::to, [](const Way& a, const Way& b) {
    return std::pair(a.length, a.identity) > std::pair(b.length, b.identity);
  });
  leaving_.sort(ways_, buildings_.size(), &Way::from, [](const Way& a, const Way& b) {
    return std::pair(a.since, a.identity) < std::pair(b.since, b.identity);
  });
}

void Network::gather_wards() {
  constexpr float kLongestWard = 128.0F;
  // Rounding must not take a ward out of view before its districts.
  constexpr float kSlack = 1.0F;
  const auto count = static_cast<std::uint32_t>(districts_.size());
  for (std::uint32_t first = 0, end = 0; first < count; first = end) {
    const glm::vec3 begins = districts_[first].middle;
    end = first + 1;
    while (end < count && glm::distance(begins, districts_[end].middle) < kLongestWard) ++end;
    Ward ward{0.5F * (begins + districts_[end - 1].middle), 0.0F, first, end};
    for (const District& district : std::span(districts_).subspan(first, end - first)) {
      ward.radius = std::max(
          ward.radius, glm::distance(ward.middle, district.middle) + district.radius + kSlack);
    }
    wards_.push_back(ward);
  }
}

void Network::set(std::span<const Link> links, std::span<const Home> homes,
                  std::span<const Field> fields, const Network& earlier) {
  take_buildings(links, homes, fields, earlier);
  index_.build(buildings_.size(), [this](std::uint32_t i) { return buildings_[i].origin(); });
  ways_.reserve(links.size());
  for (const Link& link : links) take_link(link);
  drop_repeats();
  refused_ = static_cast<std::uint32_t>(links.size() - ways_.size());
  sort_ways();
  gather_wards();
}

void Network::bind(const Content& content) {
  for (TownBuilding& building : buildings_) {
    const Home& placed = building.placed;
    if (building.is_field) {
      const Field field{.id = placed.id,
                        .transform = placed.transform,
                        .style = static_cast<FieldStyleId>(placed.style),
                        .condition = placed.condition};
      bind_building(building, field, content.field_bounds, content);
    } else {
      bind_building(building, placed, content.house_bounds, content);
    }
  }
  unusable_ = 0;
  for (Way& way : ways_) {
    way.period = 0.0;
    const TownBuilding& from = buildings_[way.from];
    const TownBuilding& to = buildings_[way.to];
    if (from.kit == nullptr || to.kit == nullptr) {
      ++unusable_;
      continue;
    }
    if (to.kit->visits.empty() || from.kit->lost.people || from.kit->layout.door.width <= 0.0F)
      continue;
    const std::span<const LinkPoint> points = points_of(way);
    constexpr float kOuterSide = 1.06F;
    way.reach = kOuterSide * way.length + glm::distance(points.front().point, from.origin()) +
                glm::distance(points.back().point, to.origin()) + extent_of(to) +
                (from.kit->site == "home" ? 0.0F : extent_of(from));
    const double period = 2.0 * (travel_seconds(way, to.kit->slowest_visit) +
                                 static_cast<double>(to.kit->longest_window)) +
                          kVisitJitter;
    // In whole seconds, so that a shift of the origin does not move every later chance.
    way.period = static_cast<double>(floor_to_int(period) + 1);

    way.offset = way.period * static_cast<double>(roll(way.seed, "offset"));
  }
}

std::uint8_t Network::number_of(const Way& way, double time) const {
  std::bitset<kMaxLinksFromOneBuilding> taken;
  std::size_t number = 0;
  for (const std::uint32_t index : ways_from(way.from)) {
    const Way& other = ways_[index];
    if (other.until + kLongestVisit <= time) continue;
    number = other.seed.value % taken.size();
    while (taken[number]) number = (number + 1) % taken.size();
    if (&other == &way) break;
    taken.set(number);
  }
  return static_cast<std::uint8_t>(number);
}

}  // namespace soi::ambient
