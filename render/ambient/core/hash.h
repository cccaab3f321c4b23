#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace soi::ambient {

/// Names one stream of draws. It is the hash of its name, so a new salt disturbs no other.
struct Salt {
  // NOLINTNEXTLINE(google-explicit-constructor): roll(seed, "name")
  consteval Salt(const char* name) : value(of(name).value) {}

  /// For a name from a catalog.
  [[nodiscard]] static constexpr Salt of(std::string_view name) {
    Salt salt;
    for (const char letter : name) {
      salt.value = (salt.value ^ static_cast<unsigned char>(letter)) * 0x100000001b3ULL;
    }
    return salt;
  }

  std::uint64_t value = 0xcbf29ce484222325ULL;

 private:
  constexpr Salt() = default;
};

/// A bijection in which every input bit reaches every output bit (SplitMix64's finaliser).
[[nodiscard]] constexpr std::uint64_t ambient_hash(std::uint64_t value) {
  value += 0x9e3779b97f4a7c15ULL;
  value = (value ^ (value >> 30U)) * 0xbf58476d1ce4e5b9ULL;
  value = (value ^ (value >> 27U)) * 0x94d049bb133111ebULL;
  return value ^ (value >> 31U);
}

/// The source of a building's draws. A type of its own, so that a raw id is never rolled.
struct Seed {
  std::uint64_t value = 0;

  [[nodiscard]] static constexpr Seed of(std::uint64_t entity_id) {
    return {ambient_hash(entity_id)};
  }

  /// An independent seed for one worker, window or cycle.
  [[nodiscard]] constexpr Seed child(Salt salt, std::int64_t index) const {
    return {ambient_hash(ambient_hash(value ^ salt.value) + static_cast<std::uint64_t>(index))};
  }
};

/// An independent draw from 0 up to 1.
[[nodiscard]] constexpr float roll(Seed seed, Salt salt) {
  return static_cast<float>(ambient_hash(seed.value ^ salt.value) >> 40U) * 0x1p-24F;
}

/// An independent draw between two bounds, which may come in either order.
[[nodiscard]] constexpr float roll(Seed seed, Salt salt, float from, float to) {
  return from + (to - from) * roll(seed, salt);
}

/// One of `count` equally likely places.
[[nodiscard]] inline std::size_t roll_index(Seed seed, Salt salt, std::size_t count) {
  return static_cast<std::size_t>(((ambient_hash(seed.value ^ salt.value) >> 32U) * count) >> 32U);
}

}  // namespace soi::ambient
