#include "arena/viewer/review.h"

#include "arena/playback/framing.h"

namespace soi::arena {

Review::Review(Stage& stage, LiveTuning& tuning, CameraRig& camera)
    : stage_(&stage), tuning_(&tuning), camera_(&camera), shown_(tuning.settings()) {
  // Nobody should edit what they cannot see.
  connect(tuning_, &LiveTuning::changed, this, [this] {
    showing_ = Edited;
    show();
    emit changed();
  });
  connect(this, &Review::changed, this, [this] {
    if (showing_ != made_for_) show();
  });
  connect(stage_, &Stage::opened, this, [this] { settlement_ = -1; });
}

std::shared_ptr<const Settings> Review::settings_of(int showing) const {
  if (showing == Edited) return tuning_->settings();
  return std::make_shared<const Settings>(
      tuning_->under_variables(showing == Saved ? tuning_->saved() : tuning_->defaults()));
}

void Review::show() {
  made_for_ = showing_;
  shown_ = settings_of(showing_);
  emit shownChanged();
}

void Review::flip() {
  showing_ = showing_ == Edited ? before() : Edited;
  emit changed();
}

bool Review::click(glm::vec2 point) {
  if (!std::exchange(aiming_, false)) return false;
  stage_->raise_alarm(point);
  emit changed();
  return true;
}

void Review::record(const QString& path, bool compares, QSize view_size) {
  std::vector<Recording::Side> sides;
  sides.push_back({stage_->playback(), compares ? settings_of(Edited) : shown_, "After"});
  if (compares) {
    sides.push_back(
        {stage_->playback(), settings_of(before()),
         before() == Saved ? "Before: as last saved" : "Before: without the tuning file"});
  }
  for (Recording::Side& side : sides) {
    if (side.playback.follow(side.settings->catalog)) continue;
    emit notice(
        "This scenario builds a site or style that only the tuning file has, so there is no "
        "before.",
        true);
    return;
  }
  try {
    recording_ = std::make_unique<Recording>(path, std::move(sides),
                                             resolution_.isEmpty() ? view_size : resolution_,
                                             stage_->playback().time(), clip_seconds_);
  } catch (const std::runtime_error& error) {
    emit notice(QString::fromUtf8(error.what()).remove("--video "), true);
  }
  emit progressed();
}

void Review::take_picture(const QImage& picture) {
  if (!recording_) return;
  try {
    if (recording_->add(picture))
      emit notice("Saved " + std::exchange(recording_, nullptr)->path(), false);
  } catch (const std::runtime_error& error) {
    recording_.reset();
    emit notice(QString::fromUtf8(error.what()), true);
  }
  emit progressed();
}

void Review::stopRecording() {
  recording_.reset();
  emit progressed();
}

QStringList Review::listSettlements() {
  constexpr std::size_t kMostSettlements = 30;
  settlements_ = settlements(stage_->scenario().world.buildings, kMostSettlements);
  QStringList names;
  for (const auto& group : settlements_) {
    names.append(QStringLiteral("%1. %2 %3 near %4, %5")
                     .arg(names.size() + 1)
                     .arg(group.size())
                     .arg(group.size() == 1 ? "building" : "buildings")
                     .arg(qRound(group.front().position.x))
                     .arg(qRound(group.front().position.y)));
  }
  return names;
}

void Review::goToSettlement(int index) {
  if (index < 0 || index >= static_cast<int>(settlements_.size())) return;
  settlement_ = index;
  constexpr float kAspect = 1.5F;
  camera_->go_to(frame_town(settlements_[static_cast<std::size_t>(index)],
                            stage_->playback().world().terrain(), kAspect));
}

void Review::goToNextSettlement() {
  const QStringList names = listSettlements();
  if (names.isEmpty()) return;
  goToSettlement((settlement_ + 1) % static_cast<int>(names.size()));
  emit notice(names[settlement_], false);
}

}  // namespace soi::arena
