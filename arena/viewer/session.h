#pragma once

#include <QtQml/qqmlregistration.h>

#include <QElapsedTimer>
#include <QObject>
#include <QPointer>
#include <QTimer>

#include "arena/viewer/audition.h"
#include "arena/viewer/camera_rig.h"
#include "arena/viewer/documents.h"
#include "arena/viewer/handles.h"
#include "arena/viewer/inspector.h"
#include "arena/viewer/knob_list.h"
#include "arena/viewer/layout_editor.h"
#include "arena/viewer/live_tuning.h"
#include "arena/viewer/review.h"
#include "arena/viewer/routine_editor.h"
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
  Q_PROPERTY(soi::arena::History* history READ history CONSTANT)
  Q_PROPERTY(soi::arena::Documents* documents READ documents CONSTANT)
  Q_PROPERTY(soi::arena::LayoutEditor* layout READ layout CONSTANT)
  Q_PROPERTY(soi::arena::RoutineEditor* routines READ routines CONSTANT)
  Q_PROPERTY(soi::arena::Review* review READ review CONSTANT)
  /// The selected building's anchors, paths and handles.
  Q_PROPERTY(bool showGuides MEMBER shows_guides_ NOTIFY showGuidesChanged)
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
  [[nodiscard]] History* history() { return &history_; }
  [[nodiscard]] Documents* documents() { return &documents_; }
  [[nodiscard]] LayoutEditor* layout() { return &layout_; }
  [[nodiscard]] RoutineEditor* routines() { return &routines_; }
  [[nodiscard]] Review* review() { return &review_; }
  [[nodiscard]] const Handles& handles() const { return handles_; }
  [[nodiscard]] bool offers_handles() const;
  /// Of the last frame, if there has been one.
  [[nodiscard]] std::optional<Lens> lens() const;

  /// Whether the picture is up to date, at full size, and will stay as it is.
  [[nodiscard]] bool is_settled() const { return !drawing_ && settled_; }

  [[nodiscard]] const TownReadout& last_readout() const { return last_readout_; }

  Q_INVOKABLE void attach(soi::arena::TownView* view);
  // The left button, in the view's pixels. A press that takes hold of nothing returns false, and
  // then pans or ends in a click.
  Q_INVOKABLE void hover(QPointF pixel);
  Q_INVOKABLE bool press(QPointF pixel);
  Q_INVOKABLE void drag(QPointF pixel, bool upright);
  Q_INVOKABLE void release();
  Q_INVOKABLE void click(QPointF pixel);
  Q_INVOKABLE void deselect();
  Q_INVOKABLE void jumpToOuting();
  Q_INVOKABLE void playGag();
  /// The routine editor's, at the selected building.
  Q_INVOKABLE void playRoutine();
  Q_INVOKABLE void saveScreenshot(const QString& path);
  Q_INVOKABLE void record(const QString& path, bool compares);

 signals:
  void renderScaleChanged();
  void showGuidesChanged();
  void sketched();  ///< What floats over the town has changed.
  void drawn();     ///< There is a new last_readout().
  void notice(const QString& text, bool failure);

 private:
  void connect_editors();
  void use_scenario_packs();
  void follow_catalog();
  void select(std::optional<game::EntityId> id);
  void record_next();
  void take_selection(const TownReadout& drawn);
  void take_search(const TownReadout& drawn);
  void adjust_scale(double frame_ms);
  void touch();
  void tick();
  void take(const TownReadout& drawn);
  void visit_selection(double time);
  void show_costs(const TownReadout& drawn);
  void write_screenshot(const QImage& picture);

  History history_;
  Stage stage_;
  Timeline timeline_;
  CameraRig camera_;
  Inspector inspector_;
  LiveTuning tuning_;
  KnobList knobs_{tuning_};
  Documents documents_{stage_, tuning_};
  LayoutEditor layout_{stage_};
  Handles handles_{tuning_};
  RoutineEditor routines_{tuning_};
  Review review_{stage_, tuning_, camera_};
  Audition audition_;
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
  bool shows_guides_ = true;
  bool trails_ = false;                 ///< The camera keeps with the followed person.
  bool edits_scenarios_tuning_ = true;  ///< Otherwise that file is one more pack.
  std::shared_ptr<const Settings> drawn_settings_;

  std::optional<game::EntityId> selected_;
  std::optional<glm::vec2> pick_;
  std::vector<game::EntityId> gags_;
  QString screenshot_path_;
};

}  // namespace soi::arena
