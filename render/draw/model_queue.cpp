#include "render/draw/model_queue.h"

#include <algorithm>

namespace soi::render {

glm::vec2 shear_fade(const ambient::ModelRig& rig) {
  return rig.recipe.height *
         (rig.feet.size() == 2 ? glm::vec2(0.25F, 0.55F) : glm::vec2(10.0F, 11.0F));
}

void ModelQueue::add(const ModelHandle& model, ModelUse use, float pixels_per_unit,
                     const ModelInstance& instance, std::size_t finest) {
  constexpr float kUnnoticedPixels = 0.6F;
  if (model->levels.empty()) return;
  auto batch = std::ranges::find_if(
      batches_, [&](const Batch& other) { return other.model == model && other.use == use; });
  if (batch == batches_.end()) {
    batch = batches_.insert(batch, {model, use});
    batch->levels.resize(model->levels.size());
  }
  const std::size_t level = std::clamp(
      finest, model->level_within(kUnnoticedPixels / pixels_per_unit), model->levels.size() - 1);
  batch->levels[level].push_back(instance);
}

void ModelQueue::clear() {
  std::erase_if(batches_, [&](const Batch& batch) { return batch.model.use_count() == 1; });
  for (Batch& batch : batches_) {
    for (std::vector<ModelInstance>& instances : batch.levels) instances.clear();
  }
}

}  // namespace soi::render
