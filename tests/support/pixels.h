#pragma once

// Drawing through the real backend, and comparing what it drew.

#include <gtest/gtest.h>

#include <QImage>
#include <algorithm>
#include <cmath>
#include <glm/vec2.hpp>
#include <memory>

#include "render/backend/backend.h"
#include "render/backend/headless_context.h"
#include "render/draw/frame_plan.h"

namespace soi::test {

/// Opens GL when a test first asks for it and closes it after that suite, so that other suites run
/// with none, or with their own.
class SuiteGl final : public testing::EmptyTestEventListener {
 public:
  render::gl::Backend& backend() {
    if (!context_) context_ = std::make_unique<render::gl::HeadlessContext>();
    if (!backend_) backend_ = std::make_unique<render::gl::Backend>();
    return *backend_;
  }
  void OnTestSuiteEnd(const testing::TestSuite& /*suite*/) override {
    backend_.reset();
    context_.reset();
  }

 private:
  std::unique_ptr<render::gl::HeadlessContext> context_;
  std::unique_ptr<render::gl::Backend> backend_;
};

inline SuiteGl* const kSuiteGl = [] {
  auto* listener = new SuiteGl;  // GoogleTest owns it.
  testing::UnitTest::GetInstance()->listeners().Append(listener);
  return listener;
}();

inline render::gl::Backend& gl_backend() {
  return kSuiteGl->backend();
}

inline QImage picture_of(const render::FramePlan& plan) {
  gl_backend().draw(plan);
  return gl_backend().read_back();
}

/// 0-255, as displayed.
inline float luma_of(QRgb pixel) {
  return static_cast<float>(0.3 * qRed(pixel) + 0.59 * qGreen(pixel) + 0.11 * qBlue(pixel));
}

inline QRgb pixel_at(const QImage& picture, const render::View& view, glm::vec3 point) {
  const glm::ivec2 at(view.to_screen(point));
  EXPECT_TRUE(picture.valid(at.x, at.y)) << "the point is not in the picture";
  return picture.pixel(at.x, at.y);
}

/// The pixels in which two pictures differ.
struct PixelChange {
  int count = 0;
  int largest = 0;  ///< Of any channel, 0-255.
  glm::vec2 middle{0.0F};
};

/// Within `area`, or everywhere without one.
inline PixelChange change_between(const QImage& before, const QImage& after, int tolerance = 0,
                                  QRect area = {}) {
  EXPECT_EQ(before.size(), after.size());
  area = (area.isNull() ? before.rect() : area) & before.rect() & after.rect();
  PixelChange change;
  for (int y = area.top(); y <= area.bottom(); ++y) {
    for (int x = area.left(); x <= area.right(); ++x) {
      const QRgb a = before.pixel(x, y);
      const QRgb b = after.pixel(x, y);
      const int step = std::max({std::abs(qRed(a) - qRed(b)), std::abs(qGreen(a) - qGreen(b)),
                                 std::abs(qBlue(a) - qBlue(b))});
      change.largest = std::max(change.largest, step);
      if (step <= tolerance) continue;
      ++change.count;
      change.middle += glm::vec2(x, y);
    }
  }
  change.middle /= static_cast<float>(std::max(change.count, 1));
  return change;
}

/// The square of the picture that reaches `radius` world units from a point.
inline QRect area_around(const render::View& view, glm::vec3 point, float radius) {
  const glm::ivec2 at(view.to_screen(point));
  const int reach = static_cast<int>(std::ceil(radius * view.pixels_per_unit(point)));
  return {at.x - reach, at.y - reach, 2 * reach + 1, 2 * reach + 1};
}

}  // namespace soi::test
