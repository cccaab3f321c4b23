#pragma once

// Seeded draws for property tests.

#include <gtest/gtest.h>

#include <random>

namespace soi::test {

class Chance {
 public:
  explicit Chance(unsigned seed) : engine_(seed) {}

  std::uint64_t bits() { return engine_(); }
  float between(float low, float high) {
    return low + (high - low) * static_cast<float>(bits() >> 40U) * 0x1p-24F;
  }
  bool one_in(unsigned count) { return bits() % count == 0; }
  template <class List>
  const auto& any_of(const List& list) {
    return list[bits() % list.size()];
  }

 private:
  std::mt19937_64 engine_;
};

/// Calls test(chance) for each seed, and names the seed in a failure.
template <class Test>
void for_seeds(unsigned count, Test test) {
  for (unsigned seed = 1; seed <= count && !testing::Test::HasFailure(); ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    Chance chance(seed);
    test(chance);
  }
}

}  // namespace soi::test
