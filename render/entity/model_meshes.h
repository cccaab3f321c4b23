#pragma once

// Every mesh that ModelLibrary may submit, each at every level of detail and not yet built.

#include <array>
#include <optional>
#include <vector>

#include "render/draw/panel_plan.h"
#include "render/entity/architecture.h"
#include "render/entity/parts/clutter.h"
#include "render/entity/parts/crop.h"
#include "render/entity/town/wares.h"
#include "soi/ambient/catalog.h"

namespace soi::render {

struct DetailLevels {
  MeshHandle far{};
  MeshHandle middle{};
  MeshHandle near{};

  [[nodiscard]] const MeshHandle& operator[](Detail detail) const {
    return detail == Detail::Near ? near : detail == Detail::Middle ? middle : far;
  }
};

/// One building in each state that it can be in.
struct BuildingMeshes {
  std::vector<DetailLevels> variants{};
  DetailLevels damaged{};
  DetailLevels dismantling{};
  DetailLevels ruin{};
};

/// Those of one style of house or site.
struct HouseMeshes {
  Architecture architecture{};
  glm::vec3 scale{1.0F};                    ///< From local units to those of the meshes.
  std::vector<Placement> clutter_places{};  ///< The architecture's, less any in the door's way.
  BuildingMeshes building{};
  std::optional<DetailLevels> yard{};
  float prominence = 1.0F;  ///< It has the detail of a house this much larger on screen.
};

struct NationMeshes {
  Architecture architecture{};
  float soil_height = 0.0F;
  std::array<DetailLevels, kFarmVariants> farms{};
  std::array<DetailLevels, kFarmVariants> farm_ruins{};
  std::array<DetailLevels, kCropStages> crops{};
  std::array<MeshHandle, kCropStages> close_crops{};  ///< Where single ears can be made out.
  BuildingMeshes barracks{};
};

struct ModelMeshes {
  explicit ModelMeshes(const ambient::Catalog& catalog);

  std::vector<NationMeshes> nations;  ///< In the catalog's order, as are the houses.
  std::vector<HouseMeshes> houses;
  std::array<DetailLevels, kClutterKinds> clutter;
  std::array<DetailLevels, kWaresNames.size()> wares;
  std::shared_ptr<const PanelAssets> panels;
  MeshHandle sheaf;
  MeshHandle flame;
};

}  // namespace soi::render
