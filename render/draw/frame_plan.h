#pragma once

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <optional>
#include <string>
#include <vector>

#include "render/draw/actor_plan.h"
#include "render/draw/detail_views.h"
#include "render/draw/ground_plan.h"
#include "render/draw/lighting.h"
#include "render/draw/mesh.h"
#include "render/draw/model_queue.h"
#include "render/draw/pane_plan.h"
#include "render/draw/panel_plan.h"
#include "render/draw/view.h"
#include "soi/ambient/output.h"

namespace soi::render {

inline constexpr std::size_t kMaxLocalLights = 16;

/// One piece of the gold marking on a ripe or just reaped field. It is unlit and lights nothing.
struct GlowShape {
  enum class Kind : std::uint8_t {
    Disc,   ///< Soft, draped over the ground.
    Ring,   ///< Thin, draped over the ground.
    Aura,   ///< An upright veil of `height` around the centre, fading upward.
    Glint,  ///< A small star that faces the camera.
  };
  ambient::EntityId owner = 0;
  Kind kind = Kind::Disc;
  bool flare = false;  ///< Part of a harvest flare rather than of a ripe field's glow.
  glm::vec3 center{0.0F};
  float radius = 0.0F;
  float height = 0.0F;    ///< For a disc or ring, how far above the ground it floats.
  glm::vec3 color{1.0F};  ///< sRGB.
  float alpha = 0.0F;
};

/// An upright block that casts a shadow in one local light.
struct LightBlocker {
  std::size_t light = 0;          ///< Its place in FramePlan::lights. It stands outside the block.
  glm::vec2 center{0.0F};         ///< World (x, z).
  glm::vec2 forward{0.0F, 1.0F};  ///< Where its own +Z points.
  glm::vec2 half_size{0.0F};
  float top = 0.0F;  ///< World y. It has no bottom.
};

struct FloatingNumber {
  std::string text{};
  glm::vec3 position{0.0F};  ///< Where it is now, on its way up.
  float alpha = 1.0F;
};

/// Everything that a backend draws in one frame, and all that it may read. The trace and the tests
/// read these same lists.
struct FramePlan {
  double time = 0.0;  ///< Simulation seconds. Reduce it to a phase before it becomes a float.
  View view{};
  /// What the levels of detail were chosen for. Without it, that is `view`.
  std::optional<DetailViews> detail{};
  Lighting lighting{};
  float night = 0.0F;
  glm::vec2 wind{0.0F};
  float rain = 0.0F;  ///< How thickly it falls, 0-1.
  bool snows = false;

  GroundPlan ground{};
  MeshQueue meshes{};  ///< Buildings, crops, plants, stooks and wares.
  PanelPlan panels{};
  ActorPlan actors{};   ///< Ambient life's people and the game's builders.
  ModelQueue models{};  ///< The buildings, bodies and props that are an ambient::Model.

  /// What the library returned; never null, and empty when ambient life is off. The backend draws
  /// its plumes and decals; the rest has been passed on to the other lists.
  const ambient::Output* ambient = nullptr;
  /// Without `ground`: for each decal, the rise per unit of x and of z of what it lies on.
  std::vector<glm::vec2> decal_slopes{};

  /// At most kMaxLocalLights, the game's own first. A zero `facing` shines all round.
  std::vector<ambient::Light> lights{};
  std::vector<LightBlocker> blockers{};
  std::vector<GlowShape> glows{};
  PanePlan panes{};
  std::vector<FloatingNumber> numbers{};
};

}  // namespace soi::render
