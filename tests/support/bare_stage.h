#pragma once

#include <memory>

#include "render/draw/frame_plan.h"
#include "render/draw/shapes.h"

namespace soi::test {

inline render::MeshHandle box_mesh(const render::Box& box,
                                   const render::Material& material = {.color = glm::vec3(0.7F)},
                                   render::MeshTraits traits = {}) {
  return std::make_shared<render::MeshSource>(
      [=] {
        render::MeshBuilder builder;
        add_box(builder.use(material), box);
        return builder.take();
      },
      traits);
}

/// A plan filled by hand: a plain grey floor at y = 0, seen from the +Z side.
struct BareStage {
  explicit BareStage(double hour = 12.0) {
    plan.ambient = &ambient;
    plan.lighting = render::mediterranean_summer(hour);
    look({.distance = 10.0F});
    plan.meshes.add(
        box_mesh({{-40.0F, -1.0F, -40.0F}, {40.0F, 0.0F, 40.0F}}, {.color = glm::vec3(0.5F)}), {});
  }
  BareStage(const BareStage&) = delete;
  BareStage& operator=(const BareStage&) = delete;

  void look(const render::CameraPose& camera) { plan.view = {camera, {320, 180}}; }

  ambient::Output ambient{};
  render::FramePlan plan{};
};

}  // namespace soi::test
