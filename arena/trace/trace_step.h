#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "render/draw/frame_plan.h"

namespace soi::arena {

/// One line of the trace: what a frame plan draws, sorted by owner and then by slot.
struct TraceStep {
  double time = 0.0;
  float night = 0.0F;
  std::uint64_t sim_hash = 0;
  std::vector<ambient::Plume> plumes{};
  std::vector<ambient::Lamp> lamps{};
  std::vector<ambient::EntityId> lights{};  ///< The lamps that won a local light.
  std::vector<ambient::Dressing> dressings{};
  std::vector<ambient::ActorRequest> actors{};
  std::vector<ambient::Stook> stooks{};
  std::vector<ambient::EntityId> ripe_glows{};
  std::vector<ambient::EntityId> flares{};
  std::vector<render::FloatingNumber> numbers{};
  std::optional<ambient::EntityId> spill{};
  std::optional<ambient::EntityId> nap{};

  /// Replaces everything but `sim_hash`.
  void read(const render::FramePlan& plan);
};

/// The pieces that can be seen on a house's line.
[[nodiscard]] int pieces_hanging(const ambient::Dressing& dressing);

/// What the trace lists as props: a hat that is tipped over the face is still a hat.
[[nodiscard]] ambient::Outfit traced_outfit(const ambient::ActorRequest& actor);

/// Appends the step as a line of trace.jsonl. Feet are posed from `actors`, the plan's own, and
/// names are those of the catalog that it was planned with.
void append_trace_line(std::string& line, const TraceStep& step, const render::ActorPlan& actors,
                       const ambient::Catalog& catalog);

/// Sixteen hexadecimal digits.
[[nodiscard]] std::string hash_text(std::uint64_t hash);

}  // namespace soi::arena
