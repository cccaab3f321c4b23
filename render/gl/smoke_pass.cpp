#include "render/gl/smoke_pass.h"

#include <cstddef>
#include <glm/gtc/matrix_inverse.hpp>

#include "render/gl/shapes.h"

namespace soi::render::gl {
namespace {

constexpr std::uint32_t kWisps = 20;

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
      wisps_(make_quads(gl, kWisps)),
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
