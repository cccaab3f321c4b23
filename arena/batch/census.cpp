#include "arena/batch/census.h"

namespace soi::arena {

void Census::add(const render::Renderer& renderer) {
  const render::FramePlan& plan = renderer.last_plan();
  const ambient::Catalog& catalog = renderer.catalog();
  for (const ambient::Home& home : renderer.homes()) {
    const auto style = static_cast<std::size_t>(home.style);
    const bool is_home =
        style < catalog.home_styles.size() && catalog.home_styles[style].site == "home";
    if (is_home && home.condition == ambient::Condition::Normal &&
        plan.view.sees(home.transform[3], 0.0F))
      ++homes;
  }
  const std::int64_t people_before = people;
  for (const ambient::ActorRequest& actor : plan.ambient->actors) {
    if (actor.opacity <= 0.5F || !plan.view.sees(actor.position, 0.0F)) continue;
    if (actor.role == ambient::Role::Animal) {
      ++animals;
      continue;
    }
    const ambient::Rig& rig = actor.body == ambient::kNationsBody
                                  ? catalog.nations.at(static_cast<std::size_t>(actor.nation)).rig
                                  : catalog.bodies.at(static_cast<std::size_t>(actor.body)).rig;
    ++people;
    if (rig[actor.clip].stride > 0.0F) ++walking;
  }
  if (people == people_before) ++deserted;
}

}  // namespace soi::arena
