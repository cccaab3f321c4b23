#pragma once

#include "render/ambient/content/report.h"

namespace soi::ambient {

/// The places of the standard pools in Catalog::pools.
enum StandardPool : std::uint8_t { kResidentsPool, kWorkersPool, kTownsfolkPool };

/// A PoolInfo with its amounts read.
struct PoolRules {
  std::array<std::uint32_t, 4> limits{};
  float min_pixels = 0.0F;
  float coarse_pixels = 0.0F;
  float max_distance = 0.0F;
  float crowd_pixels = 0.0F;
};

[[nodiscard]] inline PoolRules read_pool(const PoolInfo& pool, const Tuning& tuning,
                                         std::vector<Problem>& problems) {
  Report report(problems, "pool", pool.name);
  const AmountReader amounts{&tuning};
  return {pool.limits, amounts.read(pool.min_pixels, {0.0, 200.0}, "min_pixels", report),
          amounts.read(pool.coarse_pixels, {0.0, 200.0}, "coarse_pixels", report),
          amounts.read(pool.max_distance, {1.0, 5000.0}, "max_distance", report),
          amounts.read(pool.crowd_pixels, {0.0, 200.0}, "crowd_pixels", report)};
}

}  // namespace soi::ambient
