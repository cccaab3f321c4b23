#pragma once

// Finding what is wrong with a catalog. An Ambient takes any catalog, and leaves out only the
// features that have an error; this says which those are.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "soi/ambient/catalog.h"

namespace soi::ambient {

enum class Severity : std::uint8_t {
  Warning,  ///< It is shown, but probably not as its author meant.
  Error,    ///< The feature that needs it is left out.
};

struct Problem {
  Severity severity = Severity::Error;
  /// "nation", "house", "site", "field", "clip", "prop", "pool" or "routine", as in a pack.
  std::string table{};
  std::string name{};    ///< Of the style, or other entry.
  std::string member{};  ///< As in C++: "smoke.position", "steps[2].go". Empty for the whole entry.
  std::string key{};     ///< As in a pack: "outlet", "spots.wheel". For a step, "go".
  std::string list{};    ///< "steps" or "companion", where `step` is set.
  std::optional<std::size_t> step{};  ///< From 0.
  std::string cause{};                ///< With the nearest right name, for an unknown one.

  /// All of it in one line: `house "domus", smoke.position: is not finite, so there is no smoke`.
  [[nodiscard]] std::string text() const;
};

/// Every problem, in the order of the catalog. It takes time in proportion to the catalog's size.
[[nodiscard]] std::vector<Problem> validate(const Catalog& catalog);

}  // namespace soi::ambient
