#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <glm/geometric.hpp>
#include <glm/mat4x4.hpp>
#include <glm/matrix.hpp>
#include <stdexcept>
#include <string>
#include <vector>

#include "render/creature/creature_pipeline.h"
#include "render/creature/posed_skeleton.h"
#include "render/draw/view.h"
#include "render/entity/nations.h"

namespace soi::test {

/// The built-in nations' people, ready for a frame.
struct People {
  render::CreaturePipeline pipeline{};
  ambient::Catalog catalog = render::default_catalog(pipeline);
  render::ActorPlan plan{};

  explicit People(const render::View& view = {}) { pipeline.begin_frame(view, plan); }

  void submit(const ambient::ActorRequest& request) {
    pipeline.submit_requests({&request, 1}, plan);
  }

  /// Submits someone who is near enough for the finest mesh, and poses the instance.
  [[nodiscard]] render::PosedSkeleton drawn(const ambient::ActorRequest& request) {
    submit(request);
    return render::posed_skeleton(*plan.assets->clips,
                                  plan.instances[0].at(plan.instances[0].size() - 1));
  }

  [[nodiscard]] render::PosedSkeleton posed(const ambient::ActorRequest& request) const {
    return render::posed_skeleton(plan, request);
  }
  [[nodiscard]] render::PosedSkeleton posed(ambient::Clip clip, float phase) const {
    return posed({.phase = phase, .clip = clip});
  }
};

[[nodiscard]] inline std::vector<ambient::Clip> all_clips() {
  static const std::size_t kCount = render::CreaturePipeline().clips().size();
  std::vector<ambient::Clip> clips;
  for (std::size_t clip = 0; clip < kCount; ++clip) {
    clips.push_back(static_cast<ambient::Clip>(clip));
  }
  return clips;
}

[[nodiscard]] inline ambient::Clip clip_named(std::string_view name) {
  static const ambient::Catalog kCatalog = render::default_catalog();
  if (const auto clip = kCatalog.find_clip(name)) return *clip;
  throw std::invalid_argument("There is no clip " + std::string(name));
}

/// Phases from 0 to 1 that mostly fall between baked frames.
[[nodiscard]] inline std::vector<float> phases(int steps = 97) {
  std::vector<float> list;
  for (int step = 0; step <= steps; ++step) {
    list.push_back(static_cast<float>(step) / static_cast<float>(steps));
  }
  return list;
}

/// The largest of a series of values, and where it was met, so that a fault is reported once.
struct Worst {
  float value = -1e9F;
  float phase = 0.0F;
  int part = 0;

  void see(float seen, float at, int of = 0) {
    if (!(seen <= value)) *this = {seen, at, of};
  }
  [[nodiscard]] testing::AssertionResult under(float limit, ambient::Clip clip) const {
    if (value > -1e9F && value < limit) return testing::AssertionSuccess();
    return testing::AssertionFailure()
           << People().catalog.clips.at(static_cast<std::size_t>(clip)).name << " at phase "
           << phase << ", part " << part << ": " << value << " >= " << limit;
  }
};

/// A vertex of a sheet in the world, as actor.vert skins it.
[[nodiscard]] inline glm::vec3 skinned(const render::SkinVertex& vertex,
                                       const render::PosedSkeleton& skeleton) {
  const auto by = [&](std::uint8_t bone) {
    const glm::vec3 joint = render::bind_position(render::Bone{bone}) * render::rig::kRigScale;
    const glm::vec3 bind = glm::vec3(vertex.position) / render::SkinVertex::kPositionsPerUnit;
    return skeleton.bones[bone] * glm::vec4(bind - joint, 1.0F);
  };
  return glm::mix(by(vertex.bones[0]), by(vertex.bones[1]),
                  static_cast<float>(vertex.second_weight) / 255.0F);
}

/// The vertices that a sheet draws for one socket of an instance.
[[nodiscard]] inline std::vector<render::SkinVertex> shape_of(const render::SkinSheet& sheet,
                                                              const render::ActorInstance& instance,
                                                              render::Socket socket) {
  const std::size_t row = instance.shapes[static_cast<std::size_t>(socket)];
  std::vector<render::SkinVertex> vertices;
  for (std::size_t column = 0; column < sheet.sockets.size(); ++column) {
    if (sheet.sockets[column] != socket) continue;
    vertices.push_back(sheet.vertices[row * sheet.sockets.size() + column]);
  }
  return vertices;
}

/// A world point in a bone's frame, in rig units.
[[nodiscard]] inline glm::vec3 seen_from(const render::PosedSkeleton& pose, render::Bone bone,
                                         glm::vec3 point) {
  const glm::mat4 to_bone = glm::inverse(glm::mat4(pose.bones[render::bone_index(bone)]));
  return glm::vec3(to_bone * glm::vec4(point, 1.0F)) / render::rig::kRigScale;
}

/// Above 0 inside the belly, chest or skull, as a share of its radius.
[[nodiscard]] inline float depth_in_body(const render::PosedSkeleton& pose, glm::vec3 point) {
  const auto depth = [&](render::Bone bone, float up, glm::vec3 radii) {
    return 1.0F - glm::length((seen_from(pose, bone, point) - glm::vec3(0.0F, up, 0.0F)) / radii);
  };
  return std::max({depth(render::Bone::Pelvis, 0.05F, {0.18F, 0.2F, 0.14F}),
                   depth(render::Bone::Chest, 0.0F, {0.18F, 0.24F, 0.145F}),
                   depth(render::Bone::Head, 0.16F, {0.135F, 0.16F, 0.145F})});
}

[[nodiscard]] inline float lowest_point(const std::vector<render::SkinVertex>& vertices,
                                        const render::PosedSkeleton& pose) {
  float lowest = 1e9F;
  for (const render::SkinVertex& vertex : vertices) {
    lowest = std::min(lowest, skinned(vertex, pose).y);
  }
  return lowest;
}

}  // namespace soi::test
