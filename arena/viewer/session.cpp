#include "arena/viewer/session.h"

#include <QSaveFile>
#include <algorithm>
#include <cmath>

namespace soi::arena {
namespace {

FactList::Fact budget_fact(const QString& name, const TownReadout::Use& use) {
  QString text = QString::number(use.shown);
  if (use.budget != ambient::kUnlimited) text += QStringLiteral(" of %1").arg(use.budget);
  if (use.refused > 0) text += QStringLiteral(", %1 waiting").arg(use.refused);
  return {name, text, use.refused == 0};
}

}  // namespace

Session::Session(ViewerSetup setup)
    : stage_(
          std::move(setup.scenario), std::move(setup.source),
          [this, chosen = setup.life](const QStringList& packs, Life life) {
            return tuning_.saved_with(packs, chosen.value_or(life));
          },
          setup.options),
      tuning_(std::move(setup.defaults), setup.environment, setup.packs),
      distance_factor_(setup.distance_factor) {
  tuning_.set_scenario_packs(stage_.scenario().packs, stage_.scenario().settings.life);
  if (!setup.tuning_file.isEmpty()) tuning_.watch(setup.tuning_file);
  timeline_.seek(setup.start);
  real_clock_.start();

  connect(&stage_, &Stage::changed, this, &Session::touch);
  connect(&timeline_, &Timeline::changed, this, &Session::touch);
  connect(&camera_, &CameraRig::moved, this, &Session::touch);
  connect(&tuning_, &LiveTuning::changed, this, &Session::touch);
  connect(&tuning_, &LiveTuning::changed, this,
          [this] { stage_.follow(tuning_.settings()->catalog); });
  connect(&tuning_, &LiveTuning::reloaded, this, &Session::follow_catalog);
  connect(&stage_, &Stage::failed, this, [this](const QString& text) { emit notice(text, true); });
  connect(&stage_, &Stage::opened, this, [this] {
    tuning_.set_scenario_packs(stage_.scenario().packs, stage_.scenario().settings.life);
    distance_factor_ = 1.0F;
    deselect();
    camera_.follow();
    timeline_.seek(0.0);
  });
  if (!setup.lineup.isEmpty()) stage_.lineUp(setup.lineup);
  connect(&ticker_, &QTimer::timeout, this, &Session::tick);
  ticker_.start(8);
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
  tuning_.set_scenario_packs(stage_.scenario().packs, stage_.scenario().settings.life);
}

void Session::touch() {
  touched_at_ = static_cast<double>(real_clock_.elapsed()) / 1000.0;
  settled_ = false;
}

void Session::tick() {
  if (drawing_ || !view_) return;
  const double now = static_cast<double>(real_clock_.nsecsElapsed()) / 1e9;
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

  TownFrame frame{.moment = stage_.moment_at(timeline_.time(), timeline_.take_jump()),
                  .options = stage_.options(),
                  .settings = tuning_.settings(),
                  .inspected = selected_,
                  .inspected_seconds = timeline_.span(),
                  .pick = std::exchange(pick_, std::nullopt),
                  .read_back = read_back};
  frame.moment.gags.insert(frame.moment.gags.end(), gags_.begin(), gags_.end());
  gags_.clear();
  frame.options.camera.distance *= distance_factor_;
  frame.options.camera = camera_.pose_under(frame.options.camera);
  frame.options.real_time = now;
  frame.options.render_scale = static_cast<float>(drawn_scale_);
  drawing_ = true;
  view_->show(std::move(frame));
}

void Session::take(const TownReadout& drawn) {
  drawing_ = false;
  if (!drawn.error.isEmpty()) {
    view_.clear();
    emit notice("Drawing failed: " + drawn.error, true);
    return;
  }
  last_readout_ = drawn;
  if (drawn.was_pick) selected_ = drawn.building ? std::optional(drawn.building->id) : std::nullopt;
  if (selected_ || drawn.was_pick) inspector_.take(drawn);
  if (!drawn.picture.isNull()) write_screenshot(drawn.picture);
  show_costs(drawn);
  emit this->drawn();

  // The scale moves in steps, and only after several slow or quick frames in a row.
  constexpr double kSlowMs = 75.0;
  constexpr double kQuickMs = 35.0;
  constexpr double kScaleStep = 0.125;
  if (drawn_scale_ != auto_scale_) return;
  const double verdict = drawn.frame_ms > kSlowMs ? -1.0 : drawn.frame_ms < kQuickMs ? 1.0 : 0.0;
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
       budget_fact("Townsfolk", drawn.townsfolk),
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

void Session::pick(double x, double y) {
  pick_ = glm::vec2(x, y);
  touch();
}

void Session::deselect() {
  selected_.reset();
  inspector_.clear();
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

void Session::saveScreenshot(const QUrl& file) {
  screenshot_path_ = file.toLocalFile();
  touch();
}

void Session::write_screenshot(const QImage& picture) {
  QSaveFile file(std::exchange(screenshot_path_, {}));
  const bool saved = file.open(QIODevice::WriteOnly) && picture.save(&file, "PNG") && file.commit();
  emit notice(saved ? "Saved " + file.fileName()
                    : file.fileName() + ": cannot be written: " + file.errorString(),
              !saved);
}

void Session::openDropped(const QUrl& file) {
  if (!file.isLocalFile()) {
    emit notice(file.toDisplayString() + " is not a file on this computer", true);
  } else if (file.fileName().endsWith(".toml", Qt::CaseInsensitive)) {
    tuning_.open(file);
  } else {
    stage_.openFile(file);
  }
}

}  // namespace soi::arena
