#include "render/backend/render_target.h"

#include <string>

namespace soi::render::gl {
namespace {

constexpr int kSamples = 4;
/// Beyond 4K a pixel's edge cannot be seen, and the samples would take gigabytes.
constexpr long kMostMultisampledPixels = 4096L * 2304L;

}  // namespace

void RenderTarget::resize(glm::ivec2 size) {
  if (size == size_) return;
  size_ = {0, 0};
  scene_.reset();
  resolved_.reset();
  QOpenGLFramebufferObjectFormat format;
  format.setAttachment(QOpenGLFramebufferObject::Depth);
  format.setSamples(long{size.x} * size.y <= kMostMultisampledPixels ? kSamples : 0);
  scene_ = std::make_unique<QOpenGLFramebufferObject>(size.x, size.y, format);
  resolved_ = std::make_unique<QOpenGLFramebufferObject>(size.x, size.y);
  if (!scene_->isValid() || !resolved_->isValid()) {
    throw GlError("cannot draw: the driver refuses a picture of " + std::to_string(size.x) + "x" +
                  std::to_string(size.y));
  }
  size_ = size;
}

void RenderTarget::begin(glm::vec3 clear_color) {
  gl_.glBindFramebuffer(GL_FRAMEBUFFER, scene_->handle());
  gl_.glViewport(0, 0, size_.x, size_.y);
  gl_.glClearColor(clear_color.r, clear_color.g, clear_color.b, 1.0F);
  gl_.glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

void RenderTarget::resolve() {
  blit(scene_->handle(), resolved_->handle(), size_);
}

QImage RenderTarget::read_back() {
  if (size_.x == 0) return {};
  QImage image = resolved_->toImage();
  if (image.isNull()) throw GlError("cannot draw: no memory for the picture");
  return std::move(image).convertToFormat(QImage::Format_RGB32);
}

void RenderTarget::present(GLuint framebuffer, glm::ivec2 size) {
  if (size_.x != 0) blit(resolved_->handle(), framebuffer, size);
}

void RenderTarget::blit(GLuint from, GLuint to, glm::ivec2 to_size) {
  gl_.glBindFramebuffer(GL_READ_FRAMEBUFFER, from);
  gl_.glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
  gl_.glBlitFramebuffer(0, 0, size_.x, size_.y, 0, 0, to_size.x, to_size.y, GL_COLOR_BUFFER_BIT,
                        to_size == size_ ? GL_NEAREST : GL_LINEAR);
  gl_.glBindFramebuffer(GL_FRAMEBUFFER, to);
}

}  // namespace soi::render::gl
