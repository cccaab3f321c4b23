#pragma once

#include <span>
#include <vector>

#include "render/ambient/farm/gating.h"
#include "render/ambient/farm/nap_stage.h"
#include "soi/ambient/tuning.h"

namespace soi::ambient::detail {

/// What stands behind FarmActivity: the frame's scan, its budgets and submission.
class FarmDirector {
 public:
  /// `frame` belongs to the Ambient, outlives this, and always holds the latest frame.
  explicit FarmDirector(const FrameContext& frame) : frame_(&frame) {}

  void configure(const Catalog& catalog, const Tuning& tuning);
  void begin_frame(std::span<const Field> fields);
  void submit(EntityId id);
  void submit_all();
  void end_frame() {}

  /// The most people that the fields in view could show under this frame's budget.
  [[nodiscard]] std::size_t most_actors() const;

  void play_gag(EntityId id) { naps_.request(id); }
  [[nodiscard]] Inspection inspect(const Field& field, const Host& host, double seconds) const;
  [[nodiscard]] double cooldown_seconds() const { return nap_rules_.cooldown; }

 private:
  void renew(farm::WatchedField& field) const;
  void place_stook(farm::WatchedField& field) const;
  [[nodiscard]] bool follow_crop(farm::WatchedField& field);
  void claim_workers(farm::WatchedField& field);
  void submit(farm::WatchedField& field) const;

  const FrameContext* frame_;
  std::vector<farm::FieldKit> kits_;  ///< By style, as are the next two.
  std::vector<StyleBounds> bounds_;
  std::vector<farm::Limits> limits_;
  float scan_distance_ = 0.0F;
  GagRules nap_rules_;

  farm::FieldWatchlist fields_;
  BudgetPool workers_;
  farm::NapStage naps_;
};

}  // namespace soi::ambient::detail
