#pragma once

// Decides in each frame who is seen at the buildings in view, within the budgets and gag slots.

#include <memory>
#include <vector>

#include "render/ambient/site/gag.h"
#include "render/ambient/site/neighbours.h"

namespace soi::ambient {

/// What a building keeps about its people where a frame reads it without touching them.
struct PeopleRange {
  float roam = 0.0F;               ///< Nobody gets further than this from the origin.
  float heights_per_pixel = 0.0F;  ///< Their height, over the fewest pixels at which any is shown.
  float farthest = -1.0F;
  std::uint32_t most_people = 0;

  [[nodiscard]] static PeopleRange of(const SiteKit& kit, const NationKit& nation,
                                      const glm::mat4x3& transform);
  /// Whether anyone at a building this far from the eye could be large enough.
  [[nodiscard]] bool reaches(float distance, const FrameContext& frame) const {
    return distance - roam <=
           std::min(farthest, frame.limit(heights_per_pixel * frame.pixels_at_one_unit));
  }
};

/// What the frame knows of a building whose people may be shown.
struct Circumstances {
  float distance = 0.0F;
  float focus_distance = 0.0F;
  bool in_limit = true;
  float growth = 0.0F;
  double ripe_since = kNever;
};

class PeoplePlanner {
 public:
  /// `frame` outlives this, and always holds the latest frame.
  explicit PeoplePlanner(const FrameContext& frame) : frame_(&frame) {}

  /// `content` must live until the next call.
  void configure(const Content& content);

  /// Then attend() to each building, houses and fields each in order of id, and settle().
  void begin_frame(std::size_t houses, std::size_t fields);
  void attend(People& people, const Circumstances& now);
  /// `most_people` is how many the buildings that were attended to could ever show.
  void settle(std::size_t most_people);

  /// Adds the people of a building that was attended to. Returns how far they part its curtain.
  float submit(const People& people) const;

  [[nodiscard]] std::span<const std::unique_ptr<Gag>> gags(bool of_fields) const {
    return gags_[of_fields ? 1 : 0];
  }
  [[nodiscard]] std::span<const PeoplePool> pools() const { return pools_; }
  [[nodiscard]] std::span<PeoplePool> pools() { return pools_; }

 private:
  [[nodiscard]] std::uint32_t capacity_of(std::size_t pool) const;
  [[nodiscard]] bool follow_crop(People& people, double ripe_since);
  void plan_rota(Rota& rota, People& people);
  void plan(People& people, double ripe_since);
  void plan_stayers(People& people, double ripe_since);
  /// Each returns Shown, or why the person is indoors.
  [[nodiscard]] Reason pose_stayer(Stayer& stayer, const People& people);
  [[nodiscard]] Reason follow_absence(Stayer& stayer, const People& people);
  void pose_figure(Stayer& stayer, const People& people);

  const FrameContext* frame_;
  const Content* content_ = nullptr;
  std::vector<PeoplePool> pools_;
  std::array<std::vector<People*>, 2> attended_;  ///< Houses, and fields.
  std::array<std::vector<std::unique_ptr<Gag>>, 2> gags_;
  Neighbours neighbours_;
  std::uint64_t signature_ = 0;  ///< Of the houses that are attended to.
  float whole_roster_ = 0.0F;    ///< The distance for it, for a body one unit tall.
};

}  // namespace soi::ambient
