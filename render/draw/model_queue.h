#pragma once

#include <cstddef>
#include <glm/ext/vector_uint4_sized.hpp>
#include <glm/mat4x3.hpp>
#include <memory>
#include <span>
#include <vector>

#include "soi/ambient/model.h"

namespace soi::render {

using ModelHandle = std::shared_ptr<const ambient::Model>;

/// One placed copy of a model, laid out as it is uploaded. Colours are sRGB.
struct ModelInstance {
  glm::mat4x3 transform{1.0F};
  glm::u8vec4 coat{255};  ///< As in Model::coats. Alpha: opacity.
  glm::u8vec4 glow{0};    ///< Of the materials that glow; alpha is its strength.
  float shade = 0.0F;     ///< Darkens all of it, to black at 1.
  glm::vec3 pose{0.0F};   ///< Of a rig: the members of an ambient::RigPose.
};

/// The heights between which a body's shear by the slope fades out, so that stairs bend its legs
/// and not its head. With more legs than two, all of it follows the slope.
[[nodiscard]] glm::vec2 shear_fade(const ambient::ModelRig& rig);

enum class ModelUse : std::uint8_t {
  Building,  ///< Its lowest vertices reach down to the ground, where that falls away.
  Field,     ///< Each vertex is lifted by the ground's height under it, less that at the origin.
  Actor,     ///< A body or a prop. Its draws count as ambient life in reports.
};

/// A frame's instances, gathered by model and level, so that draws do not grow with their number.
/// It keeps its capacity.
class ModelQueue {
 public:
  struct Batch {
    ModelHandle model{};
    ModelUse use = ModelUse::Building;
    std::vector<std::vector<ModelInstance>> levels{};  ///< As in Model::levels. Any may be empty.
  };

  /// `pixels_per_unit` is the size on screen of one unit of the model's vertices, and chooses the
  /// level, from `finest` on. A model without levels adds nothing.
  void add(const ModelHandle& model, ModelUse use, float pixels_per_unit,
           const ModelInstance& instance, std::size_t finest = 0);

  /// Empties every batch, and lets go of the models that nobody else holds.
  void clear();

  [[nodiscard]] std::span<const Batch> batches() const { return batches_; }

 private:
  std::vector<Batch> batches_;
};

}  // namespace soi::render
