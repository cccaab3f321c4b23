#pragma once

// Submits single buildings to a ModelLibrary, as the Renderer does.

#include <array>
#include <vector>

#include "render/entity/model_library.h"
#include "render/entity/nations.h"
#include "tests/support/mesh_probe.h"

namespace soi::test {

inline constexpr std::array<std::size_t, 2> kBothNations{0, 1};

/// Pixels per unit at which the near, middle and far meshes are drawn.
inline constexpr std::array<float, 3> kEveryDetail{100.0F, 20.0F, 5.0F};

inline render::BuildingDraw building_at_origin(render::BuildingModel model, std::size_t nation,
                                               ambient::EntityId id = 1) {
  render::BuildingDraw building{.model = model,
                                .nation = static_cast<ambient::NationId>(nation),
                                .id = id,
                                .style = static_cast<ambient::HomeStyleId>(nation)};
  if (model != render::BuildingModel::House) return building;
  for (int axis = 0; axis < 3; ++axis) building.transform[axis] *= render::kHouseScale[axis];
  return building;
}

inline render::MeshQueue queue_of(const render::ModelLibrary& models,
                                  const render::BuildingDraw& building) {
  render::MeshQueue queue;
  models.submit(building, queue);
  return queue;
}

inline const render::ModelLibrary& default_models() {
  static const render::ModelLibrary models(render::default_catalog());
  return models;
}

}  // namespace soi::test
