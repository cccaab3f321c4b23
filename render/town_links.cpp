#include "render/town_links.h"

#include <algorithm>

#include "game/snapshot/sites.h"
#include "render/scene_walk.h"

namespace soi::render {
namespace {

ambient::Footprint footprint_of(const game::Placement& place, const game::Area& area) {
  return {place.to_world((area.min + area.max) / 2.0F), place.forward,
          (area.max - area.min) / 2.0F};
}

ambient::LinkSite link_site_of(const Scene& scene, const game::Building& building) {
  const game::Placement& place = building.placement;
  ambient::LinkSite site{.id = building.id,
                         .entrance = place.position,
                         .outward = place.forward,
                         .sends = false,
                         .receives = false,
                         .side = building.owner};
  for (const game::Area& area : building.solids()) site.solids.push_back(footprint_of(place, area));

  const ambient::Home home = to_home(scene, {&building, scene.origin_of(building)});
  const auto style = static_cast<std::size_t>(home.style);
  if (building.type == game::BuildingType::Farm) {
    site.kind = "farm";
    site.outward = place.to_world({1.0F, 0.0F}) - place.position;
    site.outward = glm::normalize(site.outward);
    site.entrance =
        place.to_world(game::layout::kFarmGate) + site.outward * ambient::kEntrancePastTheSteps;
    site.receives = home.condition == ambient::Condition::Normal;
  } else if (style < scene.catalog->home_styles.size()) {
    const ambient::HomeStyle& own = scene.catalog->home_styles[style];
    site.kind = own.site;
    ambient::place_entrance(site, home.transform, own);
    site.receives = home.condition == ambient::Condition::Normal ||
                    (home.condition == ambient::Condition::Neutral && own.is_public);
    site.sends = site.receives;
  }
  return site;
}

/// The usual ones, then any other site that a routine visits, and none that nobody would.
std::vector<ambient::LinkWish> wishes_in(const ambient::Catalog& catalog) {
  std::vector<ambient::LinkWish> wishes = ambient::standard_link_wishes();
  const auto add = [&](const ambient::LinkWish& wish) {
    if (std::ranges::count(wishes, wish.kind, &ambient::LinkWish::kind) == 0)
      wishes.push_back(wish);
  };
  for (const ambient::Routine& routine : catalog.routines) {
    if (routine.when == ambient::Trigger::Visit) add({routine.at});
  }
  for (const ambient::HomeStyle& style : catalog.home_styles) add({style.site, 0});
  return wishes;
}

bool has_errands(const ambient::Catalog& catalog) {
  return std::ranges::count(catalog.routines, ambient::Trigger::Visit, &ambient::Routine::when) > 0;
}

}  // namespace

void TownLinks::put(const Scene& scene, const game::Building& building) {
  if (!building.is_solid()) return maker_.remove_site(building.id);
  const ambient::LinkSite site = link_site_of(scene, building);
  if (!maker_.put_site(site)) return maker_.remove_site(building.id);
  if (site.sends) land_.open_around(site.entrance);
}

void TownLinks::mend(double time) {
  land_.tell(maker_, *terrain_, known_);
  maker_.mend(time);
  std::erase_if(departed_, [time](const auto& entry) {
    return entry.second.at + ambient::kCutLinkSeconds < time;
  });
}

void TownLinks::start_over(const Scene& scene) {
  const game::Chronicle& chronicle = scene.snapshot->chronicle;
  terrain_ = scene.snapshot->terrain;
  next_entry_ = chronicle.begin();
  departed_.clear();
  land_ = {};
  maker_ = ambient::LinkMaker(wishes_in(*scene.catalog));
  known_ = chronicle.first();
  if (!has_errands(*scene.catalog)) return;
  known_.for_each([&](const game::Building& building) { put(scene, building); });
  mend(ambient::kAlways);
}

void TownLinks::replay(const Scene& scene, const game::Chronicle::Entry& entry) {
  if (const game::Building* before = known_.find(entry.id)) {
    land_.disturb(*before);
    if (!entry.building) departed_[entry.id] = {*before, entry.time};
  }
  if (!entry.building) {
    known_.erase(entry.id);
    return maker_.remove_site(entry.id);
  }
  departed_.erase(entry.id);
  known_.put(*entry.building);
  land_.disturb(*entry.building);
  put(scene, *entry.building);
}

void TownLinks::pass_on(const Scene& scene, ambient::Ambient& ambient) const {
  std::vector<ambient::Home> homes;
  std::vector<ambient::Field> fields;
  const auto add = [&](const game::Building& building) {
    const SceneEntry entry{&building, scene.origin_of(building)};
    if (building.type == game::BuildingType::Farm) fields.push_back(to_field(scene, entry));
    if (has_household(scene, building)) homes.push_back(to_home(scene, entry));
  };
  if (!links().empty()) known_.for_each(add);
  for (const auto& [id, departed] : departed_) {
    game::Building building = departed.building;
    building.state = game::BuildingState::Dying;
    add(building);
  }
  ambient.set_links(links(), homes, fields);
}

void TownLinks::update(const Scene& scene, ambient::Ambient& ambient) {
  const game::Chronicle& chronicle = scene.snapshot->chronicle;
  const bool follows_on =
      terrain_ == scene.snapshot->terrain && chronicle.digest_before(next_entry_) == digest_;
  if (follows_on && next_entry_ == chronicle.end()) return;
  if (!follows_on) start_over(scene);

  if (!has_errands(*scene.catalog)) next_entry_ = chronicle.end();
  while (next_entry_ < chronicle.end()) {
    const double time = chronicle.at(next_entry_).time;
    // Only what a building is by the end of a moment counts.
    std::map<game::EntityId, const game::Chronicle::Entry*> latest;
    for (; next_entry_ < chronicle.end() && chronicle.at(next_entry_).time == time; ++next_entry_)
      latest[chronicle.at(next_entry_).id] = &chronicle.at(next_entry_);
    for (const auto& [id, entry] : latest) replay(scene, *entry);
    mend(time);
  }
  digest_ = chronicle.digest_before(next_entry_);
  pass_on(scene, ambient);
}

}  // namespace soi::render
