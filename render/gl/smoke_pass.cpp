#include "render/gl/smoke_pass.h"

#include <cstddef>
#include <glm/gtc/matrix_inverse.hpp>

namespace soi::render::gl {
namespace {

Geometry make_wisps(Gl& gl) {
  constexpr std::uint32_t kWisps = 20;
  std::vector<glm::vec3> corners;
  std::vector<std::uint32_t> indices;
  for (std::uint32_t wisp = 0; wisp < kWisps; ++wisp) {
    corners.insert(corners.end(), {{-1, -1, wisp}, {1, -1, wisp}, {1, 1, wisp}, {-1, 1, wisp}});
    for (const std::uint32_t corner : {0U, 1U, 2U, 0U, 2U, 3U})
      indices.push_back(wisp * 4 + corner);
  }
  return {gl, {sizeof(glm::vec3), {{.location = 0, .components = 3}}}, bytes_of(corners), indices};
}

Layout plume_layout() {
  using ambient::Plume;
  constexpr Attribute::Type kFloat = Attribute::Type::Float;
  return {sizeof(Plume),
          {{1, 4, kFloat, offsetof(Plume, position)},
           {2, 4, kFloat, offsetof(Plume, color)},
           {3, 4, kFloat, offsetof(Plume, drift)},
           {4, 2, kFloat, offsetof(Plume, intensity)},
           {5, 1, kFloat, offsetof(Plume, slenderness)}}};
}

}  // namespace

SmokePass::SmokePass(Gl& gl)
    : program_(gl, {"hearth_smoke.vert", "hearth_smoke.frag"}),
      wisps_(make_wisps(gl)),
      plumes_(gl, plume_layout()) {}

void SmokePass::draw_blended(PassFrame& frame) {
  const std::vector<ambient::Plume>& plumes = frame.plan.ambient->plumes;
  if (plumes.empty()) return;
  plumes_.upload(bytes_of(plumes));
  Shader& program = program_.use();
  const View& view = frame.plan.view;
  program.set("u_view", view.view);
  program.set("u_projection", view.orthographic
                                  ? view.view_projection * glm::affineInverse(view.view)
                                  : view.projection);
  frame.draw({.geometry = &wisps_,
              .instances = &plumes_,
              .instance_count = plumes.size(),
              .ambient = true});
}

}  // namespace soi::render::gl
