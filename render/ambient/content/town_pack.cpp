// The built-in pack "town".

#include "render/ambient/content/town_registries.h"
#include "soi/ambient/town_places.h"

namespace soi::ambient {

void add_town_life(Catalog& catalog) {
  add_town_registries(catalog);
  add_town_places(catalog);
}

}  // namespace soi::ambient
