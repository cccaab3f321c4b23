#include "arena/viewer/session.h"

#include <QBuffer>
#include <QFileInfo>
#include <QQuickWindow>
#include <algorithm>
#include <cmath>

#include "arena/tuning/tuning_text.h"
#include "arena/whole_file.h"

namespace soi::arena {
namespace {

FactList::Fact budget_fact(const QString& name, const TownReadout::Use& use,
                           bool all_are_counted = true) {
  QString text = QString::number(use.shown);
  if (use.budget != ambient::kUnlimited) text += QStringLiteral(" of %1").arg(use.budget);
  if (use.refused > 0)
    text += all_are_counted ? QStringLiteral(", %1 waiting").arg(use.refused)
                            : QStringLiteral(", more waiting");
  return {name, text, use.refused == 0};
}

}  // namespace

Session::Session(ViewerSetup setup)
    : stage_(
          std::move(setup.scenario), setup.hour,
          [this, chosen = setup.life](const QStringList& packs, Life life) {
            return tuning_.saved_with(packs, chosen.value_or(life));
          },
          setup.options, history_),
      tuning_(std::move(setup.defaults), setup.environment, setup.packs, &history_),
      distance_factor_(setup.distance_factor) {
  const QString named = stage_.scenario().tuning;
  const QString tuning_file = setup.tuning_file.isEmpty() ? named : setup.tuning_file;
  edits_scenarios_tuning_ = named.isEmpty() || QFileInfo(named) == QFileInfo(tuning_file);
  use_scenario_packs();
  if (!tuning_file.isEmpty()) documents_.open_tuning(tuning_file);
  timeline_.seek(setup.start);
  real_clock_.start();

  connect(&stage_, &Stage::changed, this, &Session::touch);
  connect(&timeline_, &Timeline::changed, this, &Session::touch);
  connect(&camera_, &CameraRig::moved, this, &Session::touch);
  const auto follow_shown = [this] { stage_.follow(review_.settings()->catalog); };
  connect(&review_, &Review::shownChanged, this, follow_shown);
  connect(&stage_, &Stage::rebuilt, this, [this, follow_shown] {
    use_scenario_packs();
    follow_shown();
  });
  connect(&tuning_, &LiveTuning::reloaded, this, &Session::follow_catalog);
  connect(&stage_, &Stage::failed, this, [this](const QString& text) { emit notice(text, true); });
  connect(&stage_, &Stage::replaced, this, [this] {
    const QString own = stage_.scenario().tuning;
    edits_scenarios_tuning_ = true;
    use_scenario_packs();
    if (!own.isEmpty() && QFileInfo(own) != QFileInfo(tuning_.path())) tuning_.open(own);
  });
  connect(&stage_, &Stage::opened, this, [this] {
    distance_factor_ = 1.0F;
    deselect();
    camera_.follow();
    timeline_.seek(0.0);
  });
  connect_editors();
  if (!setup.lineup.isEmpty()) stage_.lineUp(setup.lineup);
  connect(&ticker_, &QTimer::timeout, this, &Session::tick);
  ticker_.start(8);
}

void Session::connect_editors() {
  const auto complain = [this](const QString& text) { emit notice(text, true); };
  connect(&tuning_, &LiveTuning::editKept, this, complain);
  connect(&routines_, &RoutineEditor::failed, this, complain);
  connect(&documents_, &Documents::saved, this,
          [this](const QString& path) { emit notice("Saved " + path, false); });
  connect(&review_, &Review::notice, this, &Session::notice);
  connect(&review_, &Review::changed, this, &Session::touch);
  connect(&review_, &Review::shownChanged, this, [this] { audition_.end(); });
  connect(&review_, &Review::progressed, this, [this] {
    if (!review_.is_recording()) timeline_.seek(timeline_.time());
  });
  connect(&layout_, &LayoutEditor::chosen, this, &Session::select);
  connect(&layout_, &LayoutEditor::editing, &camera_, &CameraRig::take_over);
  connect(&layout_, &LayoutEditor::changed, this, &Session::sketched);
  connect(&camera_, &CameraRig::sent, this, [this] { trails_ = false; });
  connect(this, &Session::showGuidesChanged, this, &Session::sketched);
  connect(this, &Session::drawn, this, &Session::sketched);
}

void Session::use_scenario_packs() {
  tuning_.set_scenario_packs(edits_scenarios_tuning_ ? stage_.own_packs() : stage_.scenario().packs,
                             stage_.scenario().settings.life);
}

void Session::attach(TownView* view) {
  view_ = view;
  connect(view, &TownView::drawn, this, &Session::take);
  connect(view, &QQuickItem::widthChanged, this, &Session::touch);
  connect(view, &QQuickItem::heightChanged, this, &Session::touch);
}

/// A structure's type, nation and size were looked up when the scenario was loaded.
void Session::follow_catalog() {
  if (same_catalog(stage_.scenario().settings.catalog, tuning_.saved().catalog)) return;
  stage_.reload();
}

void Session::touch() {
  touched_at_ = static_cast<double>(real_clock_.elapsed()) / 1000.0;
  settled_ = false;
}

void Session::tick() {
  if (drawing_ || !view_) return;
  const double now = static_cast<double>(real_clock_.nsecsElapsed()) / 1e9;
  if (review_.is_recording()) {
    last_tick_ = now;
    return record_next();
  }
  // A hidden window or a stall is no reason to miss what happened meanwhile.
  constexpr double kLongestStep = 0.5;
  timeline_.run(std::min(now - std::exchange(last_tick_, now), kLongestStep));
  if (settled_) return;

  // While paused, frames go on until the fades are over, and then one more at full size.
  const ambient::Knob& fade = *ambient::find_knob("common.fade_seconds");
  const double fades_over =
      touched_at_ + 2.0 * std::get<double>(tuning_.settings()->tuning.get(fade));
  settled_ = !timeline_.playing() && now > fades_over;
  const bool read_back = !screenshot_path_.isEmpty();
  drawn_scale_ = settled_ || read_back ? 1.0 : chosen_scale_ > 0.0 ? chosen_scale_ : auto_scale_;

  drawn_settings_ = audition_.forced() ? audition_.forced() : review_.settings();
  TownFrame frame{.moment = stage_.moment_at(timeline_.time(), timeline_.take_jump()),
                  .options = stage_.options(),
                  .settings = drawn_settings_,
                  .inspected = selected_,
                  .inspected_seconds = timeline_.span(),
                  .pick = std::exchange(pick_, std::nullopt),
                  .read_back = read_back,
                  .resolution = {review_.resolution().width(), review_.resolution().height()},
                  .followed = inspector_.followed(),
                  .sought_routine = audition_.take_sought()};
  frame.moment.gags.insert(frame.moment.gags.end(), gags_.begin(), gags_.end());
  gags_.clear();
  frame.options.camera.distance *= distance_factor_;
  frame.options.camera = camera_.pose_under(frame.options.camera);
  frame.options.real_time = now;
  frame.options.render_scale = static_cast<float>(drawn_scale_);
  drawing_ = true;
  view_->show(std::move(frame));
}

void Session::record_next() {
  Recording& recording = *review_.recording();
  Recording::Side& side = recording.next();
  TownFrame frame{.moment = stage_.moment_of(side.playback),
                  .options = stage_.options(),
                  .settings = side.settings,
                  .read_back = true,
                  .resolution = {recording.size().width(), recording.size().height()},
                  .recorded_side = recording.turn(),
                  .followed = inspector_.followed()};
  frame.options.camera = side.playback.camera();
  frame.options.camera.distance *= distance_factor_;
  frame.options.camera = camera_.pose_under(frame.options.camera);
  frame.options.real_time = recording.elapsed();
  drawing_ = true;
  view_->show(std::move(frame));
}

void Session::record(const QString& path, bool compares) {
  if (view_)
    review_.record(path, compares, (view_->size() * view_->window()->devicePixelRatio()).toSize());
}

void Session::take(const TownReadout& drawn) {
  drawing_ = false;
  if (!drawn.error.isEmpty()) {
    view_.clear();
    emit notice("Drawing failed: " + drawn.error, true);
    return;
  }
  if (drawn.was_recorded) {
    review_.take_picture(drawn.picture);
    // Between whole frames only, so that both sides have one camera.
    if (trails_ && drawn.person && review_.is_recording() && review_.recording()->turn() == 0)
      camera_.trail({drawn.person->position.x, drawn.person->position.z});
    return;
  }
  last_readout_ = drawn;
  take_selection(drawn);
  if (drawn.was_sought) take_search(drawn);
  if (!drawn.picture.isNull()) write_screenshot(drawn.picture);
  show_costs(drawn);
  emit this->drawn();
  adjust_scale(drawn.frame_ms);
}

void Session::take_selection(const TownReadout& drawn) {
  const auto id = drawn.building ? std::optional(drawn.building->id) : std::nullopt;
  if (drawn.was_pick) {
    if (id != selected_) audition_.end();
    selected_ = id;
    layout_.select(id);
    trails_ = drawn.person.has_value();
  }
  // It may have been drawn before another was chosen.
  if (id && id != selected_) return;
  inspector_.take(drawn);
  inspector_.follow(drawn, drawn_settings_->catalog);
  handles_.take(drawn.style);
  if (drawn.style) routines_.show_site(qt_text(drawn.style->site));
  if (trails_ && drawn.person) camera_.trail({drawn.person->position.x, drawn.person->position.z});
}

void Session::take_search(const TownReadout& drawn) {
  const QString name = qt_text(audition_.routine());
  if (name.isEmpty() || !inspector_.building()) return;
  if (drawn.sought_at) {
    // A run that is under way begins again.
    timeline_.seek(*drawn.sought_at);
    visit_selection(*drawn.sought_at);
    if (audition_.forced())
      emit notice(name +
                      " is not due here within half an hour, so it is forced on every building "
                      "until your next edit or selection.",
                  false);
  } else if (!audition_.force(*review_.settings())) {
    audition_.end();
    emit notice(name + " cannot be played here. The Inspector says why.", true);
  }
  touch();
}

void Session::adjust_scale(double frame_ms) {
  // The scale moves in steps, and only after several slow or quick frames in a row.
  constexpr double kSlowMs = 75.0;
  constexpr double kQuickMs = 35.0;
  constexpr double kScaleStep = 0.125;
  if (drawn_scale_ != auto_scale_) return;
  const double verdict = frame_ms > kSlowMs ? -1.0 : frame_ms < kQuickMs ? 1.0 : 0.0;
  frames_off_target_ = verdict * frames_off_target_ > 0.0 ? frames_off_target_ + verdict : verdict;
  if (std::abs(frames_off_target_) >= 3.0) {
    auto_scale_ = std::clamp(auto_scale_ + verdict * kScaleStep, 0.5, 1.0);
    frames_off_target_ = 0.0;
  }
}

void Session::show_costs(const TownReadout& drawn) {
  readout_.assign(
      {budget_fact("Plumes", drawn.plumes),
       budget_fact("Residents", drawn.residents),
       budget_fact("Workers", drawn.workers),
       budget_fact("Townsfolk", drawn.townsfolk, false),
       budget_fact("Lights", drawn.lights),
       {"Gag", drawn.spill ? QStringLiteral("spill at house %1").arg(*drawn.spill)
               : drawn.nap ? QStringLiteral("nap in field %1").arg(*drawn.nap)
                           : "none"},
       {"Library", QStringLiteral("%1 µs").arg(drawn.ambient_cpu_us, 0, 'f', 0)},
       {"Draws",
        QStringLiteral("%1, %2 ambient").arg(drawn.draw_calls).arg(drawn.ambient_draw_calls)},
       {"Frame", QStringLiteral("%1 ms at %2%")
                     .arg(drawn.frame_ms, 0, 'f', 0)
                     .arg(drawn_scale_ * 100.0, 0, 'f', 0)}});
}

std::optional<Lens> Session::lens() const {
  if (!view_ || !last_readout_.snapshot) return std::nullopt;
  return Lens{{last_readout_.view.pose, glm::max(glm::ivec2(view_->width(), view_->height()), 1)},
              last_readout_.snapshot};
}

bool Session::offers_handles() const {
  return shows_guides_ && !layout_.active() && review_.shows_edits() && !inspector_.followed();
}

void Session::hover(QPointF pixel) {
  const std::optional<Lens> seen = lens();
  if (!seen) return;
  const auto lit = handles_.lit();
  if (layout_.active()) layout_.hover(*seen, pixel);
  if (offers_handles()) handles_.hover(*seen, pixel);
  if (layout_.active() || lit != handles_.lit()) emit sketched();
}

bool Session::press(QPointF pixel) {
  const std::optional<Lens> seen = lens();
  if (!seen) return false;
  return layout_.active() ? layout_.press(*seen, pixel)
                          : offers_handles() && handles_.press(*seen, pixel);
}

void Session::drag(QPointF pixel, bool upright) {
  const std::optional<Lens> seen = lens();
  if (!seen) return;
  layout_.drag(*seen, pixel);
  handles_.drag(*seen, pixel, upright);
  handles_.take(last_readout_.style);
  emit sketched();
}

void Session::release() {
  layout_.release();
  handles_.release();
}

void Session::click(QPointF pixel) {
  const std::optional<Lens> seen = lens();
  if (!seen) return;
  if (const auto point = seen->ground_at(pixel); point && review_.click(*point))
    return timeline_.play();
  if (layout_.active()) return layout_.click(*seen, pixel);
  pick_ = glm::vec2(pixel.x(), pixel.y()) / glm::vec2(seen->view.size);
  touch();
}

void Session::select(std::optional<game::EntityId> id) {
  selected_ = id;
  trails_ = false;
  audition_.end();
  layout_.select(id);
  inspector_.clear();
  handles_.take({});
  emit sketched();
  touch();
}

void Session::deselect() {
  select(std::nullopt);
}

void Session::visit_selection(double time) {
  const game::Building& building = *inspector_.building();
  camera_.visit(building.position(), building.type == game::BuildingType::Farm ? 20.0F : 12.0F);
  timeline_.seek(std::max(time, timeline_.time()));
  timeline_.play();
}

void Session::jumpToOuting() {
  constexpr double kLeadSeconds = 1.0;
  if (inspector_.has_outing()) visit_selection(*inspector_.inspection().next_outing - kLeadSeconds);
}

void Session::playGag() {
  if (!inspector_.has_gag()) return;
  visit_selection(*inspector_.inspection().next_gag);
  gags_.push_back(inspector_.building()->id);
}

void Session::playRoutine() {
  const ambient::Routine* routine = routines_.routine();
  if (routine == nullptr) return;
  if (!inspector_.building() || !last_readout_.style || last_readout_.style->site != routine->at) {
    emit notice("Click a " + qt_text(routine->at) + " to play it at.", true);
    return;
  }
  review_.setProperty("showing", Review::Edited);
  audition_.begin(*routine, stage_);
  visit_selection(timeline_.time());
  if (routine->when == ambient::Trigger::Gag) playGag();
}

void Session::saveScreenshot(const QString& path) {
  screenshot_path_ = path;
  touch();
}

void Session::write_screenshot(const QImage& picture) {
  const QString path = std::exchange(screenshot_path_, {});
  QBuffer png;
  const QString error = picture.save(&png, "PNG")
                            ? write_whole_file(path, png.data())
                            : path + ": there is not enough memory to encode it";
  emit notice(error.isEmpty() ? "Saved " + path : error, !error.isEmpty());
}

}  // namespace soi::arena
