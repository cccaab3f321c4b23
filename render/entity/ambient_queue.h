#pragma once

// The steps from the library's Output to a FramePlan, for the Renderer and the installed layer.

#include <span>
#include <vector>

#include "render/creature/creature_pipeline.h"
#include "render/creature/model_actors.h"
#include "render/entity/model_library.h"

namespace soi::render {

/// One frame's lamps, by their houses.
class LampIndex {
 public:
  void assign(std::span<const ambient::Lamp> lamps);

  /// Null if the house is dark. It holds until the next assign().
  [[nodiscard]] const ambient::Lamp* find(ambient::EntityId house) const;

 private:
  std::vector<ambient::Lamp> lamps_;
};

/// Queues the panels and wares of dressings. It keeps its capacity.
class DressingQueue {
 public:
  struct Sources {
    const ambient::Catalog& catalog;
    const ModelLibrary& models;
    const LampIndex& lamps;
    const DetailViews& detail;
    bool panels = true;
    bool wares = true;
  };

  /// A dressing whose style is not in the catalog adds nothing.
  void add(const ambient::Dressing& dressing, bool remembered, const Sources& sources,
           MeshQueue& queue);

 private:
  std::vector<ambient::Prop> props_;
  std::vector<ambient::Pile> piles_;
};

/// Sends each request to whichever draws its body. Without bodies, only what they hold is drawn.
void queue_actors(std::span<const ambient::ActorRequest> requests, bool with_bodies,
                  const CreaturePipeline& creatures, const ModelActors& model_actors,
                  FramePlan& plan);

}  // namespace soi::render
