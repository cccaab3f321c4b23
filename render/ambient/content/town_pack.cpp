// The built-in pack "town".

#include "render/ambient/content/town_registries.h"

namespace soi::ambient {

void add_town_life(Catalog& catalog) {
  add_town_registries(catalog);
}

}  // namespace soi::ambient
