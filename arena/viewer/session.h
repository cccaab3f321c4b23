#pragma once

#include <QtQml/qqmlregistration.h>

#include <QElapsedTimer>
#include <QObject>
#include <QPointer>
#include <QTimer>

#include "arena/viewer/camera_rig.h"
#include "arena/viewer/inspector.h"
#include "arena/viewer/knob_list.h"
#include "arena/viewer/live_tuning.h"
#include "arena/viewer/stage.h"
#include "arena/viewer/timeline.h"
#include "arena/viewer/town_view.h"
#include "arena/viewer/viewer.h"

namespace soi::arena {

/// Ties the viewer's parts together: it makes a frame of them whenever the view is free and
/// something has changed, and hands them what came of it.
class Session : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("The program makes it.")
  Q_PROPERTY(soi::arena::Stage* stage READ stage CONSTANT)
  Q_PROPERTY(soi::arena::Timeline* timeline READ timeline CONSTANT)
  Q_PROPERTY(soi::arena::CameraRig* camera READ camera CONSTANT)
  Q_PROPERTY(soi::arena::Inspector* inspector READ inspector CONSTANT)
  Q_PROPERTY(soi::arena::LiveTuning* tuning READ tuning CONSTANT)
  Q_PROPERTY(soi::arena::KnobList* knobs READ knobs CONSTANT)
  Q_PROPERTY(soi::arena::FactList* readout READ readout CONSTANT)
  /// Of the picture while it moves; 0 chooses one that keeps up. A still picture is always whole.
  Q_PROPERTY(double renderScale MEMBER chosen_scale_ NOTIFY renderScaleChanged)

 public:
  explicit Session(ViewerSetup setup);

  [[nodiscard]] Stage* stage() { return &stage_; }
  [[nodiscard]] Timeline* timeline() { return &timeline_; }
  [[nodiscard]] CameraRig* camera() { return &camera_; }
  [[nodiscard]] Inspector* inspector() { return &inspector_; }
  [[nodiscard]] LiveTuning* tuning() { return &tuning_; }
  [[nodiscard]] KnobList* knobs() { return &knobs_; }
  [[nodiscard]] FactList* readout() { return &readout_; }

  /// Whether the picture is up to date, at full size, and will stay as it is.
  [[nodiscard]] bool is_settled() const { return !drawing_ && settled_; }

  [[nodiscard]] const TownReadout& last_readout() const { return last_readout_; }

  Q_INVOKABLE void attach(soi::arena::TownView* view);
  /// From 0 to 1 across the picture.
  Q_INVOKABLE void pick(double x, double y);
  Q_INVOKABLE void deselect();
  Q_INVOKABLE void jumpToOuting();
  Q_INVOKABLE void playGag();
  Q_INVOKABLE void saveScreenshot(const QUrl& file);
  /// A tuning file if it ends in .toml, and otherwise a scenario or map.
  Q_INVOKABLE void openDropped(const QUrl& file);

 signals:
  void renderScaleChanged();
  void drawn();  ///< There is a new last_readout().
  void notice(const QString& text, bool failure);

 private:
  void follow_catalog();
  void touch();
  void tick();
  void take(const TownReadout& drawn);
  void visit_selection(double time);
  void show_costs(const TownReadout& drawn);
  void write_screenshot(const QImage& picture);

  Stage stage_;
  Timeline timeline_;
  CameraRig camera_;
  Inspector inspector_;
  LiveTuning tuning_;
  KnobList knobs_{tuning_};
  FactList readout_;
  TownReadout last_readout_;

  QPointer<TownView> view_;
  QTimer ticker_;
  QElapsedTimer real_clock_;
  double last_tick_ = 0.0;
  double touched_at_ = 0.0;
  bool drawing_ = false;
  bool settled_ = false;
  double chosen_scale_ = 0.0;
  double auto_scale_ = 1.0;
  double drawn_scale_ = 1.0;
  double frames_off_target_ = 0.0;
  float distance_factor_;

  std::optional<game::EntityId> selected_;
  std::optional<glm::vec2> pick_;
  std::vector<game::EntityId> gags_;
  QString screenshot_path_;
};

}  // namespace soi::arena
