#include "render/ground/bridge_mesh.h"

#include <algorithm>
#include <cmath>

#include "render/draw/shapes.h"

namespace soi::render {
namespace {

constexpr Material kBridgeStone{rgb(0xc9b794), Surface::Ashlar};
constexpr Material kBridgePaving{rgb(0xb5a78c), Surface::Rubble};
constexpr Material kBridgeCoping{rgb(0xe6d9bc), Surface::Stucco};
constexpr Material kBridgeVault{
    .color = rgb(0x857862), .surface = Surface::Ashlar, .openness = 0.4F};
constexpr float kBridgeParapet = 0.34F;
constexpr float kBridgePierHalf = 0.4F;
constexpr float kBridgeFoot = game::kWaterBed - 0.3F;
constexpr int kArchStones = 9;

/// Builds the half on +X. The caller mirrors it.
class BridgeMason {
 public:
  BridgeMason(MeshBuilder& builder, const game::Deck& deck) : builder_(builder), deck_(deck) {}

  void build() {
    const float half = deck_.half_size.y;
    const float span = deck_.half_span;
    const int arches = std::max(1, static_cast<int>(std::lround(span / 2.3F)));
    const float bay = 2.0F * span / static_cast<float>(arches);
    add_abutment(-half, -span + kBridgePierHalf);
    add_abutment(span - kBridgePierHalf, half);
    for (int arch = 0; arch < arches; ++arch) {
      const float start = -span + bay * static_cast<float>(arch);
      add_arch(start + kBridgePierHalf, start + bay - kBridgePierHalf);
      if (arch > 0) add_pier(start);
    }
    for (const float end : {-half, half}) add_end_post(end);
  }

 private:
  [[nodiscard]] float top(float z) const { return deck_.height_at(z); }

  /// The side wall, roadway and parapet between two points of the wall's lower edge, as (z, y).
  void add_slice(glm::vec2 from, glm::vec2 to) {
    const float out = deck_.half_size.x;
    const float in = out - game::kParapetWidth;
    const auto band = [&](glm::vec2 low, glm::vec2 high) {
      builder_.polygon({{low.x, top(to.x) + low.y, to.x},
                        {low.x, top(from.x) + low.y, from.x},
                        {high.x, top(from.x) + high.y, from.x},
                        {high.x, top(to.x) + high.y, to.x}});
    };
    builder_.use(kBridgeStone)
        .polygon({{out, to.y, to.x},
                  {out, from.y, from.x},
                  {out, top(from.x), from.x},
                  {out, top(to.x), to.x}});
    band({out, 0.0F}, {out, kBridgeParapet});
    band({in, kBridgeParapet}, {in, 0.0F});
    builder_.use(kBridgeCoping);
    band({out + 0.04F, kBridgeParapet - 0.07F}, {out + 0.04F, kBridgeParapet});
    band({out + 0.04F, kBridgeParapet}, {in, kBridgeParapet});
    band({out + 0.05F, -0.09F}, {out + 0.05F, 0.0F});
    band({out + 0.05F, 0.0F}, {out, 0.0F});

    // Its courses run across the road, whichever way the slice slopes.
    builder_.use(kBridgePaving);
    const auto corner = [&](float x, float z) {
      const glm::vec3 normal{0.0F, 0.2F, top(z - 0.1F) - top(z + 0.1F)};
      return builder_.vertex({x, top(z), z}, glm::normalize(normal), {x, z});
    };
    const std::array corners{corner(0.0F, from.x), corner(0.0F, to.x), corner(in, to.x),
                             corner(in, from.x)};
    builder_.triangle(corners[0], corners[1], corners[2]);
    builder_.triangle(corners[0], corners[2], corners[3]);
  }

  void add_abutment(float from, float to) {
    const int slices = 1 + static_cast<int>((to - from) / 0.8F);
    const float step = (to - from) / static_cast<float>(slices);
    for (int slice = 0; slice < slices; ++slice) {
      const float start = from + step * static_cast<float>(slice);
      add_slice({start, kBridgeFoot}, {start + step, kBridgeFoot});
    }
  }

  void add_arch(float from, float to) {
    constexpr float kSpring = game::kWaterLevel - 0.05F;
    const float middle = (from + to) / 2.0F;
    const float radius = (to - from) / 2.0F;
    const float rise = std::clamp(top(middle) - 0.3F - kSpring, 0.1F, std::max(radius, 0.1F));
    const auto joint = [&](int number, float beyond) {
      const float angle = 3.14159265F * static_cast<float>(number) / kArchStones;
      const float z = middle - (radius + beyond) * std::cos(angle);
      return glm::vec2(z, std::min(kSpring + (rise + beyond) * std::sin(angle), top(z) - 0.1F));
    };
    const float out = deck_.half_size.x;
    for (int stone = 0; stone < kArchStones; ++stone) {
      const glm::vec2 first = joint(stone, 0.0F);
      const glm::vec2 second = joint(stone + 1, 0.0F);
      add_slice(first, second);
      builder_.use(kBridgeVault)
          .quad({0.0F, first.y, first.x}, {out, 0.0F, 0.0F},
                {0.0F, second.y - first.y, second.x - first.x});
      const auto on_face = [&](glm::vec2 point) {
        return glm::vec3(out + 0.02F, point.y, point.x);
      };
      builder_.use(kBridgeCoping.shaded(stone % 2 == 0 ? 1.0F : 0.88F))
          .polygon({on_face(second), on_face(first), on_face(joint(stone, 0.2F)),
                    on_face(joint(stone + 1, 0.2F))});
    }
  }

  void add_pier(float z) {
    add_slice({z - kBridgePierHalf, kBridgeFoot}, {z + kBridgePierHalf, kBridgeFoot});
    const float shoulder = glm::mix(game::kWaterLevel, top(z), 0.45F);
    const auto placed = builder_.place({{deck_.half_size.x, 0.0F, z}});
    add_lathe(builder_.use(kBridgeStone.shaded(0.92F)),
              {{0.42F, kBridgeFoot}, {0.42F, shoulder}, {0.42F, shoulder}, {0.0F, shoulder + 0.3F}},
              6);
  }

  void add_end_post(float z) {
    const float out = deck_.half_size.x;
    add_box(builder_.use(kBridgeCoping),
            {{out - game::kParapetWidth - 0.02F, top(z) - 0.6F, z - 0.2F},
             {out + 0.1F, top(z) + kBridgeParapet + 0.22F, z + 0.2F},
             0.04F});
  }

  MeshBuilder& builder_;
  const game::Deck& deck_;
};

}  // namespace

Mesh bridge_mesh(const game::Deck& deck) {
  MeshBuilder builder;
  for (const float side : {1.0F, -1.0F}) {
    const auto mirrored = builder.place({.scale = {side, 1.0F, 1.0F}});
    BridgeMason(builder, deck).build();
  }
  return builder.take();
}

}  // namespace soi::render
