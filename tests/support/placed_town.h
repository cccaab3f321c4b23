#pragma once

#include <string>

#include "render/designs.h"
#include "render/entity/nations.h"
#include "soi/ambient/town_places.h"
#include "tests/support/mesh_probe.h"
#include "tests/support/town.h"

namespace soi::test {

inline const ambient::Catalog& catalog_with_places() {
  static const ambient::Catalog kCatalog = [] {
    ambient::Catalog catalog = render::default_catalog();
    ambient::add_town_places(catalog);
    return catalog;
  }();
  return kCatalog;
}

inline game::BuildingSpec place_spec(game::EntityId id, const std::string& site,
                                     glm::vec2 position = {}) {
  const game::BuildingType type = site == "home"       ? game::BuildingType::Home
                                  : site == "barracks" ? game::BuildingType::Barracks
                                                       : game::BuildingType::Site;
  return {.id = id, .type = type, .position = position, .owner = 1, .site = site};
}

/// A Town that has the built-in places, and none of their routines.
struct PlacedTown : Town {
  explicit PlacedTown(const game::WorldSetup& setup,
                      const ambient::Catalog& catalog = catalog_with_places())
      : Town(designed(setup, catalog)) {
    renderer.configure(catalog, render::default_tuning());
    options.camera.distance = 16.0F;
  }

  static game::WorldSetup designed(game::WorldSetup setup, const ambient::Catalog& catalog) {
    setup.designs = render::designs_of(catalog);
    return setup;
  }

  [[nodiscard]] const ambient::HomeStyle& style_of(game::EntityId id) const {
    const ambient::Home home = renderer.home_input(*world.buildings().find(id));
    return renderer.catalog().home_styles.at(static_cast<std::size_t>(home.style));
  }

  /// What is drawn with its origin at the world's, which no scatter is.
  [[nodiscard]] render::Mesh central_building() {
    render::MeshQueue own;
    for (const render::MeshQueue::Batch& batch : cut_to(world.time()).meshes.batches()) {
      for (const render::MeshInstance& instance : batch.instances) {
        if (instance.transform[3] == glm::vec3(0.0F)) own.add(batch.source, instance);
      }
    }
    return flatten(own);
  }
};

}  // namespace soi::test
