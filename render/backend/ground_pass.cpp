#include "render/backend/ground_pass.h"

#include <cstddef>
#include <glm/common.hpp>

namespace soi::render::gl {
namespace {

struct PaintedVertex {
  glm::vec3 position{0.0F};
  glm::vec3 normal{0.0F};
  glm::vec4 paint{0.0F};
};

Layout painted_vertex_layout() {
  using Type = Attribute::Type;
  return {sizeof(PaintedVertex),
          {{0, 3, Type::Float, offsetof(PaintedVertex, position)},
           {1, 3, Type::Float, offsetof(PaintedVertex, normal)},
           {2, 4, Type::Float, offsetof(PaintedVertex, paint)}}};
}

}  // namespace

GroundPass::GroundPass(Gl& gl)
    : gl_(gl),
      program_(gl, {"ground.vert", "ground.frag"}),
      program_with_water_(gl, {"ground.vert", "ground.frag", {"WATER"}}),
      field_(gl) {
  paint_.setFormat(QOpenGLTexture::RGBA8_UNorm);
  paint_.setSize(kGroundPaintSize, kGroundPaintSize);
  paint_.setLayers(static_cast<int>(kMaxGroundTiles));
  paint_.allocateStorage(QOpenGLTexture::RGBA, QOpenGLTexture::UInt8);
  paint_.setMinMagFilters(QOpenGLTexture::Linear, QOpenGLTexture::Linear);
  paint_.setWrapMode(QOpenGLTexture::ClampToEdge);
}

void GroundPass::prepare(PassFrame& frame) {
  const GroundPlan& plan = frame.plan.ground;
  field_.update(plan);
  frame.features.fog_of_war = field_.has_fog();
  if (plan.layers != nullptr && !grain_.isStorageAllocated())
    upload_grain(plan.layers->bake_grain());

  // Painting one tile a frame before it comes into view spares a pan from painting a row at once.
  bool painted_ahead = false;
  std::vector<DrawnTile> drawn;
  for (std::size_t i = 0; i < plan.tiles.size(); ++i) {
    DrawnTile tile{plan.tiles[i].tile, field_.berths()[i]};
    if (plan.tiles[i].drawn) {
      drawn.push_back(std::move(tile));
    } else if (!painted_ahead) {
      painted_ahead = upload_paint(tile);
    }
  }
  if (drawn == drawn_) return;
  drawn_ = std::move(drawn);
  for (const DrawnTile& tile : drawn_) upload_paint(tile);
  join_meshes();
}

/// One mip level to a pixel costs half as much as two. The shader hides where the level changes.
void GroundPass::upload_grain(const GroundGrain& grain) {
  grain_.setFormat(QOpenGLTexture::RGBA8_UNorm);
  grain_.setSize(grain.size, grain.size);
  grain_.setMipLevels(grain_.maximumMipLevels());
  grain_.allocateStorage(QOpenGLTexture::RGBA, QOpenGLTexture::UInt8);
  grain_.setData(QOpenGLTexture::RGBA, QOpenGLTexture::UInt8, grain.texels.data());
  grain_.setMinMagFilters(QOpenGLTexture::LinearMipMapNearest, QOpenGLTexture::Linear);
  grain_.setWrapMode(QOpenGLTexture::Repeat);
  grain_span_ = grain.span;
}

bool GroundPass::upload_paint(const DrawnTile& drawn) {
  if (is_same_tile(painted_[drawn.berth], drawn.tile)) return false;
  painted_[drawn.berth] = drawn.tile;
  paint_.setData(0, static_cast<int>(drawn.berth), QOpenGLTexture::RGBA, QOpenGLTexture::UInt8,
                 drawn.tile->paint().data());
  return true;
}

/// Skirts come last, when the depth test throws nearly all of them away unshaded.
void GroundPass::join_meshes() {
  std::vector<PaintedVertex> vertices;
  std::vector<std::uint32_t> indices;
  std::vector<std::uint32_t> skirts;
  has_water_ = false;
  for (const DrawnTile& drawn : drawn_) {
    const GroundMesh& mesh = drawn.tile->mesh();
    const GroundTileKey key = drawn.tile->key();
    const auto first = static_cast<std::uint32_t>(vertices.size());
    for (const GroundVertex& vertex : mesh.vertices) {
      const glm::vec2 share =
          (glm::vec2(vertex.position.x, vertex.position.z) - key.corner()) / key.size();
      const glm::vec2 uv =
          (share * (kGroundPaintSize - 1.0F) + 0.5F) / static_cast<float>(kGroundPaintSize);
      vertices.push_back(
          {vertex.position, vertex.normal, {uv, static_cast<float>(drawn.berth), vertex.depth}});
      has_water_ = has_water_ || vertex.depth > -0.15F;
    }
    for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
      (i < mesh.surface_indices ? indices : skirts).push_back(first + mesh.indices[i]);
    }
  }
  indices.insert(indices.end(), skirts.begin(), skirts.end());
  geometry_.reset();
  if (!indices.empty())
    geometry_.emplace(gl_, painted_vertex_layout(), bytes_of(vertices), indices);
}

void GroundPass::draw_opaque(PassFrame& frame) {
  if (!geometry_) return;
  Shader& program = (has_water_ ? program_with_water_ : program_).use(frame.features);
  GLuint unit = kFirstPassUnit;
  for (const auto& [name, texture] : {std::pair{"u_paint", &paint_}, {"u_grain", &grain_}}) {
    bind_texture(gl_, unit, texture->target(), texture->textureId());
    program.set(name, static_cast<GLint>(unit++));
  }
  // Texture coordinates stay small, and so stay exact, however far out the camera is.
  const glm::vec3 origin = glm::round(frame.plan.view.pose.center / grain_span_) * grain_span_;
  program.set("u_grain_map", glm::vec3(origin.x, origin.z, 1.0F / grain_span_));
  frame.draw({.geometry = &*geometry_});
}

}  // namespace soi::render::gl
