#include "render/gl/rig_poser.h"

#include <algorithm>
#include <cstddef>
#include <glm/matrix.hpp>
#include <utility>

#include "soi/ambient/model.h"

namespace soi::render::gl {
namespace {

constexpr std::uint32_t kJointsInAJob = 8;

}  // namespace

RigPoser::RigPoser(Gl& gl)
    : gl_(gl),
      job_buffer_(gl, {sizeof(Job),
                       {{1, 3, Attribute::Type::Float, offsetof(Job, pose)},
                        {2, 3, Attribute::Type::Uint, offsetof(Job, first_texel)}}}),
      rigs_(gl, GL_RGBA32F),
      matrices_(gl, GL_RGBA32F) {}

void RigPoser::clear() {
  jobs_.clear();
  posed_ = false;
  if (std::ranges::none_of(stored_, [](const Stored& rig) { return rig.model.expired(); })) return;
  stored_.clear();
  texels_.clear();
}

std::uint32_t RigPoser::first_texel_of(const ModelHandle& model) {
  const auto known = std::ranges::find(stored_, model.get(), &Stored::address);
  if (known != stored_.end()) return known->first_texel;
  stored_.push_back({model, model.get(), static_cast<std::uint32_t>(texels_.size())});
  if (const std::optional<ambient::ModelRig>& rig = model->rig) {
    for (const ambient::ModelJoint& joint : rig->joints) {
      const glm::mat3x4 rows = glm::transpose(joint.inverse_bind);
      texels_.insert(texels_.end(),
                     {rows[0], rows[1], rows[2], glm::vec4(static_cast<float>(joint.parent))});
    }
    for (const ambient::JointKey& key : rig->keys) {
      texels_.insert(texels_.end(), {key.rotation, key.translation, key.scale});
    }
  }
  uploaded_ = false;
  return stored_.back().first_texel;
}

std::uint32_t RigPoser::add(const ModelHandle& model, glm::vec3 pose) {
  const std::optional<ambient::ModelRig>& rig = model->rig;
  const auto joints = static_cast<std::uint32_t>(rig ? rig->joints.size() : 0);
  const auto first_matrix = static_cast<std::uint32_t>(jobs_.size()) * kJointsInAJob;
  const std::uint32_t first_texel = first_texel_of(model);
  for (std::uint32_t first = 0; first < joints; first += kJointsInAJob) {
    jobs_.push_back({pose, first_texel, joints, first});
  }
  return first_matrix;
}

void RigPoser::pose(PassFrame& frame, GLuint unit) {
  if (!std::exchange(uploaded_, true)) rigs_.upload(bytes_of(texels_));
  job_buffer_.upload(bytes_of(jobs_));
  matrices_.reserve(jobs_.size() * kJointsInAJob * sizeof(glm::mat3x4));
  program_.use().set("u_rigs", static_cast<GLint>(unit));
  rigs_.bind(unit);
  gl_.glBindVertexArray(inputs_.id());
  job_buffer_.attach(0);
  frame.draw_poses(matrices_.buffer(), kJointsInAJob, jobs_.size());
}

void RigPoser::bind(PassFrame& frame, GLuint unit) {
  if (jobs_.empty()) return;
  if (!std::exchange(posed_, true)) pose(frame, unit);
  matrices_.bind(unit);
}

}  // namespace soi::render::gl
