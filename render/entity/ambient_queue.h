#pragma once

// The steps from the library's Output to a FramePlan, for the Renderer and the installed layer.

#include <span>
#include <vector>

#include "render/creature/creature_pipeline.h"
#include "render/creature/model_actors.h"
#include "render/entity/model_library.h"

namespace soi::render {

/// Queues the panels and wares of a frame's dressings. It keeps its capacity.
class DressingQueue {
 public:
  struct Sources {
    const ambient::Catalog& catalog;
    const ModelLibrary& models;
    const DetailViews& detail;
    bool panels = true;
    bool wares = true;
  };

  /// Replaces FramePlan::panels, and adds to its meshes. A dressing whose style is not in the
  /// catalog adds nothing.
  void queue(const ambient::Output& output, const Sources& sources, FramePlan& plan);

 private:
  std::vector<ambient::Pile> piles_;
};

/// Sends each request to whichever draws its body. Without bodies, only what they hold is drawn.
void queue_actors(std::span<const ambient::ActorRequest> requests, bool with_bodies,
                  const CreaturePipeline& creatures, const ModelActors& model_actors,
                  FramePlan& plan);

}  // namespace soi::render
