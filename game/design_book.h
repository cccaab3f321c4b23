#pragma once

#include <memory>
#include <span>
#include <string_view>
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

 private:
  std::vector<Handle> designs_;
};

}  // namespace soi::game
