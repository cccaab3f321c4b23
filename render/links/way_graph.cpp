#include "render/links/way_graph.h"

namespace soi::ambient::links {
namespace {

constexpr float kRoadSpacing = 2.5F;
constexpr float kLongestRoadStretch = 3.2F;
constexpr float kCornerOffset = kLinkClearance + 0.05F;
constexpr float kSideSpacing = 6.5F;
constexpr float kSqueezeCost = 2.5F;

/// Gathers the waypoints of one square.
class Surveyor {
 public:
  Surveyor(const Land& land, glm::ivec2 square) : land_(land), square_(square) {}

  std::vector<Waypoint> take() {
    for (const Land::Entry& entry : land_.near(square_)) {
      const Footprint& shape = entry.patch.shape;
      if (entry.patch.cover != Cover::Road && entry.patch.cover != Cover::Bridge) continue;
      offer_line(out_of(shape, {0.0F, -shape.half_size.y}),
                 out_of(shape, {0.0F, shape.half_size.y}), kRoadSpacing, true);
    }
    for (const Land::Entry& entry : land_.near(square_)) {
      if (entry.patch.cover != Cover::Road) offer_outline(entry.patch.shape);
    }
    for (const float share : {0.25F, 0.75F})
      offer((glm::vec2(square_) + share) * Land::kSquare, false, 2.5F);
    return std::move(waypoints_);
  }

 private:
  void offer_outline(const Footprint& shape) {
    const glm::vec2 half = shape.half_size + shape.radius + kCornerOffset;
    glm::vec2 last = out_of(shape, {half.x, -half.y});
    for (const glm::vec2& corner : {half, {-half.x, half.y}, -half, {half.x, -half.y}}) {
      const glm::vec2 next = out_of(shape, corner);
      offer_line(last, next, kSideSpacing, false);
      last = next;
    }
  }

  void offer_line(glm::vec2 from, glm::vec2 to, float spacing, bool on_road) {
    const int pieces = pieces_in(glm::distance(from, to), spacing);
    for (int piece = 0; piece <= pieces; ++piece)
      offer(piece_end(from, to, piece, pieces), on_road, on_road ? 0.6F : 0.45F);
  }

  void offer(glm::vec2 point, bool on_road, float apart) {
    if (square_of(point, Land::kSquare) != square_) return;
    for (const Waypoint& other : waypoints_) {
      if (glm::distance(other.point, point) < apart) return;
    }
    if (land_.clearance(point, point, kLinkClearance) >= kLeastLinkClearance)
      waypoints_.push_back({point, on_road});
  }

  const Land& land_;
  glm::ivec2 square_;
  std::vector<Waypoint> waypoints_;
};

}  // namespace

void WayGraph::forget(const Footprint& shape) {
  if (squares_.empty()) return;
  const Bounds changed = bounds_of(shape).grown(Land::kSight);
  for_each_square(changed, Land::kSquare, [&](glm::ivec2 index) { squares_.erase(key_of(index)); });
  for_each_square(changed.grown(kLongestStretch + 0.1F), Land::kSquare, [&](glm::ivec2 index) {
    const auto square = squares_.find(key_of(index));
    if (square == squares_.end()) return;
    square->second.doors.clear();
    for (Waypoint& waypoint : square->second.waypoints) waypoint.has_stretches = false;
  });
}

WayGraph::Square& WayGraph::square_at(glm::ivec2 index) {
  const auto [square, is_new] = squares_.try_emplace(key_of(index));
  if (is_new) square->second.waypoints = Surveyor(*land_, index).take();
  return square->second;
}

std::optional<float> WayGraph::cost_of(glm::vec2 from, glm::vec2 to, bool by_road) const {
  const float clearance = land_->clearance(from, to, kLinkClearance);
  if (clearance < kLeastLinkClearance) return std::nullopt;
  return glm::distance(from, to) * (by_road ? 1.0F : kOpenGroundCost) *
         (clearance < kLinkClearance ? kSqueezeCost : 1.0F);
}

std::vector<Stretch> WayGraph::find_stretches(glm::vec2 point, bool on_road) {
  std::vector<Stretch> stretches;
  const glm::ivec2 middle = square_of(point, Land::kSquare);
  for (int i = 0; i < 9; ++i) {
    for (Waypoint& other : square_at(middle + glm::ivec2(i % 3 - 1, i / 3 - 1)).waypoints) {
      const float length = glm::distance(point, other.point);
      if (length > kLongestStretch) continue;
      const bool by_road = on_road && other.on_road && length < kLongestRoadStretch;
      if (const auto cost = cost_of(point, other.point, by_road))
        stretches.push_back({&other, *cost});
    }
  }
  return stretches;
}

const std::vector<Stretch>& WayGraph::stretches_from(Waypoint& waypoint) {
  if (!waypoint.has_stretches) {
    waypoint.stretches = find_stretches(waypoint.point, waypoint.on_road);
    waypoint.has_stretches = true;
  }
  return waypoint.stretches;
}

const std::vector<Stretch>& WayGraph::stretches_from(glm::vec2 door) {
  const auto [stretches, is_new] =
      square_at(square_of(door, Land::kSquare))
          .doors.try_emplace(std::bit_cast<std::uint64_t>(std::array{door.x, door.y}));
  if (is_new) stretches->second = find_stretches(door, false);
  return stretches->second;
}

}  // namespace soi::ambient::links
