#include "render/entity/ambient_queue.h"

#include "render/draw/mesh_builder.h"

namespace soi::render {
namespace {

PanelDetail panel_detail_for(float pixels_per_unit) {
  constexpr float kShapedFrom = 25.0F;
  return pixels_per_unit < kShapedFrom ? PanelDetail::Plain : PanelDetail::Shaped;
}

}  // namespace

[[gnu::flatten]] void DressingQueue::queue(const ambient::Output& output, const Sources& sources,
                                           FramePlan& plan) {
  PanelPlan& panels = plan.panels;
  panels.assets = sources.models.panel_assets();
  panels.dressings = output.dressings;
  for (PanelPlan::Group& group : panels.groups) {
    group.orders.clear();
    group.all_whole = true;
  }

  const std::vector<PanelAnchors>& anchors = panels.assets->anchors;
  for (std::uint32_t place = 0; place < output.dressings.size(); ++place) {
    const ambient::Dressing& dressing = output.dressings[place];
    const auto style = static_cast<std::size_t>(dressing.style);
    if (style >= anchors.size()) continue;
    const float pixels_per_unit = sources.detail.now.pixels_per_unit(dressing.transform[3]);
    const DetailChange change = sources.detail.change_at(dressing.transform[3]);
    if (sources.wares && dressing.stock > 0.0F) {
      piles_.clear();
      ambient::append_piles(dressing, sources.catalog, piles_);
      for (const ambient::Pile& pile : piles_)
        sources.models.submit(pile, plan.meshes, pixels_per_unit, change);
    }
    if (!sources.panels) continue;

    glm::u8vec4 backlight{0};
    if (dressing.lamp < output.lamps.size() && anchors[style].cloth_color_at_door.a > 0.0F) {
      const ambient::Lamp& lamp = output.lamps[dressing.lamp];
      backlight = pack_color(lamp.color, lamp.intensity);
    }
    for_each_detail(pixels_per_unit, change, panel_detail_for,
                    [&](PanelDetail detail, float coverage) {
                      PanelPlan::Group& group = panels.groups[static_cast<std::size_t>(detail)];
                      PanelOrder& order = group.orders.emplace_back();
                      order.dressing = place;
                      order.coverage = coverage * dressing.opacity;
                      order.backlight = backlight;
                      group.all_whole = group.all_whole && order.coverage >= 1.0F;
                    });
  }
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
