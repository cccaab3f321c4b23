#pragma once

// The clips, props and budget pools that routines name. A Catalog holds a list of each, which
// begins with the standard ones in the order of their enums.

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "soi/ambient/routine.h"

namespace soi::ambient {

struct Model;  // See model.h. The library only passes models on.

inline constexpr std::size_t kMaxClips = 256;
inline constexpr std::size_t kMaxProps = 32;  ///< Each is one bit of an Outfit.
inline constexpr std::size_t kMaxPools = 32;

enum class ClipKind : std::uint8_t {
  Rest,    ///< A loop that may be left at any moment, and that follows a person's breath.
  Loop,    ///< A loop that may be left at any moment.
  Stroke,  ///< A loop that is played in whole cycles.
  Once,    ///< Played from its start to its end.
  Gait,    ///< Played by distance. One foot is planted under the body at phase 0, the other at 0.5.
};

/// The library plays Kneel, SitDown, LieDown, Trip and GetUp to get from one to another.
enum class Posture : std::uint8_t { Standing, Kneeling, Sitting, OnTheBack, FaceDown };

/// What a clip is, in any rig.
struct ClipInfo {
  std::string name{};
  ClipKind kind = ClipKind::Loop;
  float seconds = 1.0F;                 ///< Its usual length, above 0. A rig has its own.
  Posture posture = Posture::Standing;  ///< In which it begins.
  std::optional<Posture> ends{};        ///< For ClipKind::Once, where it ends in another.
  float contact = 0.0F;                 ///< The phase, 0-1, at which a prop is taken or let go.
  std::string fallback{};  ///< Played by a rig that lacks it. If none, the routine is left out.
  bool operator==(const ClipInfo&) const = default;
};

/// Something that a person wears or holds.
struct PropInfo {
  std::string name{};
  std::string gait{};        ///< The clip in which it is carried. Without one, "walk".
  bool worn = false;         ///< Put on and taken off without stooping.
  std::string instead_of{};  ///< A prop that it is another state of. Only its wearer can hold this.
  std::string looks_like{};  ///< A prop to draw in its place, for a host that has no model of it.
  float glow = 0.0F;  ///< World radius of the pool of light round whoever holds it after dark.
  std::shared_ptr<const Model> model{};  ///< May be null. It is held, or worn, by its origin.
  float scale = 1.0F;                    ///< World units to one of the model's.
  bool operator==(const PropInfo&) const = default;
};

/// A budget that people count against, with the sizes at which they are shown.
struct PoolInfo {
  std::string name{};
  /// The most people at low, medium, high and ultra quality. The three standard pools take theirs
  /// from Budget instead.
  std::array<std::uint32_t, 4> limits{0, 60, 300, 1000};
  Amount min_pixels = "common.townsfolk_pixels";            ///< Smaller people are left out.
  Amount coarse_pixels = "common.townsfolk_coarse_pixels";  ///< Smaller ones are Minimal.
  Amount max_distance = "home.max_distance";                ///< From the eye, in world units.
  Amount crowd_pixels = "common.townsfolk_crowd_pixels";    ///< Smaller ones are Crowd.
  bool operator==(const PoolInfo&) const = default;
};

/// Those of the enum Clip, and then "stoop".
[[nodiscard]] std::vector<ClipInfo> standard_clips();
/// Those of the enum Outfit, from its lowest bit.
[[nodiscard]] std::vector<PropInfo> standard_props();
/// "residents", "workers" and "townsfolk".
[[nodiscard]] std::vector<PoolInfo> standard_pools();

}  // namespace soi::ambient
