#pragma once

#include <vector>

#include "render/creature/creature_pipeline.h"
#include "render/creature/model_actors.h"

namespace soi::render {

/// The built-in people for any catalog, whose nations and clips may be in any order.
struct Civilians {
  /// It does not keep the catalog. A nation that is not Carthage looks like the first.
  explicit Civilians(const ambient::Catalog& catalog);

  /// The request with its clips as `pipeline` numbers them. One for a Model is left as it is.
  [[nodiscard]] ambient::ActorRequest translated(ambient::ActorRequest request) const;

  CreaturePipeline pipeline{};
  ModelActors model_actors;
  std::vector<ambient::Clip> baked_clips{};  ///< By place in Catalog::clips.
};

}  // namespace soi::render
