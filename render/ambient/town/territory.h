#pragma once

// Where one person can go to be out of sight, and the ways there.

#include "render/ambient/town/lookout.h"
#include "render/ambient/town/network.h"

namespace soi::ambient {

enum class RefugeKind : std::uint8_t {
  Nowhere,  ///< They fade where they are.
  Own,      ///< The door of the building where the routine is.
  Den,
  Sky,
  Hut,
  Home,       ///< The door at the start of the link.
  Roadside,   ///< Some other door beside it.
  Elsewhere,  ///< The door at the start of another link to the same building.
};

struct Refuge {
  RefugeKind kind = RefugeKind::Nowhere;
  bool fades = true;       ///< It has no doorway to be lost in.
  float along = 0.0F;      ///< For a roadside door, where the link is left,
  float fork = 0.0F;       ///< and how far out its steps begin.
  Porch porch{};           ///< Unless it fades.
  std::uint64_t link = 0;  ///< The Way::identity of that other link.
};

struct Territory {
  const Grounds* grounds = nullptr;
  const Program* program = nullptr;
  const MotionStyle* style = nullptr;
  std::size_t seat = 0;
  bool door_stands = true;
  const Network* town = nullptr;  ///< With the next two, for someone who has a link.
  const Way* way = nullptr;
  const Journey* journey = nullptr;

  /// The nearest when there is a hurry, and otherwise home. It keeps clear of danger where it can.
  /// `making_for` is what they had chosen before, if anything.
  [[nodiscard]] Refuge choose(const Pose& from, const Call& call, const Refuge* making_for,
                              const Lookout& lookout, const Host& host) const;
  /// The way there on foot. See Journey for `reversed`.
  [[nodiscard]] Waypoints route(const Pose& from, const Refuge& refuge, bool reversed) const;
};

/// Of two porches, the one that a beat on a porch is on.
[[nodiscard]] const Porch& nearer_porch(const Beat& beat, const Porch& one, const Porch& other);

}  // namespace soi::ambient
