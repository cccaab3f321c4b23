#pragma once

#include <bit>
#include <cstdint>
#include <glm/vec2.hpp>
#include <type_traits>

namespace soi::game {

/// A hash of numbers, enums and points, in order.
class Digest {
 public:
  template <typename... Values>
  Digest& add(Values... values) {
    (absorb(bits_of(values)), ...);
    return *this;
  }
  [[nodiscard]] std::uint64_t value() const { return value_; }

 private:
  template <typename Value>
  static std::uint64_t bits_of(Value value) {
    if constexpr (std::is_same_v<Value, glm::vec2>) {
      return std::bit_cast<std::uint64_t>(value);
    } else if constexpr (std::is_floating_point_v<Value>) {
      return std::bit_cast<std::uint64_t>(static_cast<double>(value));
    } else {
      return static_cast<std::uint64_t>(value);
    }
  }
  void absorb(std::uint64_t bits) {
    constexpr std::uint64_t kOdd = 0xd6e8feb86659fd93ULL;
    value_ = (value_ ^ bits) * kOdd;
    value_ = (value_ ^ (value_ >> 32U)) * kOdd;
    value_ ^= value_ >> 32U;
  }

  std::uint64_t value_ = 0x243f6a8885a308d3ULL;
};

}  // namespace soi::game
