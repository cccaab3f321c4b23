#include "render/ambient/home/rhythm.h"

namespace soi::ambient {

// Each entry is the last one turned by a step, which the compiler works out exactly as written.
constexpr std::array<float, kSineSteps> kSineTable = [] {
  constexpr double kStep = 2.0 * std::numbers::pi / kSineSteps;
  constexpr double kStepSine = kStep * (1.0 - kStep * kStep / 6.0);
  constexpr double kStepCosine = 1.0 - kStep * kStep * (0.5 - kStep * kStep / 24.0);
  std::array<float, kSineSteps> table{};
  double sine = 0.0;
  double cosine = 1.0;
  for (float& entry : table) {
    entry = static_cast<float>(sine);
    const double next = sine * kStepCosine + cosine * kStepSine;
    cosine = cosine * kStepCosine - sine * kStepSine;
    sine = next;
  }
  return table;
}();

}  // namespace soi::ambient
