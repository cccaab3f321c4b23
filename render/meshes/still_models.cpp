// What the ModelLibrary would queue for a building or a thing, flattened into one Model.

#include <cmath>
#include <functional>
#include <glm/gtc/matrix_inverse.hpp>

#include "render/draw/mesh_builder.h"
#include "render/entity/model_library.h"
#include "render/entity/nations.h"
#include "render/entity/parts/panels.h"
#include "render/entity/town/blueprint.h"
#include "render/meshes/bounds.h"
#include "soi/ambient/meshes.h"

namespace soi::ambient {
namespace {

enum StillMaterial : std::uint8_t { kOneSided, kTwoSided, kLamplit, kStillMaterialCount };

/// Its tint, and its openness to the sky, go into the colour.
ModelVertex flattened_vertex(const render::Vertex& vertex, const render::MeshInstance& instance,
                             const glm::mat3& for_normals) {
  const std::array tints{glm::u8vec4(255), instance.wall, instance.roof, instance.paint};
  const glm::vec3 tint = glm::vec3(tints[static_cast<std::size_t>(vertex.tint)]) / 255.0F;
  const glm::vec4 color = glm::vec4(vertex.color) / 255.0F;
  const float lit = std::sqrt(std::min(4.0F * color.a, 0.45F + 0.55F * color.a));
  return {.position = instance.transform * glm::vec4(vertex.position, 1.0F),
          .normal = glm::normalize(for_normals * vertex.normal),
          .uv = vertex.uv,
          .color = render::pack_color(glm::vec3(color) * tint * lit)};
}

ModelLevel flattened_level(const render::MeshQueue& queue) {
  ModelLevel level;
  std::array<std::vector<std::uint32_t>, kStillMaterialCount> parts;
  for (const render::MeshQueue::Batch& batch : queue.batches()) {
    const render::Mesh& mesh = batch.source->mesh();
    const StillMaterial plain = batch.source->traits().two_sided ? kTwoSided : kOneSided;
    for (const render::MeshInstance& instance : batch.instances) {
      const auto first = static_cast<std::uint32_t>(level.vertices.size());
      const glm::mat3 for_normals = glm::inverseTranspose(glm::mat3(instance.transform));
      for (const render::Vertex& vertex : mesh.vertices)
        level.vertices.push_back(flattened_vertex(vertex, instance, for_normals));
      for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
        const bool glows = mesh.vertices[mesh.indices[i - i % 3]].glow > 127;
        parts[glows && plain == kOneSided ? kLamplit : plain].push_back(first + mesh.indices[i]);
      }
    }
  }
  for (const std::vector<std::uint32_t>& part : parts) {
    level.parts.push_back({level.indices.size(), part.size()});
    level.indices.insert(level.indices.end(), part.begin(), part.end());
  }
  return level;
}

/// `submit` is given the pixels to a unit. Null if it queues nothing.
std::shared_ptr<const Model> still_model(
    std::size_t levels, const std::function<void(float, render::MeshQueue&)>& submit) {
  constexpr std::array kPixels{60.0F, 16.0F, 4.0F};
  constexpr std::array kErrors{0.0F, 0.018F, 0.05F};
  Model model{.materials = {{}, {.two_sided = true}, {.glows = true}}};
  for (std::size_t level = 0; level < levels; ++level) {
    render::MeshQueue queue;
    submit(kPixels[level], queue);
    if (queue.batches().empty()) return nullptr;
    model.levels.push_back(flattened_level(queue));
    model.levels.back().error = kErrors[level];
  }
  render::measure_bounds(model);
  return std::make_shared<const Model>(std::move(model));
}

std::shared_ptr<const Model> model_of_building(const Catalog& catalog,
                                               render::BuildingDraw building) {
  const render::ModelLibrary library(catalog);
  return still_model(3, [&](float pixels, render::MeshQueue& queue) {
    building.pixels_per_unit = pixels;
    library.submit(building, queue);
  });
}

}  // namespace

std::shared_ptr<const Model> building_model(const Catalog& catalog, HomeStyleId style,
                                            EntityId id) {
  if (static_cast<std::size_t>(style) >= catalog.home_styles.size()) return nullptr;
  const HomeStyle& own = catalog.home_styles[static_cast<std::size_t>(style)];
  if (own.model) return own.model;
  const bool is_barracks = own.site == "barracks";
  return model_of_building(
      catalog,
      {.model = is_barracks ? render::BuildingModel::Barracks : render::BuildingModel::House,
       .nation = own.nation,
       .id = id,
       .style = style,
       .has_standard = is_barracks && render::blueprint_of(own) != nullptr});
}

glm::vec3 building_scale(const HomeStyle& style) {
  return render::world_scale(style);
}

std::shared_ptr<const Model> farm_model(const Catalog& catalog, NationId nation, EntityId id,
                                        float growth) {
  return model_of_building(catalog, {.model = render::BuildingModel::Farm,
                                     .nation = nation,
                                     .id = id,
                                     .growth = std::min(std::max(0.0F, growth), 1.0F)});
}

std::shared_ptr<const Model> panel_model(PropKind kind) {
  const render::MeshHandle panel =
      render::make_panel_assets({})->shaped.at(static_cast<std::size_t>(kind));
  return still_model(1, [&](float, render::MeshQueue& queue) { queue.add(panel, {}); });
}

glm::mat4x3 panel_transform(const Prop& prop) {
  const glm::vec3 down = prop.kind == PropKind::WashingLine ? glm::vec3(0, -1, 0) : prop.down;
  const glm::vec3 through = glm::cross(prop.across, down);
  return {prop.across, down, through / std::max(glm::length(through), 1e-12F), prop.origin};
}

std::shared_ptr<const Model> pile_model(std::string_view kind) {
  const render::ModelLibrary library{Catalog{}};
  return still_model(2, [&](float pixels, render::MeshQueue& queue) {
    library.submit(Pile{.kind = kind}, queue, pixels);
  });
}

std::shared_ptr<const Model> stook_model(const Stook& stook) {
  const render::ModelLibrary library{Catalog{}};
  Stook about_origin = stook;
  about_origin.position = glm::vec3(0.0F);
  return still_model(1,
                     [&](float, render::MeshQueue& queue) { library.submit(about_origin, queue); });
}

}  // namespace soi::ambient
