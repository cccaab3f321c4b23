#pragma once

#include <QtQml/qqmlregistration.h>

#include <QObject>
#include <QSize>
#include <memory>

#include "arena/viewer/camera_rig.h"
#include "arena/viewer/live_tuning.h"
#include "arena/viewer/recording.h"
#include "arena/viewer/stage.h"

namespace soi::arena {

/// Ways of looking at the work, which change none of it.
class Review : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("The Session owns it.")
  Q_PROPERTY(int showing MEMBER showing_ NOTIFY changed)
  /// What the work is compared with: Saved while there are unsaved edits, and otherwise Untuned.
  Q_PROPERTY(int before READ before NOTIFY changed)
  /// The game's. With no width, the view's own.
  Q_PROPERTY(QSize resolution MEMBER resolution_ NOTIFY changed)
  /// The next click on the ground raises an alarm.
  Q_PROPERTY(bool aiming MEMBER aiming_ NOTIFY changed)
  Q_PROPERTY(int clipSeconds MEMBER clip_seconds_ NOTIFY changed)
  Q_PROPERTY(bool recording READ is_recording NOTIFY progressed)
  Q_PROPERTY(double progress READ progress NOTIFY progressed)

 public:
  enum Showing : std::uint8_t { Edited, Saved, Untuned };
  Q_ENUM(Showing)

  /// All three outlive this.
  Review(Stage& stage, LiveTuning& tuning, CameraRig& camera);

  /// Those that are to be drawn.
  [[nodiscard]] const std::shared_ptr<const Settings>& settings() const { return shown_; }
  [[nodiscard]] bool shows_edits() const { return showing_ == Edited; }
  [[nodiscard]] int before() const { return tuning_->unsaved() > 0 ? Saved : Untuned; }
  [[nodiscard]] QSize resolution() const { return resolution_; }
  /// Whether the click was for an alarm.
  bool click(glm::vec2 point);

  /// `view_size` counts if there is no resolution.
  void record(const QString& path, bool compares, QSize view_size);
  [[nodiscard]] Recording* recording() const { return recording_.get(); }
  [[nodiscard]] bool is_recording() const { return recording_ != nullptr; }
  [[nodiscard]] double progress() const { return recording_ ? recording_->progress() : 0.0; }
  void take_picture(const QImage& picture);

  /// Leaves no file.
  Q_INVOKABLE void stopRecording();
  Q_INVOKABLE void flip();
  /// From the largest down.
  Q_INVOKABLE QStringList listSettlements();
  Q_INVOKABLE void goToSettlement(int index);
  Q_INVOKABLE void goToNextSettlement();

 signals:
  void changed();
  void shownChanged();
  void progressed();
  void notice(const QString& text, bool failure);

 private:
  [[nodiscard]] std::shared_ptr<const Settings> settings_of(int showing) const;
  void show();

  Stage* stage_;
  LiveTuning* tuning_;
  CameraRig* camera_;
  int showing_ = Edited;
  int made_for_ = Edited;
  std::shared_ptr<const Settings> shown_;
  QSize resolution_{0, 0};
  bool aiming_ = false;
  int clip_seconds_ = 5;
  std::unique_ptr<Recording> recording_;
  std::vector<std::vector<game::BuildingSpec>> settlements_;
  int settlement_ = -1;
};

}  // namespace soi::arena
