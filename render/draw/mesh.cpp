#include "render/draw/mesh.h"

#include <algorithm>

namespace soi::render {

void MeshQueue::add(const MeshHandle& source, const MeshInstance& instance) {
  const auto found = std::find_if(batches_.begin(), batches_.end(),
                                  [&](const Batch& batch) { return batch.source == source; });
  Batch& batch = found != batches_.end() ? *found : batches_.emplace_back(Batch{source});
  batch.instances.push_back(instance);
}

void MeshQueue::clear() {
  std::erase_if(batches_, [](const Batch& batch) { return batch.source.use_count() == 1; });
  for (Batch& batch : batches_) batch.instances.clear();
}

}  // namespace soi::render
