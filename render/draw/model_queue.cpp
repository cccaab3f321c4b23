#include "render/draw/model_queue.h"

#include <algorithm>

#include "soi/ambient/model.h"

namespace soi::render {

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
