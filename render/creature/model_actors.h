#pragma once

#include <optional>
#include <span>
#include <vector>

#include "render/creature/prop_models.h"
#include "render/draw/frame_plan.h"
#include "soi/ambient/model.h"

namespace soi::render {

/// Turns the requests for actors whose Rig has a model into instances, with what they hold.
class ModelActors {
 public:
  /// It keeps neither. `looks` supplies the props that have no model in the catalog.
  ModelActors(const ambient::Catalog& catalog, const NationLooks& looks);

  /// How many of the first requests are for the civilian, and so for the CreaturePipeline.
  [[nodiscard]] std::size_t count_civilians(std::span<const ambient::ActorRequest> requests) const;

  /// Any other request, which joins the plan's requests if it has its body. An animal without a
  /// model is left out. For a clip that the rig lacks, ambient::clip_or_plainest() is drawn.
  void submit(const ambient::ActorRequest& request, bool with_body, FramePlan& plan) const;

  /// Those of the civilians' props that are models of the catalog's.
  void submit_civilians_props(std::span<const ambient::ActorRequest> requests,
                              FramePlan& plan) const;

 private:
  struct Player {
    bool is_civilian = true;
    ModelHandle model{};                                      ///< Null, or it has a rig.
    std::vector<const ambient::ModelClip*> clips{};           ///< By place in Catalog::clips.
    std::vector<std::optional<ambient::ModelMount>> grips{};  ///< By place in Catalog::props.
  };

  [[nodiscard]] static Player player_for(const ambient::Rig& rig, bool animal,
                                         const ambient::Catalog& catalog);
  [[nodiscard]] const Player* player_of(const ambient::ActorRequest& request) const;

  std::vector<Player> bodies_;
  std::vector<Player> nations_;
  std::vector<std::optional<PropModel>> props_;
  std::uint32_t catalogs_props_ = 0;  ///< As the bits of an Outfit.
};

/// Every ankle of one of `plan.requests`, as it is drawn: left before right, front before hind.
[[nodiscard]] std::vector<glm::vec3> feet_of(const ambient::ActorRequest& request,
                                             const ambient::Catalog& catalog,
                                             const ActorPlan& plan);

}  // namespace soi::render
