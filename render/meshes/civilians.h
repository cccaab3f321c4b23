#pragma once

#include <algorithm>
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
  /// If so, translated() would change nothing.
  [[nodiscard]] bool is_numbered_alike(const ambient::ActorRequest& request) const {
    return static_cast<std::size_t>(std::max(request.clip, request.previous_clip)) < clips_alike;
  }

  CreaturePipeline pipeline{};
  ModelActors model_actors;
  std::vector<ambient::Clip> baked_clips{};  ///< By place in Catalog::clips.
  std::size_t clips_alike = 0;               ///< So many of the first have the same number in both.
};

}  // namespace soi::render
