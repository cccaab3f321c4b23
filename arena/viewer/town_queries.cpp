#include "arena/viewer/town_queries.h"

#include <algorithm>
#include <glm/geometric.hpp>

#include "soi/ambient/rigs.h"

namespace soi::arena {
namespace {

std::optional<ambient::ActorRequest> person_under(const render::Renderer& renderer,
                                                  glm::vec2 share) {
  const render::View& view = renderer.last_plan().view;
  const glm::vec2 pixel = share * glm::vec2(view.size);
  std::optional<ambient::ActorRequest> nearest;
  float least = 1.0F;
  for (const ambient::ActorRequest& actor : renderer.last_plan().ambient->actors) {
    const ambient::Rig* rig = rig_of(actor, renderer.catalog());
    if (rig == nullptr || actor.shade > 0.8F) continue;
    const float half = 0.5F * rig->height * actor.scale;
    const glm::vec3 middle = actor.position + glm::vec3(0.0F, half, 0.0F);
    const glm::vec3 there = view.to_screen(middle);
    const float reach =
        std::max(half * view.pixels_per_unit(middle), 0.012F * static_cast<float>(view.size.y));
    const float off = glm::distance(glm::vec2(there), pixel) / reach;
    if (there.z <= 0.0F || off >= least) continue;
    least = off;
    nearest = actor;
  }
  return nearest;
}

std::optional<ambient::ActorRequest> same_person(const render::Renderer& renderer,
                                                 const ambient::ActorRequest& known) {
  for (const ambient::ActorRequest& actor : renderer.last_plan().ambient->actors) {
    if (actor.owner == known.owner && actor.role == known.role && actor.slot == known.slot)
      return actor;
  }
  return std::nullopt;
}

bool has_household(const render::Renderer& renderer, const game::Building& building) {
  return is_home_or_site(building.type) || (building.type == game::BuildingType::Barracks &&
                                            renderer.catalog().find_site("barracks"));
}

ambient::Inspection inspection_of(render::Renderer& renderer, const game::Building& building,
                                  double seconds) {
  ambient::Ambient& life = renderer.ambient();
  if (has_household(renderer, building))
    return life.homes().inspect(renderer.home_input(building), renderer.host(), seconds);
  if (building.type != game::BuildingType::Farm) return {};
  return life.farms().inspect(renderer.field_input(building), renderer.host(), seconds);
}

std::optional<PlacedStyle> placed_style(const render::Renderer& renderer,
                                        const game::Building& building) {
  const ambient::Catalog& catalog = renderer.catalog();
  if (has_household(renderer, building)) {
    const ambient::Home home = renderer.home_input(building);
    const auto place = static_cast<std::size_t>(home.style);
    if (place >= catalog.home_styles.size()) return std::nullopt;
    return PlacedStyle{catalog.home_styles[place].name, catalog.home_styles[place].site, false,
                       home.transform};
  }
  if (building.type != game::BuildingType::Farm) return std::nullopt;
  const ambient::Field field = renderer.field_input(building);
  const auto place = static_cast<std::size_t>(field.style);
  if (place >= catalog.field_styles.size()) return std::nullopt;
  return PlacedStyle{catalog.field_styles[place].name, "farm", true, field.transform};
}

std::optional<double> next_run(render::Renderer& renderer, const game::RenderSnapshot& snapshot,
                               const game::Building& building, const std::string& routine) {
  constexpr double kHorizon = 1800.0;
  std::optional<double> soonest;
  const auto consider = [&](double time) {
    if (time >= 0.0 && (!soonest || time < *soonest)) soonest = time;
  };
  const auto is_a_run = [&](const ambient::Inspection::Interval& interval) {
    return interval.label == routine || interval.label.starts_with(routine + ',');
  };
  for (const auto& track : inspection_of(renderer, building, kHorizon).tracks) {
    for (const auto& interval : track.intervals) {
      if (is_a_run(interval) && !track.name.starts_with("To ")) consider(interval.begin);
    }
  }
  // A visit is on the track of the house that it sets out from, with the stay in its middle.
  constexpr double kLead = 15.0;
  constexpr int kMostSenders = 24;
  const std::string ending = ' ' + std::to_string(building.id);
  int senders = 0;
  for (const ambient::Link& link : renderer.links()) {
    const game::Building* from =
        link.to == building.id ? snapshot.buildings.find(link.from) : nullptr;
    if (from == nullptr || ++senders > kMostSenders) continue;
    for (const auto& track : inspection_of(renderer, *from, kHorizon).tracks) {
      if (!track.name.starts_with("To ") || !track.name.ends_with(ending)) continue;
      for (const auto& interval : track.intervals) {
        const double middle = (interval.begin + interval.end) / 2.0;
        if (is_a_run(interval) && middle >= snapshot.time) consider(middle - kLead);
      }
    }
  }
  return soonest;
}

}  // namespace

void answer_queries(render::Renderer& renderer, const TownFrame& frame, TownReadout& readout) {
  readout.was_pick = frame.pick.has_value();
  readout.was_sought = !frame.sought_routine.empty();
  std::optional<game::EntityId> id = frame.inspected;
  if (frame.pick) {
    readout.person = person_under(renderer, *frame.pick);
    id = readout.person ? readout.person->owner
                        : renderer.pick(*frame.pick * glm::vec2(frame.options.size));
  } else if (frame.followed) {
    readout.person = same_person(renderer, *frame.followed);
  }
  const game::Building* building = id ? frame.moment.snapshot->buildings.find(*id) : nullptr;
  if (building == nullptr) return;
  readout.building = *building;
  readout.style = placed_style(renderer, *building);
  readout.inspection = inspection_of(renderer, *building, frame.inspected_seconds);
  if (readout.was_sought)
    readout.sought_at = next_run(renderer, *frame.moment.snapshot, *building, frame.sought_routine);
}

}  // namespace soi::arena
