#include "render/gl/pane_pass.h"

#include <cstddef>
#include <utility>

#include "render/gl/shapes.h"

namespace soi::render::gl {
namespace {

Layout lamp_layout() {
  using ambient::Lamp;
  using Type = Attribute::Type;
  Layout layout{
      sizeof(Lamp),
      {{1, 4, Type::Float, offsetof(Lamp, color)}, {2, 1, Type::Short, offsetof(Lamp, style)}}};
  for (GLuint column = 0; column < 4; ++column) {
    layout.attributes.push_back(
        {3 + column, 3, Type::Float, offsetof(Lamp, transform) + column * sizeof(glm::vec3)});
  }
  return layout;
}

}  // namespace

PanePass::Panes::Panes(Gl& gl, std::size_t count)
    : geometry(make_quads(gl, static_cast<std::uint32_t>(count))) {}

PanePass::PanePass(Gl& gl)
    : gl_(gl),
      program_(gl, {"glow_pane.vert", "glow_pane.frag"}),
      openings_(gl, GL_RGBA32F),
      lamps_(gl, lamp_layout()) {}

void PanePass::prepare(PassFrame& frame) {
  const PanePlan& plan = frame.plan.panes;
  lamp_count_ = plan.table && plan.table->per_style > 0 ? plan.lamps.size() : 0;
  if (lamp_count_ == 0) return;
  if (std::exchange(table_, plan.table) != plan.table) {
    openings_.upload(bytes_of(table_->openings));
    panes_.emplace(gl_, table_->per_style);
  }
  lamps_.upload(bytes_of(plan.lamps));
}

void PanePass::draw_blended(PassFrame& frame) {
  if (lamp_count_ == 0 || !panes_) return;
  const ScopedCapability both_sides(gl_, GL_CULL_FACE, false);
  const ScopedPremultipliedAlpha premultiplied(gl_);
  ShaderFeatures features = frame.features;
  features.local_lights = false;
  Shader& shader = program_.use(features);
  openings_.bind(kFirstPassUnit);
  shader.set("u_openings", static_cast<GLint>(kFirstPassUnit));
  shader.set("u_per_style", static_cast<GLint>(table_->per_style));
  frame.draw({.geometry = &panes_->geometry,
              .instances = &lamps_,
              .instance_count = lamp_count_,
              .ambient = true});
}

}  // namespace soi::render::gl
