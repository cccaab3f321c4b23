#pragma once

#include <compare>
#include <vector>

#include "arena/checks/check.h"
#include "arena/trace/trace_step.h"

namespace soi::arena {

/// One entry of a step's list.
struct Selected {
  /// Names the same thing from step to step.
  struct Key {
    ambient::EntityId owner = 0;
    std::size_t part = 0;
    auto operator<=>(const Key&) const = default;  // NOLINT(modernize-use-nullptr)
  };
  Key key{};
  const ambient::ActorRequest* actor = nullptr;  ///< In the step, for a list of people.
};

/// Replaces `selected` with the entries that match, in the order of their keys.
void select(const TraceStep& step, TraceList list, const CheckFilter& where,
            std::vector<Selected>& selected);

}  // namespace soi::arena
