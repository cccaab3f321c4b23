#pragma once

// A gag that two people leave their jobs for, and their ways back to work. The nap is one.

#include <array>
#include <optional>

#include "render/ambient/routine/job.h"

namespace soi::ambient {

/// The gag's routine, and the jobs of its two posts.
struct DetourCast {
  const Program* program = nullptr;
  std::array<const Job*, 2> jobs{};
  const Grounds* grounds = nullptr;
};

struct DetourStart {
  double time = 0.0;
  std::size_t lead = 0;  ///< Which of the two jobs.
};

/// The first moment from `from` to `until` at which one of them is at work, and would stay put for
/// the `seconds` of the gag. If only one can wear what the steps call for, it is that one.
[[nodiscard]] std::optional<DetourStart> first_detour_start(const DetourCast& cast, double from,
                                                            double until, double seconds);

/// Each one's beats, by job, up to the moment at which the job takes over again.
using DetourTracks = std::array<Track, 2>;

/// Returns false, with the tracks left empty, if the lead's way is blocked or too steep.
bool write_detour(const DetourCast& cast, const DetourStart& start, const Host& host,
                  DetourTracks& tracks);

/// Ends the gag at `time`: each finishes what cannot be broken off, and goes back to work.
void call_off_detour(const DetourCast& cast, double time, const Host& host, DetourTracks& tracks);

}  // namespace soi::ambient
