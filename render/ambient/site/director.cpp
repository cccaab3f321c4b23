#include "render/ambient/site/director.h"

#include "render/ambient/fixtures/stook.h"

namespace soi::ambient::detail {
namespace {

/// As far as the end of what FixturePlanner::plan() reads.
constexpr std::size_t kPlannedBytesOfHouse = sizeof(WatchedHouse) - sizeof(HouseFixtures) +
                                             sizeof(LampCharacter) + sizeof(HearthCharacter) + 16;

}  // namespace

void Director::configure(const Catalog& catalog, const Tuning& tuning) {
  content_ = std::make_unique<const Content>(catalog, tuning, &store_);
  fixtures_.configure(*content_);
  people_.configure(*content_);
  walkers_.configure(*content_);
  houses_.invalidate();
  fields_.invalidate();
  if (declared_) reserve(*declared_);
}

void Director::declare(const Capacity& capacity) {
  declared_ = capacity;
  reserve(capacity);
}

void Director::reserve(const Capacity& capacity) {
  reserve_for(capacity, store_);
  reserve_for(capacity, *frame_->output);
  houses_.reserve(capacity.houses);
  fields_.reserve(capacity.fields);
  fixtures_.reserve(capacity.houses, capacity.fires);
  people_.reserve(capacity.houses, capacity.fields, capacity.people);
  walkers_.reserve(content_->visit_pools.empty() ? 0 : capacity.people);
}

template <class Watched>
void Director::renew_people(Watched& watched) const {
  const auto& building = watched.building;
  const NationKit& nation = content_->nations[content_->nation_of(building)];
  watched.cache.range =
      PeopleRange::of(building.id, building.transform, content_->kit_of(building), nation);
  Attendance& attendance = watched.memory.attendance;
  if (attendance.people) attendance.people->move(building.transform, nation, *frame_->host);
  attendance.wakes = -kNever;
  watched.stale = false;
}

[[gnu::noinline]] void Director::renew(WatchedHouse& house) const {
  house.cache.fixtures = fixtures_.roll(house.building);
  renew_people(house);
}

[[gnu::noinline]] void Director::renew(WatchedField& field) const {
  renew_people(field);
  FieldCache& cache = field.cache;
  cache.stook = farm_activity_stook_anchor(field.building, *cache.range.kit->layout.field);
  cache.stook_soil = grounds_of(field).soil_at(flattened(cache.stook.position));
  cache.stook_ground = {};
}

template <class Watched>
[[gnu::always_inline]] inline void Director::plan(Watched& watched, float limit) {
  Attendance& attendance = watched.memory.attendance;
  // A new world may have other ground under the same building.
  if (watched.stale || !attendance.known) renew(watched);
  fixtures_.plan(watched);
  attendance.known = true;
  people_.attend(watched, limit);
}

void Director::begin_frame(std::span<const Home> homes, std::span<const Field> fields,
                           const HostSpace& space) {
  const FrameContext& frame = *frame_;
  const float house_limit = fixtures_.limits().house;
  houses_.scan(homes, content_->house_bounds, house_limit, frame, space);
  fields_.scan(fields, content_->field_bounds, content_->field_scan_distance, frame, space);
  fixtures_.begin_frame();
  people_.begin_frame();

  ViewCount view{houses_.rows().size(), fields_.rows().size()};
  houses_.for_each<kPlannedBytesOfHouse>([&](WatchedHouse& house) {
    plan(house, house_limit);
    const HouseCache& cache = house.cache;
    view.locals += cache.range.most_locals;
    if (cache.fixtures.fires) view.fires += std::max<std::size_t>(cache.fixtures.fires->count, 1);
  });
  fields_.for_each([&](WatchedField& field) {
    plan(field, content_->field_scan_distance);
    view.field_hands += field.cache.range.most_locals;
  });
  people_.plan();
  walkers_.begin_frame(people_.pools());
  walkers_.call_out(people_.pools());
  while (people_.widen()) {
    people_.look_further();
    walkers_.call_out(people_.pools());
  }
  fixtures_.settle();
  people_.settle();
  walkers_.for_each_curtain([this](EntityId id, float parting) {
    if (WatchedHouse* house = houses_.find(id))
      house->memory.live.parting = std::max(house->memory.live.parting, parting);
  });

  view.links = walkers_.links_in_view();
  in_view_ = view;
  if (!declared_) reserve(likely_capacity(view, frame.budget.townsfolk));
}

void Director::end_frame() {
  walkers_.submit();
  fixtures_.end_frame();
  std::size_t listed = walkers_.parties();
  for (const PeoplePool& pool : people_.pools()) listed = std::max(listed, pool.budget.most_kept());
  gauge_.note(in_view_, listed, *frame_->output);
}

[[gnu::always_inline]] inline void Director::submit(WatchedHouse& house) {
  if (std::exchange(house.submitted, true)) return;
  const Attendance& attendance = house.memory.attendance;
  const float parting = attendance.busy ? people_.submit(*attendance.people) : 0.0F;
  fixtures_.submit(house, std::max(parting, std::exchange(house.memory.live.parting, 0.0F)));
}

[[gnu::always_inline]] inline void Director::submit(WatchedField& field) {
  if (std::exchange(field.submitted, true)) return;
  fixtures_.submit(field);
  if (field.memory.attendance.busy) people_.submit(*field.memory.attendance.people);
}

void Director::submit_house(EntityId id) {
  if (frame_->host == nullptr) return;
  if (WatchedHouse* house = houses_.find_next(id)) submit(*house);
}

void Director::submit_field(EntityId id) {
  if (frame_->host == nullptr) return;
  if (WatchedField* field = fields_.find_next(id)) submit(*field);
}

void Director::submit_all() {
  houses_.for_each([this](WatchedHouse& house) { submit(house); });
  fields_.for_each([this](WatchedField& field) { submit(field); });
}

void Director::play_gag(EntityId id, bool on_a_field) {
  const auto wake = [](auto* watched) -> const PeopleRange* {
    if (watched == nullptr || watched->stale) return nullptr;
    watched->memory.attendance.wakes = -kNever;
    return &watched->cache.range;
  };
  const PeopleRange* range = on_a_field ? wake(fields_.find(id)) : wake(houses_.find(id));
  for (const std::unique_ptr<Gag>& gag : people_.gags(on_a_field)) {
    // A tool may ask for a building that only its next frame brings into view.
    if (range == nullptr || gag->is_played_at(*range->kit, *range->nation)) return gag->request(id);
  }
}

}  // namespace soi::ambient::detail
