#pragma once

// The buildings of the built-in pack "town", as plain data: anchors, spots and plots. There is a
// Roman style of each, for the nation "roman_republic" or else the first, and a Punic one for
// "carthage", if the catalog has it. Their local units are world units, except where a house is
// `like` "roman_house" or "punic_house". docs/places.md lists their spots.
//
// Register the nations first. A style that already has one of these names is left as it is, so a
// second call changes nothing.

#include "soi/ambient/catalog.h"

namespace soi::ambient {

/// The marketplace, temple, well, bakery, smithy, defense_tower and wall_gate. No house, field or
/// barracks changes.
void add_town_sites(Catalog& catalog);

/// Those, the barracks, and the town's houses and yards. It also gives "roman_house" and
/// "punic_house" a spot for a guest, and "roman_field" and "punic_field" a hut. It sets the town's
/// Customs.
void add_town_places(Catalog& catalog);

}  // namespace soi::ambient
