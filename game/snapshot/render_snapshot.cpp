#include "game/snapshot/render_snapshot.h"

#include <array>

namespace soi::game {

std::string_view resource_name(Resource resource) {
  constexpr std::array<std::string_view, 5> kNames{"food", "wood", "stone", "iron", "gold"};
  return kNames.at(static_cast<std::size_t>(resource));
}

}  // namespace soi::game
