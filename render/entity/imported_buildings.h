#pragma once

#include <optional>
#include <span>
#include <vector>

#include "render/draw/model_queue.h"
#include "render/entity/model_library.h"

namespace soi::render {

/// Draws the houses, sites and farms whose style has a Model.
class ImportedBuildings {
 public:
  /// It does not keep the catalog.
  explicit ImportedBuildings(const ambient::Catalog& catalog);

  /// Doors open for these people.
  void begin_frame(std::span<const ambient::ActorRequest> actors);

  /// Returns whether the building is one of them. A farm's crop is not part of it, and a ruin is
  /// left to the ModelLibrary.
  bool submit(const BuildingDraw& building, ModelQueue& queue) const;

 private:
  struct Shape {
    ModelHandle model{};
    float scale = 1.0F;
    /// From a unit square to just in front of the door, if the model has it shut. Local.
    std::optional<glm::mat4x3> shut_door{};
  };
  struct Passer {
    ambient::EntityId building = 0;
    glm::vec3 position{0.0F};
    float presence = 0.0F;
  };

  void submit_doorway(const BuildingDraw& building, const glm::mat4x3& door, ModelInstance instance,
                      ModelQueue& queue) const;

  std::vector<Shape> houses_;    ///< By style.
  std::vector<Shape> farms_;     ///< By nation.
  ModelHandle darkness_;         ///< Null if no door is shut.
  std::vector<Passer> passers_;  ///< By building.
};

}  // namespace soi::render
