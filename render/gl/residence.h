#pragma once

#include <array>
#include <optional>

#include "render/gl/passes.h"
#include "soi/ambient/gl.h"

namespace soi::render::gl {

/// What stands in for the Arena's shadow map and ground, which every lit shader reads.
class Surroundings {
 public:
  explicit Surroundings(Gl& gl) : gl_(gl) {
    constexpr std::array<float, 8> kZeros{};
    gl.glBindBuffer(GL_UNIFORM_BUFFER, ground_block_.id());
    gl.glBufferData(GL_UNIFORM_BUFFER, sizeof kZeros, kZeros.data(), GL_STATIC_DRAW);
    gl.glBindTexture(GL_TEXTURE_2D, blank_.id());
    gl.glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT16, 1, 1, 0, GL_DEPTH_COMPONENT, GL_FLOAT,
                    kZeros.data());
    gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    gl.glSamplerParameteri(comparing_.id(), GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    gl.glSamplerParameteri(comparing_.id(), GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    gl.glSamplerParameteri(comparing_.id(), GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    gl.glSamplerParameteri(comparing_.id(), GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
  }

  void bind(const ambient::gl::ShadowMap& map) {
    gl_.glBindBufferBase(GL_UNIFORM_BUFFER, kGroundBlockBinding, ground_block_.id());
    bind_texture(gl_, kGroundHeightUnit, GL_TEXTURE_2D, blank_.id());
    bind_texture(gl_, kShadowMapUnit, GL_TEXTURE_2D, map.texture != 0 ? map.texture : blank_.id());
    gl_.glSamplerParameteri(comparing_.id(), GL_TEXTURE_COMPARE_FUNC,
                            map.reversed_depth ? GL_GEQUAL : GL_LEQUAL);
    gl_.glBindSampler(kShadowMapUnit, comparing_.id());
  }

 private:
  Gl& gl_;
  Buffer ground_block_{gl_};
  Texture blank_{gl_};
  Sampler comparing_{gl_};
};

/// All that a Painter keeps in one context.
struct Residence {
  explicit Residence(Gl& functions) : gl(functions) {}

  Gl& gl;
  Surroundings surroundings{gl};
  Passes passes{gl};
  std::optional<PassFrame> frame{};  ///< Once one is prepared.
};

}  // namespace soi::render::gl
