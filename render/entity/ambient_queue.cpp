#include "render/entity/ambient_queue.h"

#include <algorithm>

namespace soi::render {

void LampIndex::assign(std::span<const ambient::Lamp> lamps) {
  lamps_.assign(lamps.begin(), lamps.end());
  std::ranges::sort(lamps_, {}, &ambient::Lamp::owner);
}

const ambient::Lamp* LampIndex::find(ambient::EntityId house) const {
  const auto lamp = std::ranges::lower_bound(lamps_, house, {}, &ambient::Lamp::owner);
  return lamp != lamps_.end() && lamp->owner == house ? &*lamp : nullptr;
}

void DressingQueue::add(const ambient::Dressing& dressing, bool remembered, const Sources& sources,
                        MeshQueue& queue) {
  const auto style = static_cast<std::size_t>(dressing.style);
  if (style >= sources.catalog.home_styles.size()) return;
  const bool at_door = sources.catalog.home_styles[style].cloth.cloth_at_door;
  const PropSetting setting{
      .remembered = remembered,
      .backlight = at_door ? sources.lamps.find(dressing.owner) : nullptr,
      .pixels_per_unit = sources.detail.now.pixels_per_unit(dressing.transform[3]),
      .change = sources.detail.change_at(dressing.transform[3])};
  props_.clear();
  if (sources.panels) ambient::append_props(dressing, sources.catalog, props_);
  for (const ambient::Prop& prop : props_) sources.models.submit(prop, queue, setting);
  piles_.clear();
  if (sources.wares) ambient::append_piles(dressing, sources.catalog, piles_);
  for (const ambient::Pile& pile : piles_) sources.models.submit(pile, queue, setting);
}

void queue_actors(std::span<const ambient::ActorRequest> requests, bool with_bodies,
                  const CreaturePipeline& creatures, const ModelActors& model_actors,
                  FramePlan& plan) {
  while (!requests.empty()) {
    const auto civilians = requests.first(model_actors.count_civilians(requests));
    if (with_bodies) {
      creatures.submit_requests(civilians, plan.actors);
    } else {
      creatures.submit_loose_props(civilians, plan.actors);
    }
    model_actors.submit_civilians_props(civilians, plan);
    if (civilians.size() == requests.size()) return;
    model_actors.submit(requests[civilians.size()], with_bodies, plan);
    requests = requests.subspan(civilians.size() + 1);
  }
}

}  // namespace soi::render
