#pragma once

#include <memory>
#include <span>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "game/snapshot/design.h"

namespace soi::game {

/// The designs that a world may build.
class DesignBook {
 public:
  using Handle = std::shared_ptr<const Design>;

  explicit DesignBook(std::span<const Design> designs);

  /// The nation's own designs of a site. If it has none, those of the first nation that has some.
  [[nodiscard]] std::vector<Handle> open_to(std::string_view site, std::string_view nation) const;

  /// Null if there is none of that name.
  [[nodiscard]] Handle find(const std::string& name) const;

  /// Those that are this one with a yard.
  [[nodiscard]] std::span<const Handle> with_yards(const std::string& name) const;
  [[nodiscard]] bool has_yards() const { return !with_yards_.empty(); }

 private:
  std::unordered_map<std::string, Handle> by_name_;
  std::unordered_map<std::string, std::vector<Handle>> with_yards_;
  std::vector<Handle> designs_;
};

}  // namespace soi::game
