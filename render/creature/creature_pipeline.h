#pragma once

#include <array>
#include <cstdint>
#include <glm/vec3.hpp>
#include <memory>
#include <span>
#include <vector>

#include "render/draw/actor_plan.h"

namespace soi::render {

struct NationLooks;
struct View;

/// Turns actor requests into instances. It holds the baked clips and each nation's looks.
class CreaturePipeline {
 public:
  /// Bakes the clips.
  CreaturePipeline();

  /// Gives that nation its looks, in place of any that it had.
  void register_nation(ambient::NationId nation, const NationLooks& looks);

  /// What the schedules must know of the baked clips.
  [[nodiscard]] ambient::Rig rig() const;

  /// Empties the plan. Meshes will be chosen by their size in this view.
  void begin_frame(const View& view, ActorPlan& plan);

  /// Adds people to the plan, any number of times a frame. A request for a nation or a clip that is
  /// not known is left out. It allocates only when a frame holds more than any before it.
  void submit_requests(std::span<const ambient::ActorRequest> requests, ActorPlan& plan) const;

 private:
  using Shapes = std::array<std::uint8_t, kSocketCount>;
  static constexpr std::size_t kOutfitCount = 256;

  /// Rows of the sheets, worked out at registration.
  struct NationRows {
    std::shared_ptr<const NationLooks> looks{};
    std::array<std::uint8_t, 4> bodies{};  ///< Man, woman, and the builder twice.
    std::array<Shapes, kOutfitCount> outfits{};
  };

  [[nodiscard]] inline bool knows(const ambient::ActorRequest& request) const;
  [[nodiscard]] inline std::size_t detail_for(const ambient::ActorRequest& request,
                                              std::size_t last_detail) const;

  std::shared_ptr<const ActorAssets> assets_;
  std::vector<NationRows> nations_;
  glm::vec3 eye_{0.0F};
  /// The squared distances at which a person of scale 1 takes each coarser mesh.
  std::array<float, kActorDetailCount - 1> coarser_beyond_{};
};

}  // namespace soi::render
