#include "game/walk.h"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <numbers>

namespace soi::game {
namespace {

constexpr double kFullTurn = 2.0 * std::numbers::pi;
constexpr double kFastestTurn = 3.6;  // Radians a second.
constexpr double kEaseSeconds = 0.35;
constexpr double kSwingRadius = 0.16;
constexpr double kSwingStep = 0.15;  // Radians.
constexpr double kLongestCornerCut = 0.6;
constexpr int kCornerSteps = 10;

double bearing_of(glm::dvec2 direction) {
  return std::atan2(direction.x, direction.y);
}

double turn_between(double from, double to) {
  return std::remainder(to - from, kFullTurn);
}

}  // namespace

Walk::Walk(const Whereabouts& start, std::span<const glm::vec2> points, bool rolling)
    : marks_{{start.position, start.yaw, start.distance, 0.0}} {
  // A point inside the turning circle could never be faced.
  const auto too_near = [&](glm::dvec2 point) {
    return glm::distance(point, marks_.back().position) <= 2.0 * kSwingRadius;
  };
  while (points.size() > 1 && too_near(points.front())) points = points.subspan(1);
  if (points.empty() || too_near(points.front())) return;

  swing_toward(points.front());
  for (std::size_t index = 0; index + 1 < points.size(); ++index) {
    round_corner(points[index], points[index + 1]);
  }
  step_to(points.back(), marks_.back().yaw);
  ease_out_ = std::min(kEaseSeconds, marks_.back().clock);
  ease_in_ = rolling ? 0.0 : ease_out_;
}

void Walk::step_to(glm::dvec2 position, double yaw) {
  const Mark last = marks_.back();
  const double length = glm::distance(position, last.position);
  const double turn = turn_between(last.yaw, yaw);
  const double seconds = std::max(length / kWalkSpeed, std::abs(turn) / kFastestTurn);
  if (seconds < 1e-9) return;
  marks_.push_back({position, last.yaw + turn, last.distance + length, last.clock + seconds});
}

void Walk::swing_toward(glm::dvec2 target) {
  constexpr int kMostSteps = static_cast<int>(kFullTurn / kSwingStep) + 1;
  for (int step = 0; step < kMostSteps; ++step) {
    const Mark last = marks_.back();
    const double left = turn_between(last.yaw, bearing_of(target - last.position));
    if (std::abs(left) <= kSwingStep) break;
    const double turn = std::copysign(kSwingStep, left);
    const glm::dvec2 ahead{std::sin(last.yaw + turn / 2.0), std::cos(last.yaw + turn / 2.0)};
    step_to(last.position + ahead * (kSwingRadius * kSwingStep), last.yaw + turn);
  }
  const glm::dvec2 way = target - marks_.back().position;
  step_to(marks_.back().position + way * std::min(0.05 / glm::length(way), 0.2), bearing_of(way));
}

void Walk::round_corner(glm::dvec2 corner, glm::dvec2 next) {
  const glm::dvec2 in = corner - marks_.back().position;
  const glm::dvec2 out = next - corner;
  const double cut = std::min({kLongestCornerCut, glm::length(in), glm::length(out) / 2.0});
  if (cut < 1e-6) return;
  const glm::dvec2 before = glm::normalize(in) * cut;
  const glm::dvec2 after = glm::normalize(out) * cut;
  for (int step = 0; step <= kCornerSteps; ++step) {
    const double t = static_cast<double>(step) / kCornerSteps;
    step_to(corner - before * ((1.0 - t) * (1.0 - t)) + after * (t * t),
            bearing_of(glm::mix(before, after, t)));
  }
}

double Walk::seconds() const {
  return marks_.back().clock + (ease_in_ + ease_out_) / 2.0;
}

double Walk::clock_at(double elapsed) const {
  const double left = seconds() - elapsed;
  if (left <= 0.0) return marks_.back().clock;
  if (elapsed <= 0.0) return 0.0;
  if (elapsed < ease_in_) return elapsed * elapsed / (2.0 * ease_in_);
  if (left < ease_out_) return marks_.back().clock - left * left / (2.0 * ease_out_);
  return elapsed - ease_in_ / 2.0;
}

Whereabouts Walk::at(double elapsed) const {
  const double clock = clock_at(elapsed);
  const auto next = std::partition_point(marks_.begin() + 1, marks_.end(),
                                         [clock](const Mark& mark) { return mark.clock <= clock; });
  const Mark& from = *(next - 1);
  const Mark& to = next != marks_.end() ? *next : from;
  const double share = to.clock > from.clock ? (clock - from.clock) / (to.clock - from.clock) : 0.0;
  return {glm::mix(from.position, to.position, share),
          static_cast<float>(turn_between(0.0, glm::mix(from.yaw, to.yaw, share))),
          glm::mix(from.distance, to.distance, share)};
}

Area Walk::bounds() const {
  Area area = Area::around(marks_.front().position, 0.0F);
  for (const Mark& mark : marks_) {
    const glm::vec2 point = mark.position;
    area = {glm::min(area.min, point), glm::max(area.max, point)};
  }
  return area;
}

bool Walk::runs_into(const Obstacle& obstacle, double elapsed) const {
  constexpr float kShoulder = 0.2F;
  const double clock = clock_at(elapsed);
  glm::vec2 from = at(elapsed).position;
  for (const Mark& mark : marks_) {
    if (mark.clock < clock) continue;
    if (obstacle.met_at(from, mark.position, kShoulder)) return true;
    from = mark.position;
  }
  return false;
}

}  // namespace soi::game
