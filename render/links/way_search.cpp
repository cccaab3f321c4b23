#include "render/links/way_search.h"

#include <limits>

namespace soi::ambient::links {
namespace {

/// Nobody goes on an errand that costs more than this length of road.
constexpr float kDearestWay = 150.0F;

}  // namespace

void WaySearch::start_at(glm::vec2 start, float reach) {
  ++number_;
  start_ = goal_ = start;
  reach_ = reach;
  open_.clear();
  for (const Stretch& stretch : graph_->stretches_from(start)) this->reach(stretch, nullptr);
}

void WaySearch::reach(const Stretch& stretch, const Waypoint* from) {
  Waypoint& to = *stretch.to;
  const float cost = (from != nullptr ? from->cost : 0.0F) + stretch.cost;
  if (to.search == number_ && (to.settled || to.cost <= cost)) return;
  if (cost > kDearestWay || glm::distance(start_, to.point) > reach_) return;
  to.search = number_;
  to.cost = cost;
  to.settled = false;
  to.came_from = from;
  open_.push_back({cost + glm::distance(to.point, goal_), &to});
  std::push_heap(open_.begin(), open_.end());
}

void WaySearch::aim_at(glm::vec2 goal) {
  goal_ = goal;
  std::erase_if(open_, [](const Open& open) { return open.waypoint->settled; });
  for (Open& open : open_)
    open.estimate = open.waypoint->cost + glm::distance(open.waypoint->point, goal);
  std::make_heap(open_.begin(), open_.end());
}

std::vector<Bend> WaySearch::way_to(glm::vec2 goal) {
  constexpr float kNoWay = std::numeric_limits<float>::infinity();
  float best = kNoWay;
  if (glm::distance(start_, goal) <= WayGraph::kLongestStretch)
    best = graph_->cost_of(start_, goal).value_or(kNoWay);

  const Waypoint* last = nullptr;
  const std::vector<Stretch>& arrivals = graph_->stretches_from(goal);
  const auto try_to_arrive = [&] {
    for (const Stretch& arrival : arrivals) {
      if (arrival.to->search != number_ || arrival.to->cost + arrival.cost >= best) continue;
      best = arrival.to->cost + arrival.cost;
      last = arrival.to;
    }
  };
  try_to_arrive();
  if (!arrivals.empty()) aim_at(goal);
  while (!arrivals.empty() && !open_.empty() && open_.front().estimate < best) {
    std::pop_heap(open_.begin(), open_.end());
    Waypoint& here = *open_.back().waypoint;
    open_.pop_back();
    if (here.settled) continue;
    here.settled = true;
    ++steps_;
    for (const Stretch& stretch : graph_->stretches_from(here)) reach(stretch, &here);
    if (glm::distance(here.point, goal) <= WayGraph::kLongestStretch) try_to_arrive();
  }
  try_to_arrive();
  if (best == kNoWay) return {};

  std::vector<Bend> way{{goal}};
  for (; last != nullptr; last = last->came_from) way.push_back({last->point, last->on_road});
  way.push_back({start_});
  std::reverse(way.begin(), way.end());
  return way;
}

}  // namespace soi::ambient::links
