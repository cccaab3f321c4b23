#pragma once

#include <cstdint>
#include <glm/mat4x3.hpp>
#include <glm/vec3.hpp>
#include <memory>
#include <vector>

#include "render/draw/detail_views.h"
#include "render/draw/mesh.h"
#include "render/draw/panel_plan.h"
#include "render/entity/architecture.h"
#include "soi/ambient/output.h"

namespace soi::render {

struct ModelMeshes;

/// A House is any HomeStyle, a site included.
enum class BuildingModel : std::uint8_t { House, Farm, Barracks };

/// One building, as the player knows it.
struct BuildingDraw {
  BuildingModel model = BuildingModel::House;
  ambient::NationId nation{};
  ambient::EntityId id = 0;     ///< Chooses its tints, wear and clutter.
  glm::mat4x3 transform{1.0F};  ///< Local to world. A house's includes its world_scale().
  bool ruined = false;
  bool preview = false;           ///< Drawn as a pale ghost.
  bool remembered = false;        ///< Under fog: nothing on it moves or glows.
  float growth = 0.0F;            ///< A farm's crop, 0-1.
  glm::vec3 lamp_color{1.0F};     ///< sRGB, from ambient::Lamp.
  float lamp_intensity = 0.0F;    ///< 0-1. On a barracks, the braziers' fire.
  float pixels_per_unit = 60.0F;  ///< View::pixels_per_unit() at its origin; chooses the detail.
  ambient::HomeStyleId style{};   ///< Of a house.
  DetailChange change{};
  Upkeep upkeep = Upkeep::Sound;  ///< A farm shows none.
  bool has_standard = false;      ///< A barracks flies the banner of `style`.
  bool imported = false;          ///< It is drawn from a Model, but for a farm's crop.
};

/// The radius about its origin, in world units, that holds all of an ordinary building above
/// ground.
[[nodiscard]] float bounding_radius(BuildingModel model);

/// The meshes of everything built or grown. They are shaped from the catalog's styles, so make a
/// new library when a style changes. That is cheap: a mesh is built when it is first drawn.
class ModelLibrary {
 public:
  /// A nation that is not Carthage builds like Rome.
  explicit ModelLibrary(const ambient::Catalog& catalog);
  ModelLibrary(ModelLibrary&& other) noexcept;
  ModelLibrary& operator=(ModelLibrary&& other) noexcept;
  ~ModelLibrary();

  /// A building whose nation or style is not in the catalog adds nothing.
  void submit(const BuildingDraw& building, MeshQueue& queue) const;

  /// What of a building stops lamplight. A farm's walls stand on the ground, wherever that is.
  [[nodiscard]] std::vector<SolidWall> walls_of(const BuildingDraw& building) const;

  /// `pixels_per_unit` and `change` are those of its building.
  void submit(const ambient::Pile& pile, MeshQueue& queue, float pixels_per_unit = 60.0F,
              const DetailChange& change = {}) const;
  void submit(const ambient::Stook& stook, MeshQueue& queue) const;

  [[nodiscard]] const std::shared_ptr<const PanelAssets>& panel_assets() const;

 private:
  std::unique_ptr<const ModelMeshes> meshes_;
};

}  // namespace soi::render
