#include "render/entity/parts/panels.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <glm/geometric.hpp>

#include "render/draw/shapes.h"
#include "render/entity/parts/detail.h"
#include "render/entity/parts/materials.h"

namespace soi::render {
namespace {

constexpr float kLineRadius = 0.007F;

// Louvres between two stiles. The gaps between them let the lamp through.
void add_shutter_leaf(MeshBuilder& builder) {
  constexpr int kSlats = 5;
  const Material wood{rgb(0xffffff), Surface::Wood, TintSlot::Paint};
  for (const float x : {0.0F, 0.8F}) {
    add_beam(builder.use(wood), {x + 0.09F, 0.0F, 0.0F}, {x + 0.09F, 1.0F, 0.0F}, {0.18F, 0.024F});
  }
  spread_evenly(kSlats, [&](int slat, float share) {
    const std::size_t first = builder.mark();
    builder.use(wood.shaded(slat % 2 == 0 ? 0.97F : 0.9F))
        .quad({0.18F, share * 0.835F, 0.0F}, {0.62F, 0, 0}, {0, 0.165F, 0});
    for (Vertex& vertex : builder.since(first).first(2)) vertex.color.a = 150;
    for (Vertex& vertex : builder.since(first).first(2)) stain(vertex, glm::vec3(0.0F), 0.25F);
  });
}

/// A hanging length of cloth. Its folds deepen from the top edge to the bottom one.
struct Drape {
  int columns = 4;
  float folds = 1.0F;
  glm::vec2 depths{0.0F};
  float scallop = 0.0F;  ///< How far the bottom corners are lifted.
  glm::vec2 glow{0.0F};  ///< The lamplight that comes through, at the top and at the bottom.
};

void add_drape(MeshBuilder& builder, const Drape& drape, glm::vec2 span, const Material& cloth) {
  const auto first = static_cast<std::uint32_t>(builder.mark());
  spread_evenly(drape.columns + 1, [&](int column, float x) {
    const float wave = 2.0F * kHalfTurn * drape.folds * x;
    for (const float y : {span.x, span.y}) {
      const float depth = std::lerp(drape.depths.x, drape.depths.y, y);
      const float lift = drape.scallop * y * y * (1.0F - std::sin(x * kHalfTurn));
      // Folds are shaded in the colour too, so that they show where no sun falls.
      Material fold = cloth.shaded(1.0F - 3.0F * depth * (1.0F + std::cos(wave)));
      fold.glow = std::lerp(drape.glow.x, drape.glow.y, y) * (1.0F - 0.45F * std::cos(wave));
      builder.use(fold);
      builder.vertex({x, y - lift, depth * std::sin(wave)},
                     {-4.0F * depth * std::cos(wave), 0.0F, 1.0F}, {x * 0.25F, y * 0.4F});
    }
    if (column == 0) return;
    const std::uint32_t corner = first + 2 * static_cast<std::uint32_t>(column - 1);
    builder.triangle(corner, corner + 2, corner + 3);
    builder.triangle(corner, corner + 3, corner + 1);
  });
}

void add_cloth_tail(MeshBuilder& builder) {
  const Drape tail{4, 1.0F, {0.016F, 0.024F}, 0.12F, {0.25F, 0.42F}};
  add_drape(builder, tail, {0.0F, 0.66F}, materials::kDyedCloth);
  add_drape(builder, tail, {0.66F, 0.82F}, materials::kLinen);
  add_drape(builder, tail, {0.82F, 1.0F}, materials::kDyedCloth);
}

void add_washing_piece(MeshBuilder& builder) {
  const Drape piece{6, 1.5F, {0.002F, 0.026F}, -0.04F};
  add_drape(builder, piece, {0.0F, 0.8F}, materials::kDyedCloth);
  add_drape(builder, piece, {0.8F, 0.87F}, materials::kDyedCloth.shaded(0.72F));
  add_drape(builder, piece, {0.87F, 0.96F}, materials::kDyedCloth);
}

Mesh build_panel(ambient::PropKind kind) {
  MeshBuilder builder;
  switch (kind) {
    case ambient::PropKind::ShutterLeaf:
      add_shutter_leaf(builder);
      break;
    case ambient::PropKind::ClothUpper:
      add_drape(builder, {4, 1.0F, {0.008F, 0.016F}, 0.0F, {0.09F, 0.25F}}, {0.0F, 1.0F},
                materials::kDyedCloth);
      break;
    case ambient::PropKind::ClothTail:
      add_cloth_tail(builder);
      break;
    case ambient::PropKind::Washing:
      add_washing_piece(builder);
      break;
    case ambient::PropKind::WashingLine:
      add_tube(builder.use(materials::kDyedCloth),
               {{{0, 0, 0}, {1, 0, 0}}, kLineRadius, -1.0F, 3, false});
      break;
  }
  return builder.take();
}

Mesh build_plain_panel() {
  MeshBuilder builder;
  Material cloth = materials::kDyedCloth.shaded(0.92F);
  cloth.glow = 0.25F;
  builder.use(cloth).quad({0.0F, 0.0F, 0.0F}, {1, 0, 0}, {0, 1, 0});
  return builder.take();
}

PanelAnchors anchors_of(const ambient::HomeStyle& style) {
  PanelAnchors anchors{
      .cloth = {{style.cloth.from, style.cloth.drop}, {style.cloth.to, 0.0F}},
      .washing = {{style.washing.from, style.washing.drop}, {style.washing.to, 0.0F}},
      .cloth_color_at_door = {style.cloth.color, style.cloth.cloth_at_door ? 1.0F : 0.0F}};
  for (std::size_t i = 0; i < std::min(style.windows.size(), anchors.windows.size()); ++i) {
    const ambient::Window& window = style.windows[i];
    anchors.windows[i] = {{window.center, window.width}, {window.outward, window.height}};
  }
  return anchors;
}

}  // namespace

std::shared_ptr<const PanelAssets> make_panel_assets(const ambient::Catalog& catalog) {
  constexpr MeshTraits kTraits{.two_sided = true, .ambient = true};
  PanelAssets assets{.plain = std::make_shared<MeshSource>(build_plain_panel, kTraits)};
  for (std::size_t kind = 0; kind < assets.shaped.size(); ++kind) {
    assets.shaped[kind] = std::make_shared<MeshSource>(
        [kind] { return build_panel(static_cast<ambient::PropKind>(kind)); }, kTraits);
  }
  for (const ambient::HomeStyle& style : catalog.home_styles)
    assets.anchors.push_back(anchors_of(style));
  return std::make_shared<const PanelAssets>(std::move(assets));
}

}  // namespace soi::render
