#include "render/backend/ground_field.h"

#include <algorithm>
#include <glm/common.hpp>
#include <limits>

#include "render/gl/program.h"

namespace soi::render::gl {
namespace {

constexpr int kAtlasTiles = 16;
constexpr int kLatticePoints = kGroundTileCells + 1;
constexpr int kAtlasSide = kAtlasTiles * kLatticePoints;
constexpr int kMostPages = 512;
constexpr float kEmptyPage = -1.0F;
static_assert(kAtlasTiles * kAtlasTiles == kMaxGroundTiles);

void upload_floats(Gl& gl, glm::ivec2 corner, int side, const float* values) {
  gl.glTexSubImage2D(GL_TEXTURE_2D, 0, corner.x, corner.y, side, side, GL_RED, GL_FLOAT, values);
}

void upload_fog_texels(Gl& gl, glm::ivec2 size, const std::uint8_t* texels) {
  gl.glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
  gl.glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, size.x, size.y, 0, GL_RED, GL_UNSIGNED_BYTE, texels);
  gl.glPixelStorei(GL_UNPACK_ALIGNMENT, 4);
}

}  // namespace

GroundField::GroundField(Gl& gl) : gl_(gl) {
  heights_.setFormat(QOpenGLTexture::R32F);
  heights_.setSize(kAtlasSide, kAtlasSide + kMostPages);
  heights_.allocateStorage(QOpenGLTexture::Red, QOpenGLTexture::Float32);
  heights_.setMinMagFilters(QOpenGLTexture::Nearest, QOpenGLTexture::Nearest);
  fog_.setMinMagFilters(QOpenGLTexture::Linear, QOpenGLTexture::Linear);
  fog_.setWrapMode(QOpenGLTexture::ClampToEdge);
  gl_.glGenBuffers(1, &block_);
}

GroundField::~GroundField() {
  gl_.glDeleteBuffers(1, &block_);
}

void GroundField::update(const GroundPlan& plan) {
  ++frame_;
  heights_.bind();
  if (admit(plan) || frame_ == 1) upload_pages(plan);
  upload_fog(plan.layers != nullptr ? plan.layers->fog() : nullptr);

  const std::array<glm::vec4, 2> block{page_map_, fog_map_};
  gl_.glBindBufferBase(GL_UNIFORM_BUFFER, kGroundBlockBinding, block_);
  gl_.glBufferData(GL_UNIFORM_BUFFER, sizeof(block), block.data(), GL_STREAM_DRAW);
  bind_texture(gl_, kGroundHeightUnit, GL_TEXTURE_2D, heights_.textureId());
  bind_texture(gl_, kFogUnit, GL_TEXTURE_2D, fog_.textureId());
}

bool GroundField::admit(const GroundPlan& plan) {
  bool changed = berths_.size() != plan.tiles.size();
  berths_.clear();
  for (const GroundPlan::Entry& entry : plan.tiles) {
    const auto found = std::find_if(
        residents_.begin(), residents_.end(),
        [&](const Resident& resident) { return is_same_tile(resident.tile, entry.tile); });
    berths_.push_back(static_cast<std::size_t>(found - residents_.begin()));
    changed = changed || found == residents_.end() || found->last_frame + 1 != frame_;
    if (found != residents_.end()) found->last_frame = frame_;
  }
  for (std::size_t i = 0; i < berths_.size(); ++i) {
    if (berths_[i] < residents_.size()) continue;
    const auto oldest = std::min_element(
        residents_.begin(), residents_.end(),
        [](const Resident& a, const Resident& b) { return a.last_frame < b.last_frame; });
    *oldest = {plan.tiles[i].tile, frame_};
    const int berth = static_cast<int>(oldest - residents_.begin());
    berths_[i] = static_cast<std::size_t>(berth);
    upload_floats(gl_, glm::ivec2(berth % kAtlasTiles, berth / kAtlasTiles) * kLatticePoints,
                  kLatticePoints, plan.tiles[i].tile->heights().data());
  }
  return changed;
}

/// A page is as large as the finest tile. A rim of empty ones catches every point outside.
void GroundField::upload_pages(const GroundPlan& plan) {
  constexpr float kHuge = std::numeric_limits<float>::max();
  glm::vec2 low{plan.tiles.empty() ? 0.0F : kHuge};
  glm::vec2 high = -low;
  float page_size = kHuge;
  for (const GroundPlan::Entry& entry : plan.tiles) {
    const GroundTileKey key = entry.tile->key();
    low = glm::min(low, key.corner());
    high = glm::max(high, key.corner() + key.size());
    page_size = std::min(page_size, key.size());
  }
  const float extent = std::max(high.x - low.x, high.y - low.y);
  while (extent / page_size > kMostPages - 3) page_size *= 2.0F;
  const int side = static_cast<int>(extent / page_size) + 3;
  const glm::vec2 first = glm::floor(low / page_size) - 1.0F;

  std::vector<float> pages(static_cast<std::size_t>(side * side), kEmptyPage);
  for (std::size_t i = 0; i < plan.tiles.size(); ++i) {
    const GroundTileKey key = plan.tiles[i].tile->key();
    const glm::ivec2 corner(glm::floor(key.corner() / page_size) - first);
    const int across = static_cast<int>(key.size() / page_size);
    const auto page =
        static_cast<float>(berths_[i] + kMaxGroundTiles * static_cast<std::size_t>(key.level));
    for (int row = corner.y; row < corner.y + across; ++row) {
      std::fill_n(pages.begin() + row * side + corner.x, across, page);
    }
  }
  upload_floats(gl_, {0, kAtlasSide}, side, pages.data());
  page_map_ = {first, 1.0F / page_size, static_cast<float>(side - 1)};
}

void GroundField::upload_fog(std::shared_ptr<const FogPicture> picture) {
  if (picture == fog_picture_ && frame_ > 1) return;
  fog_picture_ = std::move(picture);
  fog_.bind();
  if (!fog_picture_) {
    constexpr std::uint8_t kVisible = 255;
    upload_fog_texels(gl_, {1, 1}, &kVisible);
    return;
  }
  upload_fog_texels(gl_, fog_picture_->size, fog_picture_->texels.data());
  fog_map_ = {fog_picture_->corner,
              1.0F / (glm::vec2(fog_picture_->size) * fog_picture_->texel_size)};
}

}  // namespace soi::render::gl
