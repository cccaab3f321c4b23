#include "render/entity/model_meshes.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <glm/geometric.hpp>
#include <map>
#include <tuple>

#include "render/draw/occlusion.h"
#include "render/entity/nations.h"
#include "render/entity/parts/barracks.h"
#include "render/entity/parts/block.h"
#include "render/entity/parts/damage.h"
#include "render/entity/parts/farm_plan.h"
#include "render/entity/parts/house_plan.h"
#include "render/entity/parts/panels.h"
#include "render/entity/parts/ruin.h"
#include "render/entity/punic/punic.h"
#include "render/entity/roman/roman.h"
#include "render/entity/town/yards.h"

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

BuildingMeshes plan_building(const std::function<void(MeshBuilder&, Form)>& add, int variants,
                             const SolidWall& walls) {
  const auto levels = [&](Form form, decltype(add_damage)* add_wear = nullptr) {
    return lazy_levels({.add =
                            [=](MeshBuilder& builder, Detail detail) {
                              add(builder, {detail, form.variant, form.ruined});
                              if (add_wear != nullptr) add_wear(builder, walls, detail);
                            },
                        .scorched = form.ruined});
  };
  BuildingMeshes meshes{.damaged = levels({}, add_damage),
                        .dismantling = levels({}, add_dismantling),
                        .ruin = levels({.ruined = true})};
  for (int variant = 0; variant < variants; ++variant) {
    meshes.variants.push_back(levels({.variant = variant}));
  }
  return meshes;
}

Look look_of(const ambient::HomeStyle& style) {
  if (const Blueprint* blueprint = blueprint_of(style)) return blueprint->look;
  return is_ordinary_house(style) && model_name(style) == kPunicHouse ? Look::Punic : Look::Roman;
}

HouseMeshes plan_houses(const ambient::HomeStyle& local_style) {
  const bool ordinary = is_ordinary_house(local_style);
  const Blueprint* blueprint = blueprint_of(local_style);
  HouseMeshes meshes{
      look_of(local_style) == Look::Punic ? punic_architecture() : roman_architecture(),
      ordinary               ? kHouseScale
      : blueprint != nullptr ? glm::vec3(1.0F)
                             : world_scale(local_style)};
  const ambient::HomeStyle style = rescaled(local_style, meshes.scale);
  SolidWall& walls = meshes.architecture.house_walls;
  if (blueprint != nullptr) {
    // A site is known by its small things, and a town has few sites.
    constexpr float kSiteProminence = 1.5F;
    if (style.site != "home") meshes.prominence = kSiteProminence;
    walls = blueprint->walls;
    meshes.clutter_places = blueprint->clutter_places;
    meshes.building =
        plan_building([=](MeshBuilder& builder,
                          Form form) { blueprint->build(builder, style, blueprint->look, form); },
                      1, walls);
  } else {
    if (!ordinary) walls = block_walls(style);
    if (ordinary) meshes.clutter_places = meshes.architecture.clutter_places;
    const auto add_house = ordinary ? meshes.architecture.house : add_block;
    meshes.building =
        plan_building([=](MeshBuilder& builder, Form form) { add_house(builder, style, form); },
                      ordinary ? kHouseVariants : 1, walls);
  }
  std::erase_if(meshes.clutter_places,
                [&](const Placement& place) { return is_in_the_way(place, style.door); });
  return meshes;
}

/// Whether two houses differ in nothing that their meshes follow.
bool are_built_alike(const ambient::HomeStyle& one, const ambient::HomeStyle& other) {
  const auto anchors = [](const ambient::HomeStyle& style) {
    return std::tie(style.site, style.smoke, style.door, style.windows, style.cloth, style.washing,
                    style.size, style.scale, style.model);
  };
  return one.site == "home" && model_name(one) == model_name(other) &&
         anchors(one) == anchors(other);
}

/// One mesh serves every house that has that yard on that side.
class YardMeshes {
 public:
  std::optional<DetailLevels> of(const ambient::HomeStyle& style) {
    const YardModel add_yard = yard_model(style.yard);
    if (add_yard == nullptr) return std::nullopt;
    const Look look = look_of(style);
    const float side = style.plot.max.x < -style.plot.min.x ? -1.0F : 1.0F;
    const auto [entry, is_new] = made_.try_emplace({style.yard, look, side});
    if (!is_new) return entry->second;
    const auto add = [=](MeshBuilder& builder, Detail detail) {
      const auto beside =
          builder.place({.at = {side * kHouseHalfSize.x, 0.0F, 0.0F}, .scale = {side, 1.0F, 1.0F}});
      add_yard(builder, look, detail);
    };
    return entry->second =
               lazy_levels({.add = add, .occlusion_reach = 0.3F, .shadow_from = Detail::Middle});
  }

 private:
  std::map<std::tuple<std::string, Look, float>, DetailLevels> made_;
};

ambient::FieldStyle in_world_units(ambient::FieldStyle style) {
  for (glm::vec2* point :
       {&style.lanes[0].from, &style.lanes[0].to, &style.lanes[1].from, &style.lanes[1].to,
        &style.headland.from, &style.headland.to, &style.stook}) {
    *point *= style.scale;
  }
  style.lane_half_width *= style.scale;
  return style;
}

void plan_farms(NationMeshes& meshes, ambient::FieldStyle style) {
  style = in_world_units(std::move(style));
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
    const MeshSource& near = *meshes.crops[i].near;
    meshes.close_crops[i] = lazy_mesh({[=](MeshBuilder& builder, Detail detail) {
                                         add_crop(builder, style, stage, detail, true);
                                       },
                                       near.traits(), 0.0F},
                                      Detail::Near, near.shadow_caster().shared_from_this());
  }
}

NationMeshes plan_nation(const ambient::Catalog& catalog, std::size_t index) {
  const auto nation = static_cast<ambient::NationId>(index);
  NationMeshes meshes{catalog.nations[index].name == kPunicNation ? punic_architecture()
                                                                  : roman_architecture()};
  const auto field = static_cast<std::size_t>(field_style_of(catalog, nation));
  plan_farms(meshes, field < catalog.field_styles.size() ? catalog.field_styles[field]
                                                         : ambient::FieldStyle{});
  meshes.barracks =
      plan_building(meshes.architecture.barracks, 1, meshes.architecture.barracks_walls);
  return meshes;
}

}  // namespace

ModelMeshes::ModelMeshes(const ambient::Catalog& catalog) {
  for (std::size_t i = 0; i < catalog.nations.size(); ++i)
    nations.push_back(plan_nation(catalog, i));
  std::map<std::string_view, std::size_t> first_with_model;
  YardMeshes yards;
  for (const ambient::HomeStyle& style : catalog.home_styles) {
    const std::size_t first =
        first_with_model.emplace(model_name(style), houses.size()).first->second;
    const bool shared = first < houses.size() && are_built_alike(catalog.home_styles[first], style);
    houses.push_back(shared ? houses[first] : plan_houses(style));
    houses.back().yard = yards.of(style);
  }
  for (std::size_t i = 0; i < wares.size(); ++i) {
    wares[i] = lazy_levels(
        {.add = [i](MeshBuilder& builder,
                    Detail detail) { add_wares(builder, static_cast<Wares>(i), detail); },
         .traits = {.casts_shadow = false, .ambient = true},
         .occlusion_reach = 0.12F});
  }
  for (std::size_t i = 0; i < clutter.size(); ++i) {
    clutter[i] = lazy_levels(
        {.add = [i](MeshBuilder& builder,
                    Detail detail) { add_clutter(builder, static_cast<Clutter>(i), detail); },
         .occlusion_reach = 0.25F,
         .shadow_from = Detail::Near});
  }

  const MeshTraits dressing{.two_sided = true, .ambient = true};
  panels = make_panel_assets(catalog);
  sheaf = lazy_mesh({[](MeshBuilder& builder, Detail) { add_sheaf(builder); }, dressing, 0.0F},
                    Detail::Near, nullptr);
  flame = lazy_mesh(
      {[](MeshBuilder& builder, Detail) { add_flame(builder); }, {.casts_shadow = false}, 0.0F},
      Detail::Near, nullptr);
}

}  // namespace soi::render
