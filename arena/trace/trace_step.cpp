#include "arena/trace/trace_step.h"

#include <algorithm>
#include <tuple>

namespace soi::arena {
namespace {

template <class Entry>
void copy_by_owner(const std::vector<Entry>& from, std::vector<Entry>& to) {
  to = from;
  std::sort(to.begin(), to.end(), [](const Entry& a, const Entry& b) { return a.owner < b.owner; });
}

void sort_without_repeats(std::vector<ambient::EntityId>& owners) {
  std::sort(owners.begin(), owners.end());
  owners.erase(std::unique(owners.begin(), owners.end()), owners.end());
}

}  // namespace

void TraceStep::read(const render::FramePlan& plan) {
  const ambient::Output& output = *plan.ambient;
  time = plan.time;
  night = plan.night;
  copy_by_owner(output.plumes, plumes);
  copy_by_owner(output.lamps, lamps);
  copy_by_owner(output.dressings, dressings);
  copy_by_owner(output.stooks, stooks);
  spill = output.spill;
  nap = output.nap;
  numbers = plan.numbers;

  actors = plan.actors.requests;
  std::sort(actors.begin(), actors.end(), [](const auto& a, const auto& b) {
    return std::tie(a.owner, a.slot, a.role) < std::tie(b.owner, b.slot, b.role);
  });

  lights.clear();
  for (const ambient::Light& light : plan.lights) {
    const bool is_a_lamp = light.facing != glm::vec3(0.0F);
    if (is_a_lamp) lights.push_back(light.owner);
  }
  sort_without_repeats(lights);

  ripe_glows.clear();
  flares.clear();
  for (const render::GlowShape& glow : plan.glows)
    (glow.flare ? flares : ripe_glows).push_back(glow.owner);
  sort_without_repeats(ripe_glows);
  sort_without_repeats(flares);
}

ambient::Outfit traced_outfit(const ambient::ActorRequest& actor) {
  using ambient::Outfit;
  return has(actor.outfit, Outfit::HatOverFace) ? actor.outfit | Outfit::Hat : actor.outfit;
}

int pieces_hanging(const ambient::Dressing& dressing) {
  const auto pieces = std::span(dressing.washing).first(dressing.washing_count);
  return static_cast<int>(std::count_if(pieces.begin(), pieces.end(),
                                        [](const auto& piece) { return piece.drop > 0.0F; }));
}

}  // namespace soi::arena
