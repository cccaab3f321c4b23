#include "render/creature/wardrobe.h"

namespace soi::render {

Wardrobe build_wardrobe(const std::vector<WardrobeRow>& /*rows*/) {
  return {};
}

}  // namespace soi::render
