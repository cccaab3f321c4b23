#include "render/ambient/site/director.h"

#include "render/ambient/fixtures/stook.h"

namespace soi::ambient::detail {
namespace {

float growth_of(const Home& /*home*/) {
  return 1.0F;
}
float growth_of(const Field& field) {
  return field.growth;
}

}  // namespace

void Director::configure(const Catalog& catalog, const Tuning& tuning) {
  content_ = std::make_unique<const Content>(catalog, tuning);
  fixtures_.configure(*content_);
  people_.configure(*content_);
  walkers_.configure(*content_);
  houses_.invalidate();
  fields_.invalidate();
}

template <class Watched>
void Director::renew_people(Watched& watched) const {
  const auto& building = watched.building;
  const SiteKit& kit = content_->kit_of(building);
  const NationKit& nation = content_->nations[content_->nation_of(building)];
  watched.cache.range = PeopleRange::of(kit, nation, building.transform);
  if (watched.memory.attendance.known) {
    watched.cache.people.move(building.transform, kit, nation);
  } else {
    watched.cache.people.place(building.id, building.transform, kit, nation, walkers_.town());
  }
  watched.stale = false;
}

void Director::renew(WatchedHouse& house) const {
  house.cache.fixtures = fixtures_.roll(house.building);
  renew_people(house);
}

void Director::renew(WatchedField& field) const {
  field.cache.stook =
      farm_activity_stook_anchor(field.building, *content_->kit_of(field.building).layout.field);
  field.cache.stook_ground = {};
  renew_people(field);
}

template <class Watched>
[[gnu::always_inline]] inline std::size_t Director::plan(Watched& watched, float limit) {
  const FrameContext& frame = *frame_;
  Attendance& attendance = watched.memory.attendance;
  // A new world may have other ground under the same building.
  if (watched.stale || !attendance.known) renew(watched);
  fixtures_.plan(watched);
  attendance.known = true;

  const double ripening = ripening_of(watched, frame);
  // Most buildings in view are too far off for anyone at them to be seen.
  People& people = watched.cache.people;
  const bool was_attended = attendance.attended;
  const bool near =
      watched.cache.range.reaches(watched.distance, frame) || (was_attended && people.anyone_drawn);
  attendance.attended = near && closure(watched, frame) == Reason::Shown;
  if (!attendance.attended) return near ? watched.cache.range.most_people : 0;
  if (!was_attended) people.forget();
  people_.attend(people, {watched.distance, watched.focus_distance,
                          frame.within(watched.distance, limit, people.in_limit && was_attended),
                          growth_of(watched.building), ripening});
  return watched.cache.range.most_people;
}

void Director::begin_frame(std::span<const Home> homes, std::span<const Field> fields) {
  const float house_limit = fixtures_.limits().house;
  houses_.scan(homes, content_->house_bounds, house_limit, *frame_);
  fields_.scan(fields, content_->field_bounds, content_->field_scan_distance, *frame_);
  fixtures_.begin_frame(houses_.entries().size(), fields_.entries().size());
  people_.begin_frame(houses_.entries().size(), fields_.entries().size());
  std::size_t most_people = 0;
  for (WatchedHouse* house : houses_.entries()) most_people += plan(*house, house_limit);
  for (WatchedField* field : fields_.entries())
    most_people += plan(*field, content_->field_scan_distance);
  most_people += walkers_.plan(people_.pools());
  fixtures_.settle();
  people_.settle(most_people);
  walkers_.for_each_curtain([this](EntityId id, float parting) {
    if (WatchedHouse* house = houses_.find(id))
      house->memory.parting = std::max(house->memory.parting, parting);
  });
}

void Director::submit_house(EntityId id) {
  if (frame_->host == nullptr) return;
  if (WatchedHouse* house = houses_.find(id)) submit(*house);
}

void Director::submit_field(EntityId id) {
  if (frame_->host == nullptr) return;
  if (WatchedField* field = fields_.find(id)) submit(*field);
}

void Director::submit_all() {
  for (WatchedHouse* house : houses_.entries()) submit(*house);
  for (WatchedField* field : fields_.entries()) submit(*field);
}

void Director::submit(WatchedHouse& house) {
  if (std::exchange(house.submitted, true)) return;
  const float parting =
      house.memory.attendance.attended ? people_.submit(house.cache.people) : 0.0F;
  fixtures_.submit(house, std::max(parting, std::exchange(house.memory.parting, 0.0F)));
}

void Director::submit(WatchedField& field) {
  if (std::exchange(field.submitted, true)) return;
  fixtures_.submit(field);
  if (field.memory.attendance.attended) people_.submit(field.cache.people);
}

void Director::play_gag(EntityId id, bool on_a_field) {
  const auto people_of = [](const auto* watched) {
    return watched != nullptr && !watched->stale ? &watched->cache.people : nullptr;
  };
  const People* people = on_a_field ? people_of(fields_.find(id)) : people_of(houses_.find(id));
  for (const std::unique_ptr<Gag>& gag : people_.gags(on_a_field)) {
    // A tool may ask for a building that only its next frame brings into view.
    if (people == nullptr || gag->is_played_by(*people)) return gag->request(id);
  }
}

}  // namespace soi::ambient::detail
