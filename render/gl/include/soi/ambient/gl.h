#pragma once

// Draws an Output into the host's own frame, with OpenGL 3.3 or later. Link SoiAmbient::gl. It
// needs no Qt, and no OpenGL header or library.
//
//   gl::Painter painter(catalog);
//   painter.attach(glfwGetProcAddress);
//   // Each frame, with the host's framebuffer bound and its depth filled in:
//   painter.prepare(ambient.update(frame, homes, fields), frame, picture);
//   painter.draw();
//
// Matrices, points, directions and lengths here are in the host's own space. No call assumes any GL
// state or leaves any changed, reads glGetError(), or lets an exception out.

#include <cstddef>
#include <cstdint>
#include <functional>
#include <glm/mat4x4.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>
#include <memory>
#include <span>
#include <string>

#include "soi/ambient/input.h"
#include "soi/ambient/output.h"

namespace soi::ambient::gl {

/// What is drawn, as bits. Leave out what the host draws itself.
enum class Layers : std::uint32_t {
  None = 0,
  Smoke = 1U << 0U,
  Dressing = 1U << 1U,  ///< Shutters, cloth and washing.
  Wares = 1U << 2U,
  Decals = 1U << 3U,  ///< The pools of lamps, and broth.
  Stooks = 1U << 4U,
  Glows = 1U << 5U,  ///< Lamplight in doorways and windows.
  Flames = 1U << 6U,
  Puffs = 1U << 7U,
  People = 1U << 8U,  ///< With what they wear and hold.
  LooseProps = 1U << 9U,
  Animals = 1U << 10U,
  Lights = 1U << 11U,  ///< Output::lights shine on the rest. The host lights its own meshes.
  All = 0xffffffffU,
};
[[nodiscard]] constexpr Layers operator|(Layers a, Layers b) {
  return static_cast<Layers>(static_cast<std::uint32_t>(a) | static_cast<std::uint32_t>(b));
}
[[nodiscard]] constexpr Layers operator&(Layers a, Layers b) {
  return static_cast<Layers>(static_cast<std::uint32_t>(a) & static_cast<std::uint32_t>(b));
}
[[nodiscard]] constexpr Layers operator~(Layers layers) {
  return static_cast<Layers>(~static_cast<std::uint32_t>(layers));
}

/// The host's sun or moon, and sky. Colours are linear, in any unit.
struct Daylight {
  glm::vec3 to_sun{0.3F, 0.8F, 0.5F};   ///< Any length but 0.
  glm::vec3 sun{1.0F, 0.93F, 0.8F};     ///< What a white wall that faces it gives back.
  glm::vec3 sky{0.24F, 0.3F, 0.44F};    ///< Likewise for a white floor in the shade.
  glm::vec3 ground{0.3F, 0.26F, 0.2F};  ///< And for a white ceiling.
  /// Brings that unit to one in which white on the screen is about 1. Smoke, flames and lamps have
  /// their brightness on the screen, whatever it is. Above 0.
  float exposure = 1.0F;
  float moonlit = 0.0F;  ///< 0-1: how far colours turn grey, and figures are lifted from the dark.
};

/// The Arena's light at an hour from 0 to 24, for a host that has no day of its own. `to_host` is
/// Output::to_host. Its night factor is night_factor(sun, 1).
[[nodiscard]] Daylight summer_daylight(double hour, const glm::mat4& to_host = glm::mat4(1.0F));

/// By depth ahead of the eye, as OpenGL's fixed fog was.
struct Haze {
  enum class Curve : std::uint8_t { None, Linear, Exponential, ExponentialSquared };
  Curve curve = Curve::None;
  glm::vec3 color{0.0F};  ///< As it is written to the framebuffer.
  float start = 0.0F;
  /// Beyond `start`: where linear haze is complete, and where the others leave 1/e of a colour.
  float end = 1.0F;
};

enum class Encoding : std::uint8_t {
  Display,  ///< Through the Arena's tone curve, for a plain 8-bit framebuffer.
  Linear,   ///< In the unit of Daylight, without limit. An sRGB framebuffer encodes it.
};

/// The host's shadow map of the sun, which falls on what is drawn.
struct ShadowMap {
  unsigned texture = 0;  ///< A square GL_TEXTURE_2D of depth, with any parameters. 0: no shadows.
  int size = 1024;       ///< Texels along a side.
  glm::mat4 to_texture{1.0F};  ///< To its s, t and depth, each 0-1. It is orthographic.
  bool reversed_depth = false;
};

/// The frame that the host is drawing.
struct Picture {
  glm::mat4 view{1.0F};
  /// Perspective or orthographic, and for the depth range and clip control that are in force.
  glm::mat4 projection{1.0F};
  glm::ivec4 viewport{0, 0, 1280, 720};  ///< As for glViewport().
  bool reversed_depth = false;           ///< Nearer things have a greater depth.
  Encoding encoding = Encoding::Display;
  Layers layers = Layers::All;
  Daylight daylight{};
  Haze haze{};
  ShadowMap shadows{};
  /// The host's own lamps. With Output::lights after them, the first 16 are used. Not kept.
  std::span<const Light> lights{};
};

/// One view of a light, whose depth buffer is bound.
struct ShadowPass {
  glm::mat4 view_projection{1.0F};
  glm::ivec4 viewport{0, 0, 1024, 1024};
  bool reversed_depth = false;
  float slope_bias = 1.5F;  ///< These two go to glPolygonOffset(), away from the light.
  float constant_bias = 2.0F;
};

enum class Stage : std::uint8_t {
  Both,
  Solid,        ///< Writes depth: dressing, wares, stooks, people and animals.
  Translucent,  ///< Writes none: decals, glows, dust, flames and smoke.
};

/// Since the last prepare().
struct DrawStats {
  int draw_calls = 0;
  std::size_t triangles = 0;
};

/// Serves one view in one context. Use it on the thread where that is current. A call that returns
/// false has left the reason in error().
class Painter {
 public:
  using Function = void (*)();
  using Loader = std::function<Function(const char* name)>;

  /// `catalog` is the Ambient's, and is copied. It makes no GL call.
  explicit Painter(const Catalog& catalog);
  /// `other` may then only be assigned to or destroyed.
  Painter(Painter&& other) noexcept;
  Painter& operator=(Painter&& other) noexcept;
  /// Calls detach().
  ~Painter();

  /// Call it with Ambient::configure(). The next call must be prepare().
  bool configure(const Catalog& catalog);

  /// Takes the current context, core or compatibility, and forgets any other as context_lost()
  /// does. `load` finds its functions, those of OpenGL 1.1 included, and is not kept.
  bool attach(const Loader& load);

  /// Frees what it holds in its context, which must be current. Without one, it does nothing.
  void detach();

  /// Forgets a context that is gone, with no GL call. After attach(), all is uploaded again.
  void context_lost();

  /// Uploads one frame. `frame` and `host` are those that made `output`; the host is asked for the
  /// ground under decals and for what is remembered. Nothing is kept.
  bool prepare(const Output& output, const Frame& frame, const Picture& picture,
               const Host& host = Host{});

  /// Writes the depth of what is solid. Call it for each shadow map or cascade.
  bool draw_shadows(const ShadowPass& pass);

  /// Draws into the first colour attachment of the bound framebuffer, with any number of samples.
  bool draw(Stage stage = Stage::Both);

  /// One line, fit to show to a user. Empty if the last call succeeded.
  [[nodiscard]] const std::string& error() const;
  [[nodiscard]] DrawStats stats() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace soi::ambient::gl
