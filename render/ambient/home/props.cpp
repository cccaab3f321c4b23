// Turns the pose of a house's dressing into flat panels in the world.

#include <algorithm>
#include <glm/geometric.hpp>
#include <glm/vec4.hpp>

#include "render/ambient/core/curves.h"
#include "render/ambient/home/placement.h"
#include "soi/ambient/output.h"

namespace soi::ambient {
namespace {

class PanelWriter {
 public:
  PanelWriter(const Dressing& dressing, std::vector<Prop>& props)
      : dressing_(dressing), props_(props) {}

  void shutters(const Window& window, float angle) {
    if (!(window.width > 0.0F && window.height > 0.0F)) return;
    const glm::vec2 facing = level_direction(window.outward);
    const glm::vec3 half = direction(raised({facing.y, -facing.x}) * (0.5F * window.width));
    const glm::vec3 down = direction({0.0F, -window.height, 0.0F});
    const glm::vec3 top = point(window.center) - 0.5F * down;
    // A leaf keeps its width as it swings, however unevenly the house is scaled.
    const glm::vec3 out = glm::normalize(direction(raised(facing))) * glm::length(half);
    const glm::vec2 turn = heading(angle);
    constexpr float kHingeStandoff = 0.07F;
    for (const float side : {-1.0F, 1.0F}) {
      add(PropKind::ShutterLeaf, top + side * half + kHingeStandoff * out,
          {out * turn.x - side * half * turn.y, down}, dressing_.shutter_color);
    }
  }

  void cloth(const ClothAnchor& anchor) {
    const Run run = run_of(anchor.from, anchor.to, anchor.drop);
    constexpr float kStrip = 1.0F / kClothStrips;
    constexpr float kMostGathered = 0.76F;
    const float kept = 1.0F - kMostGathered * dressing_.cloth_parting;
    for (std::size_t i = 0; i < kClothStrips; ++i) {
      const float from = kStrip * static_cast<float>(i);
      const float to = from + kStrip;
      if (kept >= 1.0F) {
        strip(run, i, {from, to}, anchor.color);
        continue;
      }
      // Each half slides toward its own jamb, so the middle strip is drawn as two.
      if (from < 0.5F) strip(run, i, {from * kept, std::min(to, 0.5F) * kept}, anchor.color);
      if (to > 0.5F) {
        strip(run, i, {1.0F - (1.0F - std::max(from, 0.5F)) * kept, 1.0F - (1.0F - to) * kept},
              anchor.color);
      }
    }
  }

  void washing(const WashingAnchor& anchor) {
    const Run run = run_of(anchor.from, anchor.to, anchor.drop);
    const std::size_t count = std::min<std::size_t>(dressing_.washing_count, kMaxWashingPieces);
    // The line is wound in with the last of the last piece, so that it does not vanish at once.
    constexpr float kLineThickness = 0.014F;
    constexpr float kWoundFromDrop = 0.25F;
    const float strung = saturate(dressing_.washing[0].drop / kWoundFromDrop);
    const glm::vec3 knot = run.from + run.along * dressing_.washing[0].along;
    add(PropKind::WashingLine, knot + (run.from - knot) * strung,
        {run.along * strung, {0.0F, -kLineThickness, 0.0F}}, {0.42F, 0.36F, 0.27F});
    for (std::size_t i = 0; i < count; ++i) {
      const WashingPiece& piece = dressing_.washing[i];
      const float width = piece.width * (i == 0 ? strung : 1.0F);
      add(PropKind::Washing, run.from + run.along * (piece.along - 0.5F * width),
          {run.along * width, run.hang(piece.swing) * piece.drop}, piece.color);
    }
  }

 private:
  /// An edge from which things hang.
  struct Run {
    glm::vec3 from{0.0F};
    glm::vec3 along{0.0F};
    glm::vec3 down{0.0F};
    glm::vec3 out{0.0F};  ///< As long as `down`.

    [[nodiscard]] glm::vec3 hang(float swing) const {
      const glm::vec2 turn = heading(swing);
      return down * turn.y + out * turn.x;
    }
  };
  struct Edges {
    glm::vec3 across{0.0F};
    glm::vec3 down{0.0F};
  };

  [[nodiscard]] glm::vec3 point(glm::vec3 local) const {
    return world_point(dressing_.transform, local);
  }
  [[nodiscard]] glm::vec3 direction(glm::vec3 local) const {
    return world_direction(dressing_.transform, local);
  }

  [[nodiscard]] Run run_of(glm::vec3 from, glm::vec3 to, float drop) const {
    const glm::vec3 along = direction(to - from);
    const glm::vec3 down = direction({0.0F, -drop, 0.0F});
    return {point(from), along, down, raised(facing_of_run(along)) * glm::length(down)};
  }

  /// `span` is where the strip begins and ends, as shares of the run.
  void strip(const Run& run, std::size_t index, glm::vec2 span, glm::vec3 color) {
    constexpr float kUpperShare = 0.55F;
    constexpr float kFoldShade = 0.88F;
    const glm::vec3 top = run.from + run.along * span.x;
    const glm::vec3 across = run.along * (span.y - span.x);
    const glm::vec3 upper = run.hang(dressing_.cloth_upper[index]) * kUpperShare;
    const glm::vec3 tail = run.hang(dressing_.cloth_tail[index]) * (1.0F - kUpperShare);
    const glm::vec3 shaded = index % 2 == 0 ? color : color * kFoldShade;
    add(PropKind::ClothUpper, top, {across, upper}, shaded);
    add(PropKind::ClothTail, top + upper, {across, tail}, shaded);
  }

  void add(PropKind kind, glm::vec3 origin, const Edges& edges, glm::vec3 color) {
    Prop& prop = props_.emplace_back();
    prop.owner = dressing_.owner;
    prop.origin = origin;
    prop.across = edges.across;
    prop.down = edges.down;
    prop.color = color;
    prop.opacity = dressing_.opacity;
    prop.kind = kind;
  }

  const Dressing& dressing_;
  std::vector<Prop>& props_;
};

}  // namespace

void append_props(const Dressing& dressing, const Catalog& catalog, std::vector<Prop>& props) {
  const auto index = static_cast<std::size_t>(dressing.style);
  if (index >= catalog.home_styles.size()) return;
  const HomeStyle& style = catalog.home_styles[index];
  PanelWriter writer(dressing, props);
  const std::size_t windows =
      std::min({std::size_t{dressing.window_count}, style.windows.size(), kMaxWindows});
  for (std::size_t i = 0; i < windows; ++i) {
    writer.shutters(style.windows[i], dressing.shutter_angles[i]);
  }
  if (style.cloth.drop > 0.0F) writer.cloth(style.cloth);
  if (dressing.washing_count > 0) writer.washing(style.washing);
}

}  // namespace soi::ambient
