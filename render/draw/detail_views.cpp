#include "render/draw/detail_views.h"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace soi::render {
namespace {

// In the measure of difference().
constexpr float kSlack = 0.1F;
constexpr float kJumpInOneFrame = 1.0F;

/// A camera at rest is caught up with, so that a still picture owes nothing to the way there.
constexpr float kDissolvesOfRest = 1.5F;

/// About the share by which things near the focus differ in size between two views.
float difference(const View& a, const View& b) {
  const auto focal_pixels = [](const View& view) {
    return static_cast<float>(view.size.y) * view.projection[1][1];
  };
  return glm::distance(a.eye, b.eye) / std::min(a.pose.distance, b.pose.distance) +
         std::abs(std::log(focal_pixels(a) / focal_pixels(b)));
}

}  // namespace

DetailViews DetailViews::scaled(float share) const {
  DetailViews copy = *this;
  for (View* view : {&copy.now, &copy.earlier}) {
    *view = View(view->pose, glm::max(glm::ivec2(glm::round(glm::vec2(view->size) * share)), 1));
  }
  return copy;
}

void DetailFollower::follow(const View& view, float progress) {
  const float moved = difference(view, last_);
  last_ = view;
  rested_ = moved == 0.0F ? rested_ + progress : 0.0F;
  if (progress >= 1.0F || moved > kJumpInOneFrame) {
    views_ = DetailViews(view);
    return;
  }
  const float slack = rested_ >= kDissolvesOfRest ? 0.0F : kSlack;
  if (views_.done >= 1.0F && difference(view, views_.now) > slack) {
    views_.earlier = views_.now;
    views_.now = view;
    views_.done = 0.0F;
  }
  views_.done = std::min(views_.done + progress, 1.0F);
}

}  // namespace soi::render
