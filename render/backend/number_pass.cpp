#include "render/backend/number_pass.h"

#include <QFontMetrics>
#include <QImage>
#include <QPainter>
#include <QPainterPath>
#include <algorithm>
#include <cstddef>
#include <glm/common.hpp>

#include "render/gl/shapes.h"

namespace soi::render::gl {
namespace {

/// As number.vert reads it.
struct NumberLabel {
  glm::vec4 cell{0.0F};
  glm::vec2 corner{0.0F};
  float alpha = 0.0F;
};

constexpr int kLargestAtlasSide = 4096;

}  // namespace

NumberPass::NumberPass(Gl& gl)
    : program_(gl, {"number.vert", "number.frag"}),
      quad_(make_quad(gl)),
      labels_(gl, {sizeof(NumberLabel),
                   {{1, 4, Attribute::Type::Float, offsetof(NumberLabel, cell)},
                    {2, 3, Attribute::Type::Float, offsetof(NumberLabel, corner)}}}) {}

void NumberPass::paint_atlas(const std::vector<FloatingNumber>& numbers, int font_pixels) {
  font_pixels_ = font_pixels;
  QFont font("DejaVu Sans");
  font.setPixelSize(font_pixels);
  font.setBold(true);
  const QFontMetrics metrics(font);
  const int margin = font_pixels / 4 + 1;

  cells_.clear();
  QPainterPath letters;
  letters.setFillRule(Qt::WindingFill);
  glm::ivec2 size{1, 0};
  for (const FloatingNumber& number : numbers) {
    const QString text = QString::fromStdString(number.text);
    const glm::ivec2 cell =
        glm::ivec2(metrics.horizontalAdvance(text), metrics.height()) + 2 * margin;
    if (!cells_.try_emplace(number.text, 0, size.y, cell.x, cell.y).second) continue;
    letters.addText(margin, size.y + margin + metrics.ascent(), font, text);
    size = {std::max(size.x, cell.x), size.y + cell.y};
  }

  size = glm::min(size, kLargestAtlasSide);
  QImage image(size.x, size.y, QImage::Format_RGBA8888_Premultiplied);
  image.fill(Qt::transparent);
  QPainter painter(&image);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.strokePath(letters, QPen(QColor(48, 28, 12), 0.24 * font_pixels, Qt::SolidLine,
                                   Qt::RoundCap, Qt::RoundJoin));
  painter.fillPath(letters, QColor(255, 228, 140));
  painter.end();

  atlas_.destroy();
  atlas_.setFormat(QOpenGLTexture::RGBA8_UNorm);
  atlas_.setSize(size.x, size.y);
  atlas_.allocateStorage();
  atlas_.setData(QOpenGLTexture::RGBA, QOpenGLTexture::UInt8, image.constBits());
  atlas_.setMinMagFilters(QOpenGLTexture::Linear, QOpenGLTexture::Linear);
  atlas_.setWrapMode(QOpenGLTexture::ClampToEdge);
}

void NumberPass::draw_blended(PassFrame& frame) {
  const std::vector<FloatingNumber>& numbers = frame.plan.numbers;
  if (numbers.empty()) return;
  const View& view = frame.plan.view;
  const int font_pixels = std::clamp(view.size.y / 36, 11, 128);
  const auto painted = [&](const FloatingNumber& number) { return cells_.contains(number.text); };
  if (font_pixels != font_pixels_ || !std::all_of(numbers.begin(), numbers.end(), painted)) {
    paint_atlas(numbers, font_pixels);
  }

  std::vector<NumberLabel> labels;
  for (const FloatingNumber& number : numbers) {
    const glm::vec3 at = view.to_screen(number.position);
    if (at.z < view.near_plane) continue;
    const glm::vec4 cell = cells_.at(number.text);
    labels.push_back({cell, {std::round(at.x - 0.5F * cell.z), at.y - cell.w}, number.alpha});
  }
  labels_.upload(bytes_of(labels));

  const ScopedCapability over_everything(frame.gl, GL_DEPTH_TEST, false);
  const ScopedPremultipliedAlpha premultiplied(frame.gl);
  bind_texture(frame.gl, kFirstPassUnit, GL_TEXTURE_2D, atlas_.textureId());
  program_.use().set("u_atlas", GLint{kFirstPassUnit});
  frame.draw({.geometry = &quad_, .instances = &labels_, .instance_count = labels.size()});
}

}  // namespace soi::render::gl
