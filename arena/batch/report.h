#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "arena/batch/census.h"
#include "arena/checks/check_run.h"

namespace soi::arena {

/// Percentiles of any number of timings, to a part in a thousand, in bounded memory.
class Timings {
 public:
  void add(double value);
  [[nodiscard]] std::int64_t samples() const { return samples_; }

  /// The least value that this share of the samples, 0-1, does not exceed; 0 without samples.
  [[nodiscard]] double percentile(double share) const;

 private:
  struct Bucket {
    std::int64_t count = 0;
    double largest = 0.0;
  };
  std::map<int, Bucket> buckets_;
  std::int64_t samples_ = 0;
};

/// What the rasterised frames cost. Counts are the most in one frame.
struct DrawingCost {
  std::string gl_renderer{};
  int draw_calls = 0;
  int ambient_draw_calls = 0;
  std::size_t triangles = 0;
  Timings frame_ms{};
  Timings ambient_gpu_ms{};
  double flat_pass_ms = 0.0;
};

struct Report {
  std::string scenario{};
  std::vector<CheckResult> checks{};
  std::int64_t steps = 0;
  std::int64_t captures = 0;
  std::int64_t homes = 0;
  std::int64_t farms = 0;
  std::map<std::string, std::int64_t> sites{};  ///< How many of each further type.
  std::vector<std::string> notes{};
  std::uint64_t sim_hash = 0;  ///< At the last step.
  Timings ambient_cpu_us{};
  DrawingCost drawing{};
  Census in_view{};

  [[nodiscard]] std::int64_t count(Verdict verdict) const;
  [[nodiscard]] bool passed() const { return count(Verdict::Failed) == 0; }
};

/// The text of report.json.
[[nodiscard]] std::string to_json(const Report& report);

}  // namespace soi::arena
