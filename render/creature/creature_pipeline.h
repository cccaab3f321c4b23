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
  /// The first one bakes the clips.
  CreaturePipeline();

  /// Gives that nation its looks, in place of any that it had.
  void register_nation(ambient::NationId nation, const NationLooks& looks);

  /// Takes the catalog's props, each drawn by its own model or else by that of its `looks_like`.
  /// A nation without looks of its own gets those of the first.
  void follow(const ambient::Catalog& catalog);

  /// The clips with which a catalog must begin.
  [[nodiscard]] std::span<const ambient::ClipInfo> clips() const { return assets_->clips->infos; }

  /// What the schedules must know of the baked clips.
  [[nodiscard]] ambient::Rig rig() const;

  /// What the first nation's people may wear and hold.
  [[nodiscard]] const NationLooks& first_looks() const { return *nations_.front().looks; }

  /// Empties the plan. Meshes will be chosen by their size in this view.
  void begin_frame(const View& view, ActorPlan& plan);

  /// Adds people to the plan, any number of times a frame. A request for a nation or a clip that is
  /// not known is left out. It allocates only when a frame holds more than any before it.
  void submit_requests(std::span<const ambient::ActorRequest> requests, ActorPlan& plan) const;

  /// Likewise adds what the requests hold, with no bodies. They stay out of ActorPlan::requests.
  void submit_loose_props(std::span<const ambient::ActorRequest> requests, ActorPlan& plan) const;

 private:
  /// What an outfit comes to.
  struct alignas(8) Kit {
    std::array<std::uint8_t, kSocketCount> shapes{};
    Grip grip = Grip::Free;

    /// Where both fill a socket, `other` is shown, but for a load with a lesser grip.
    void add(const Kit& other);
  };
  /// A ClipItem.
  struct Extra {
    Socket socket = Socket::Tool;
    std::uint8_t shape = 0;
  };
  /// Every combination of this many props is worked out ahead.
  static constexpr std::size_t kCommonProps = 8;

  /// Rows of the sheets, worked out at registration.
  struct NationRows {
    std::shared_ptr<const NationLooks> looks{};
    std::array<std::uint8_t, 6> bodies{};  ///< Man, woman, the builder twice, boy and girl.
    std::array<Kit, ambient::kMaxProps> props{};
    std::array<Kit, 1U << kCommonProps> common_outfits{};
    std::array<Extra, ambient::kMaxClips> extras{};  ///< By clip.

    [[nodiscard]] inline Kit kit_for(ambient::Outfit outfit) const;
  };

  void lay_out_rows(std::vector<NationRows> nations);
  [[nodiscard]] inline bool knows(const ambient::ActorRequest& request) const;
  [[nodiscard]] inline std::size_t detail_for(const ambient::ActorRequest& request,
                                              std::size_t last_detail) const;

  std::shared_ptr<const ActorAssets> assets_;
  std::size_t clip_count_;
  std::vector<ambient::PropInfo> props_ = ambient::standard_props();
  std::vector<NationRows> nations_;
  glm::vec3 eye_{0.0F};
  /// The squared distances at which a person of scale 1 takes each coarser mesh.
  std::array<float, static_cast<std::size_t>(ActorDetail::Speck)> coarser_beyond_{};
};

}  // namespace soi::render
