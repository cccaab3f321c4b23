#include "render/ambient/site/watched.h"

#include <bit>

namespace soi::ambient {

PeopleRange PeopleRange::of(EntityId id, const glm::mat4x3& transform, const SiteKit& kit,
                            const NationKit& nation) {
  const std::size_t people =
      2 * kit.most_rotas() + kit.most_jobs() + (kit.layout.field != nullptr ? 0 : kit.gags.size());
  if (people == 0) return {&kit, &nation};
  std::uint64_t signature = id;
  for (const float number : {transform[3].x, transform[3].z, transform[0].x, transform[0].z}) {
    signature = ambient_hash(signature) + std::bit_cast<std::uint32_t>(number);
  }
  return {
      &kit,
      &nation,
      signature,
      roam_of(kit, transform),
      std::max(nation.repertoire.height(), kit.tallest_body) / std::max(kit.least_pixels, 1e-3F),
      kit.farthest,
      static_cast<std::uint16_t>(people),
      static_cast<std::uint16_t>(2 * kit.rotas.size() + kit.most_jobs())};
}

}  // namespace soi::ambient
