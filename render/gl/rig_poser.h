#pragma once

#include <memory>
#include <vector>

#include "render/gl/buffer_texture.h"
#include "render/gl/pass.h"

namespace soi::render::gl {

/// Poses every joint of every rigged model in a frame, in one draw.
class RigPoser {
 public:
  explicit RigPoser(Gl& gl);

  void clear();

  /// Asks for one pose of a model that has a rig. Returns the place of its first joint's matrix.
  [[nodiscard]] std::uint32_t add(const ModelHandle& model, glm::vec3 pose);

  /// Binds the matrices, as three rows each, and works them out if it has not since clear(). That
  /// needs a framebuffer, and changes the program in use.
  void bind(PassFrame& frame, GLuint unit);

 private:
  /// A few joints of one pose. Rigs of any size are cut into these, and so share the draw.
  struct Job {
    glm::vec3 pose{0.0F};
    std::uint32_t first_texel = 0;
    std::uint32_t joint_count = 0;
    std::uint32_t first_joint = 0;
  };
  struct Stored {
    std::weak_ptr<const ambient::Model> model{};
    const ambient::Model* address = nullptr;
    std::uint32_t first_texel = 0;
  };

  [[nodiscard]] std::uint32_t first_texel_of(const ModelHandle& model);
  void pose(PassFrame& frame, GLuint unit);

  Gl& gl_;
  Program program_{gl_, {"model_pose.vert"}};
  VertexArray inputs_{gl_};
  InstanceBuffer job_buffer_;
  BufferTexture rigs_;
  BufferTexture matrices_;
  std::vector<Stored> stored_;
  std::vector<glm::vec4> texels_;  ///< For each stored rig, its joints and then its keys.
  std::vector<Job> jobs_;
  bool uploaded_ = true;
  bool posed_ = false;
};

}  // namespace soi::render::gl
