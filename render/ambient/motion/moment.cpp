#include "render/ambient/motion/moment.h"

namespace soi::ambient {
namespace {

LooseProp loose_prop(const Beat& beat, Outfit prop) {
  LooseProp loose{beat.end, beat.end, pose_at(beat, beat.end)};
  loose.pose.outfit = prop;
  return loose;
}

}  // namespace

void MomentFinder::take(const Beat& beat) {
  // Long enough to take shape under the hands of the step before.
  constexpr double kSecondsAwaited = 4.0;
  const bool first = hands_free_ == kNever;
  if (first) hands_free_ = beat.begin;
  if (first || beat.begin <= time_) moment_->beat = beat;

  LooseProp& laid = moment_->laid;
  if (laid_lingers_) laid.vanishes = beat.end;
  has_enough =
      !laid_lingers_ && beat.begin > time_ && beat.end > moment_->beat.end + kSecondsAwaited;
  if (beat.lays == Outfit::Plain && beat.lifts == Outfit::Plain) return;

  const bool past = beat.end <= time_;
  if (beat.lays != Outfit::Plain || has(beat.lifts, laid.pose.outfit)) laid_lingers_ = false;
  if (past && beat.lays != Outfit::Plain) {
    laid = loose_prop(beat, beat.lays);
    laid_lingers_ = true;
  }
  if (beat.lifts == Outfit::Plain) return;
  if (!past && !moment_->awaited.exists()) {
    moment_->awaited = loose_prop(beat, beat.lifts);
    moment_->awaited.appears = std::max(hands_free_, beat.end - kSecondsAwaited);
  }
  hands_free_ = beat.end;
}

void Track::find(double time, Moment& moment) const {
  MomentFinder finder(time, moment);
  for (const Beat& beat : beats) finder.take(beat);
}

}  // namespace soi::ambient
