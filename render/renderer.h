#pragma once

#include <glm/vec2.hpp>
#include <memory>
#include <optional>
#include <span>

#include "game/snapshot/render_snapshot.h"
#include "render/draw/frame_plan.h"
#include "soi/ambient/ambient.h"

namespace soi::render {

struct RenderOptions {
  CameraPose camera{};  ///< A `center` below the ground is lifted onto it.
  glm::ivec2 size{1280, 720};
  /// The picture is drawn at this share of `size`. Pixel limits and pick() keep to `size`.
  float render_scale = 1.0F;
  double real_time = 0.0;  ///< Seconds that run on in a pause. It drives fades alone.
  bool cut = false;        ///< The picture jumps anyway. A world's first frame always does.
  ambient::Quality quality = ambient::Quality::High;
  bool reduced_motion = false;
  bool ambient = true;  ///< Otherwise the library is never called.
  bool attach_home_activity = true;
  bool attach_farm_activity = true;
  /// Further people, drawn exactly as given: a line-up of clips, for instance. Not kept.
  std::span<const ambient::ActorRequest> extra_actors{};
};

/// What the walk over a frame's buildings hands to each of them.
struct DrawContext {
  ambient::HomeActivity* home_activity = nullptr;
  ambient::FarmActivity* farm_activity = nullptr;
};

/// Turns snapshots into FramePlans, for one view. It knows neither Qt nor GL. Use it from one
/// thread at a time.
class Renderer {
 public:
  /// With the catalog of the built-in nations, and their tuning.
  Renderer();
  Renderer(const Renderer&) = delete;
  Renderer& operator=(const Renderer&) = delete;
  ~Renderer();

  /// The plan holds until the next call. `snapshot` is not null, and is kept until then too.
  const FramePlan& plan(game::SnapshotHandle snapshot, const RenderOptions& options);

  /// For live tuning, between frames. A catalog must keep the built-in nations, clips and styles in
  /// their places. Further nations get the Roman people, and further styles are drawn as blocks.
  void configure(const ambient::Catalog& catalog, const ambient::Tuning& tuning);
  void set_tuning(const ambient::Tuning& tuning);
  [[nodiscard]] const ambient::Catalog& catalog() const;
  [[nodiscard]] const ambient::Tuning& tuning() const;

  [[nodiscard]] ambient::Ambient& ambient();

  // The rest speak of the last frame. Before the first, that is an empty world.

  [[nodiscard]] const FramePlan& last_plan() const;
  [[nodiscard]] const ambient::Host& host() const;

  /// What the library was given.
  [[nodiscard]] const ambient::Frame& ambient_frame() const;
  [[nodiscard]] std::span<const ambient::Home> homes() const;
  [[nodiscard]] std::span<const ambient::Field> fields() const;
  [[nodiscard]] std::span<const ambient::Link> links() const;

  /// Any building as the library would be given it, in view or not.
  [[nodiscard]] ambient::Home home_input(const game::Building& building) const;
  [[nodiscard]] ambient::Field field_input(const game::Building& building) const;

  /// Microseconds spent in the library, the host's answers included.
  [[nodiscard]] double ambient_cpu_us() const;

  /// The known building under a pixel, counted from the top left.
  [[nodiscard]] std::optional<game::EntityId> pick(glm::vec2 pixel) const;

 private:
  void plan_unit_entry(const game::Building& building, const DrawContext& context);

  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace soi::render
