#include "render/entity/model_meshes.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <glm/geometric.hpp>

#include "render/draw/occlusion.h"
#include "render/entity/nations.h"
#include "render/entity/parts/barracks.h"
#include "render/entity/parts/block.h"
#include "render/entity/parts/farm_plan.h"
#include "render/entity/parts/house_plan.h"
#include "render/entity/parts/panels.h"
#include "render/entity/parts/ruin.h"
#include "render/entity/punic/punic.h"
#include "render/entity/roman/roman.h"

namespace soi::render {
namespace {

struct MeshRecipe {
  std::function<void(MeshBuilder&, Detail)> add{};
  MeshTraits traits{};
  float occlusion_reach = 0.8F;  ///< 0: the model paints its own.
  bool scorched = false;
  Detail shadow_from = Detail::Far;  ///< With less detail, its shadow would be a pixel wide.
};

MeshHandle lazy_mesh(const MeshRecipe& recipe, Detail detail, const MeshHandle& shadow) {
  const auto build = [recipe, detail] {
    MeshBuilder builder;
    recipe.add(builder, detail);
    if (recipe.scorched) scorch(builder.since(0), 0.68F);
    Mesh mesh = builder.take();
    if (recipe.occlusion_reach > 0.0F && detail != Detail::Shadow) {
      // The fewer the vertices, the further each one's darkness spreads.
      const float strength = detail == Detail::Near ? 0.9F : detail == Detail::Middle ? 0.7F : 0.4F;
      bake_occlusion(mesh, {recipe.occlusion_reach, strength});
    }
    return mesh;
  };
  MeshTraits traits = recipe.traits;
  if (detail < recipe.shadow_from) traits.casts_shadow = false;
  return std::make_shared<MeshSource>(build, traits, shadow);
}

DetailLevels lazy_levels(const MeshRecipe& recipe) {
  const MeshHandle shadow = lazy_mesh(recipe, Detail::Shadow, nullptr);

  return {lazy_mesh(recipe, Detail::Far, nullptr), lazy_mesh(recipe, Detail::Middle, shadow),
          lazy_mesh(recipe, Detail::Near, shadow)};
}

bool is_in_the_way(const Placement& clutter, const ambient::Doorway& door) {
  const float yaw = std::atan2(door.outward.x, door.outward.z);
  const glm::vec3 offset = clutter.at - door.threshold;
  const float ahead = offset.x * std::sin(yaw) + offset.z * std::cos(yaw);
  const float aside = offset.x * std::cos(yaw) - offset.z * std::sin(yaw);
  return ahead > 0.0F && std::abs(aside) < door.width / 2.0F + kClutterHalfSize.x;
}

HouseMeshes plan_houses(const ambient::HomeStyle& local_style) {
  const bool modelled = is_modelled(local_style);
  HouseMeshes meshes{
      modelled && local_style.name == kPunicHouse ? punic_architecture() : roman_architecture(),
      modelled ? kHouseScale : world_scale(local_style)};
  const ambient::HomeStyle style = rescaled(local_style, meshes.scale);
  const auto add_house = modelled ? meshes.architecture.house : add_block;
  const auto levels = [&](int variant, bool ruined) {
    return lazy_levels({.add =
                            [=](MeshBuilder& builder, Detail detail) {
                              add_house(builder, style, {detail, variant, ruined});
                            },
                        .scorched = ruined});
  };
  for (int variant = 0; variant < (modelled ? kHouseVariants : 1); ++variant) {
    meshes.variants.push_back(levels(variant, false));
  }
  meshes.ruin = levels(0, true);
  if (!modelled) meshes.architecture.house_walls = block_walls(style);
  if (modelled) meshes.clutter_places = meshes.architecture.clutter_places;
  std::erase_if(meshes.clutter_places,
                [&](const Placement& place) { return is_in_the_way(place, style.door); });
  return meshes;
}

void plan_farms(NationMeshes& meshes, ambient::FieldStyle style) {
  style.soil_height = std::clamp(style.soil_height, -5.0F, 5.0F);
  meshes.soil_height = style.soil_height;
  const auto add_farm = meshes.architecture.farm;
  for (std::size_t i = 0; i < meshes.farms.size(); ++i) {
    for (const bool ruined : {false, true}) {
      (ruined ? meshes.farm_ruins : meshes.farms)[i] =
          lazy_levels({.add =
                           [=](MeshBuilder& builder, Detail detail) {
                             add_farm(builder, style, {detail, static_cast<int>(i), ruined});
                           },
                       .traits = {.draped = true},
                       .scorched = ruined,
                       .shadow_from = Detail::Middle});
    }
  }
  for (std::size_t i = 0; i < meshes.crops.size(); ++i) {
    const auto stage = static_cast<CropStage>(i);
    meshes.crops[i] = lazy_levels(
        {.add = [=](MeshBuilder& builder,
                    Detail detail) { add_crop(builder, style, stage, detail); },
         .traits = {.casts_shadow = stage >= CropStage::Stalks, .two_sided = true, .draped = true},
         .occlusion_reach = 0.0F,
         .shadow_from = Detail::Middle});
  }
}

NationMeshes plan_nation(const ambient::Catalog& catalog, std::size_t index) {
  const auto nation = static_cast<ambient::NationId>(index);
  NationMeshes meshes{catalog.nations[index].name == kPunicNation ? punic_architecture()
                                                                  : roman_architecture()};
  const auto field = static_cast<std::size_t>(field_style_of(catalog, nation));
  plan_farms(meshes, field < catalog.field_styles.size() ? catalog.field_styles[field]
                                                         : ambient::FieldStyle{});
  const auto add_barracks = meshes.architecture.barracks;
  for (const bool ruined : {false, true}) {
    (ruined ? meshes.barracks_ruin : meshes.barracks) =
        lazy_levels({.add =
                         [=](MeshBuilder& builder, Detail detail) {
                           add_barracks(builder, {detail, 0, ruined});
                         },
                     .scorched = ruined});
  }
  return meshes;
}

}  // namespace

ModelMeshes::ModelMeshes(const ambient::Catalog& catalog) {
  for (std::size_t i = 0; i < catalog.nations.size(); ++i)
    nations.push_back(plan_nation(catalog, i));
  for (const ambient::HomeStyle& style : catalog.home_styles) houses.push_back(plan_houses(style));
  for (std::size_t i = 0; i < clutter.size(); ++i) {
    clutter[i] = lazy_levels(
        {.add = [i](MeshBuilder& builder,
                    Detail detail) { add_clutter(builder, static_cast<Clutter>(i), detail); },
         .occlusion_reach = 0.25F,
         .shadow_from = Detail::Near});
  }

  const MeshTraits dressing{.two_sided = true, .ambient = true};
  plain_panel = std::make_shared<MeshSource>(
      build_plain_panel, MeshTraits{.casts_shadow = false, .two_sided = true, .ambient = true});
  const auto outline = std::make_shared<MeshSource>(build_plain_panel, dressing);
  using Kind = ambient::PropKind;
  for (const Kind kind :
       {Kind::ShutterLeaf, Kind::ClothUpper, Kind::ClothTail, Kind::Washing, Kind::WashingLine}) {
    MeshTraits traits = dressing;
    traits.casts_shadow = kind != Kind::WashingLine;
    panels.push_back(
        std::make_shared<MeshSource>([kind] { return build_panel(kind); }, traits, outline));
  }
  sheaf = lazy_mesh({[](MeshBuilder& builder, Detail) { add_sheaf(builder); }, dressing, 0.0F},
                    Detail::Near, nullptr);
  flame = lazy_mesh(
      {[](MeshBuilder& builder, Detail) { add_flame(builder); }, {.casts_shadow = false}, 0.0F},
      Detail::Near, nullptr);
}

}  // namespace soi::render
