#include "render/backend/rain_pass.h"

#include <cmath>
#include <glm/common.hpp>
#include <random>

namespace soi::render::gl {
namespace {

constexpr std::uint32_t kDrops = 9000;

struct DropCorner {
  glm::vec3 place{0.0F};   ///< In a unit box.
  glm::vec3 corner{0.0F};  ///< z is the drop's rank, 0-1. Light rain has only the lowest.
};

void make_drops(Gl& gl, std::optional<Geometry>& drops) {
  std::mt19937 engine(1);
  const auto share = [&] { return static_cast<float>(engine() >> 8U) * 0x1p-24F; };
  std::vector<DropCorner> corners;
  std::vector<std::uint32_t> indices;
  for (std::uint32_t drop = 0; drop < kDrops; ++drop) {
    const glm::vec3 place{share(), share(), share()};
    const float rank = static_cast<float>(drop) / kDrops;
    for (const glm::vec2 corner : {glm::vec2(-1, -1), {1, -1}, {1, 1}, {-1, 1}})
      corners.push_back({place, {corner, rank}});
    for (const std::uint32_t corner : {0U, 1U, 2U, 0U, 2U, 3U})
      indices.push_back(drop * 4 + corner);
  }
  constexpr Attribute::Type kFloat = Attribute::Type::Float;
  drops.emplace(gl,
                Layout{sizeof(DropCorner),
                       {{0, 3, kFloat, offsetof(DropCorner, place)},
                        {1, 3, kFloat, offsetof(DropCorner, corner)}}},
                bytes_of(corners), indices);
}

}  // namespace

// The drops fill a box that repeats over the world, about as large as the camera is far. Two sizes
// of box share the drops, so that a zoom moves none of them.
void RainPass::draw_blended(PassFrame& frame) {
  const FramePlan& plan = frame.plan;
  if (plan.rain <= 0.0F) return;
  if (!drops_) make_drops(frame.gl, drops_);
  const ScopedCapability both_sides(frame.gl, GL_CULL_FACE, false);
  Shader& program = program_.use();

  const double boxes_a_second = plan.snows ? 0.055 : 0.8;
  const glm::vec3 middle = glm::mix(plan.view.pose.center, plan.view.eye, 0.3F);
  const float octave = std::log2(plan.view.pose.distance) + 0.4F;
  for (const float step : {0.0F, 1.0F}) {
    const float size = std::exp2(std::floor(octave) + step);
    const float share = plan.rain * std::abs(1.0F - step - glm::fract(octave));
    const auto drops = static_cast<std::size_t>(share * kDrops);
    if (drops == 0) continue;
    const glm::vec3 shift =
        glm::fract(glm::dvec3(0.0, -plan.time * boxes_a_second, 0.0) - glm::dvec3(middle / size));
    program.set("u_box", glm::vec4(middle, size));
    program.set("u_shift", glm::vec4(shift, share));
    program.set("u_weather", glm::vec3(plan.wind, plan.snows ? 1.0F : 0.0F));
    frame.draw({.geometry = &*drops_, .index_count = 6 * drops});
  }
}

}  // namespace soi::render::gl
