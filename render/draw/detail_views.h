#pragma once

// Levels of detail are chosen for a view that trails the camera in steps. A shaking camera then
// changes nothing, and all that changes in one step dissolves together, so nothing has to be
// remembered for each house or tree.

#include <glm/vec3.hpp>

#include "render/draw/view.h"

namespace soi::render {

inline constexpr float kDissolveSeconds = 0.4F;

/// Where one thing's detail comes from, while a dissolve runs.
struct DetailChange {
  float earlier_pixels_per_unit = 0.0F;
  float done = 1.0F;  ///< 0-1. At 1 there is no dissolve.
};

/// The view that details are chosen for, and the one before it.
struct DetailViews {
  explicit DetailViews(const View& view = {}) : now(view), earlier(view) {}

  [[nodiscard]] DetailChange change_at(glm::vec3 point) const {
    return done < 1.0F ? DetailChange{earlier.pixels_per_unit(point), done} : DetailChange{};
  }

  /// For a picture that is drawn at this share of the size.
  [[nodiscard]] DetailViews scaled(float share) const;

  View now;
  View earlier;
  float done = 1.0F;  ///< Of the dissolve from `earlier` to `now`, 0-1.
};

/// Calls add(level, coverage) with the level that choose(pixels_per_unit) gives. During a change of
/// level it calls it for both, with coverages that complete each other (see MeshInstance).
template <typename Choose, typename Add>
void for_each_detail(float pixels_per_unit, const DetailChange& change, Choose choose, Add add) {
  const auto level = choose(pixels_per_unit);
  const auto earlier = change.done < 1.0F ? choose(change.earlier_pixels_per_unit) : level;
  if (earlier == level) return add(level, 1.0F);
  add(level, change.done);
  add(earlier, change.done - 1.0F);
}

/// Moves the DetailViews after the camera.
class DetailFollower {
 public:
  /// `progress` is the time since the last call, in dissolves. From 1 up it catches up at once.
  void follow(const View& view, float progress);

  [[nodiscard]] const DetailViews& views() const { return views_; }

 private:
  DetailViews views_{};
  View last_{};
  float rested_ = 0.0F;  ///< How long the camera has stood still, in dissolves.
};

}  // namespace soi::render
