#pragma once

#include "render/creature/person_details.h"
#include "render/entity/ambient_queue.h"
#include "render/gl/frame_uniforms.h"
#include "render/gl/host_ground.h"
#include "render/meshes/civilians.h"
#include "soi/ambient/gl.h"

namespace soi::render::gl {

/// Turns an Output and a host's Picture into a FramePlan in the library's space. It calls no GL.
class HostPlan {
 public:
  explicit HostPlan(const ambient::Catalog& catalog);
  HostPlan(const HostPlan&) = delete;
  HostPlan& operator=(const HostPlan&) = delete;

  /// Throws GlError, and changes nothing, if the picture makes no sense.
  void update(const ambient::Output& output, const ambient::Frame& frame,
              const ambient::gl::Picture& picture, const ambient::Host& host);

  [[nodiscard]] const FramePlan& plan() const { return plan_; }
  [[nodiscard]] const Optics& optics() const { return optics_; }
  [[nodiscard]] const glm::mat4& to_host() const { return to_host_; }

 private:
  [[nodiscard]] bool shows(ambient::gl::Layers layer) const;
  [[nodiscard]] float dissolves_since(const ambient::Frame& frame);
  void take_light(const ambient::Output& output, const ambient::gl::Picture& picture);
  void take_optics(const ambient::gl::Picture& picture);
  void queue_things(const ambient::Output& output);
  void queue_figures(const ambient::Output& output, float progress);
  void tint_smoke(const ambient::gl::Picture& picture);

  ambient::Catalog catalog_;
  ModelLibrary models_{catalog_};
  Civilians civilians_{catalog_};
  DetailFollower follower_;
  PersonDetails person_details_;
  DressingQueue dressings_;
  DecalLayer decal_layer_;
  std::vector<ambient::ActorRequest> requests_;
  double clock_ = 0.0;
  bool is_first_ = true;

  ambient::gl::Layers layers_{};
  glm::mat4 to_host_{1.0F};
  glm::mat4 from_host_{1.0F};
  ambient::Output effects_;  ///< What of the output the passes read for themselves.
  FramePlan plan_{.ambient = &effects_};
  Optics optics_;
};

}  // namespace soi::render::gl
