#include "arena/batch/batch.h"

#include <QFileInfo>
#include <algorithm>
#include <iostream>

#include "arena/batch/artifact_folder.h"
#include "arena/batch/contact_sheet.h"
#include "arena/batch/overlay.h"
#include "arena/batch/rasteriser.h"
#include "arena/batch/step_schedule.h"
#include "arena/batch/terminal.h"
#include "arena/batch/video_writer.h"
#include "arena/errors.h"
#include "arena/limits.h"
#include "arena/playback/layout_notes.h"
#include "arena/scenario/built_in.h"

namespace soi::arena {
namespace {

/// What the scenarios of one command share.
struct BatchSession {
  const SettingsLoader& settings_for;
  const SettingsLoader& compared_settings_for;
  const std::atomic<bool>& interrupted;
  std::optional<Rasteriser> rasteriser{};  ///< Opened once the input has proved good.
};

std::vector<std::string> changed_conditions(const Options& options, const Scenario& scenario) {
  const Settings& settings = scenario.settings;
  // A scenario's checks were written with its own packs in force.
  const Settings usual = scenario_packs_alone(scenario.packs, scenario.life).settings;
  std::vector<std::string> changed = changed_knobs(settings.tuning, usual.tuning, settings.catalog);
  const auto add_if = [&](bool differs, std::string_view condition) {
    if (differs) changed.emplace_back(condition);
  };
  add_if(options.distance_factor != 1.0 || options.size != Options{}.size || !options.map.isEmpty(),
         kCameraCondition);
  add_if(options.fog_of_war, kFogCondition);
  add_if(options.quality.value_or(scenario.quality) != scenario.quality, kQualityCondition);
  add_if(options.hour.has_value(), kHourCondition);
  add_if(!same_catalog(settings.catalog, usual.catalog), kStylesCondition);
  return changed;
}

StepSchedule schedule_for(const Options& options, const Scenario& scenario) {
  const std::string source = (options.scenario + options.map).toStdString();
  try {
    const StepSchedule schedule(options.start, options.duration.value_or(scenario.duration),
                                options.fps, options.capture_interval);
    if (options.render && schedule.captures() > kMaxCaptures) {
      throw InputError("--capture-interval asks for " + std::to_string(schedule.captures()) +
                       " captures, and the limit is " + std::to_string(kMaxCaptures));
    }
    return schedule;
  } catch (const InputError& error) {
    throw InputError(source + ": " + error.what());
  }
}

/// A scenario under one set of packs, planned step by step.
struct Showing {
  Showing(const Options& options, const SettingsLoader& settings_for)
      : playback(load_chosen_scenario(options, settings_for),
                 static_cast<float>(options.size.x) / static_cast<float>(options.size.y)) {
    const Settings& settings = playback.scenario().settings;
    renderer.configure(settings.catalog, settings.tuning);
  }

  Playback playback;
  render::Renderer renderer;
  TraceStep step;
};

std::unique_ptr<Showing> compared_showing(const Options& options, const BatchSession& session) {
  if (options.compared.isEmpty()) return nullptr;
  return std::make_unique<Showing>(options, session.compared_settings_for);
}

Report report_on_input(const Playback& playback, const Showing* compared) {
  const Scenario& scenario = playback.scenario();
  Report report{.scenario = scenario.name, .notes = scenario.notes};
  for (std::string& note : layout_notes(playback)) report.notes.push_back(std::move(note));
  for (const QString& note :
       compared != nullptr ? compared->playback.scenario().settings_notes : QStringList()) {
    if (!scenario.settings_notes.contains(note)) report.notes.push_back(note.toStdString());
  }
  for (const QString& note : scenario.settings_notes) report.notes.push_back(note.toStdString());
  for (const game::BuildingSpec& spec : scenario.world.buildings) {
    report.homes += spec.type == game::BuildingType::Home ? 1 : 0;
    report.farms += spec.type == game::BuildingType::Farm ? 1 : 0;
    if (spec.type >= game::BuildingType::Site) ++report.sites[spec.site];
  }
  return report;
}

/// One scenario, from its first step to its report.
class ScenarioRun {
 public:
  ScenarioRun(const Options& options, BatchSession& session)
      : options_(options),
        session_(session),
        own_(options, session.settings_for),
        compared_(compared_showing(options, session)),
        schedule_(schedule_for(options, own_.playback.scenario())),
        report_(report_on_input(own_.playback, compared_.get())),
        folder_(options.artifact_dir, report_.notes) {
    if (options.trace) trace_.emplace(folder_.path_of(kTraceFile));
    if (!options.render) return;
    if (!session.rasteriser) session.rasteriser.emplace();
    const QSize size(options.size.x * (compared_ ? 2 : 1), options.size.y);
    sheet_.emplace(schedule_.captures(), size);
    if (!options.video.isEmpty()) video_.emplace(options.video, size, options.fps);
  }

  Report run() {
    CheckRun checks(own_.playback.scenario().checks, conditions());
    Progress progress(report_.scenario, schedule_.steps(),
                      options_.render ? schedule_.captures() : 0);
    own_.playback.seek(schedule_.time_of(0));
    if (compared_) compared_->playback.seek(schedule_.time_of(0));
    for (; report_.steps < schedule_.steps(); ++report_.steps) {
      if (session_.interrupted) throw RunError("interrupted, so there is no report");
      take_step(report_.steps);
      checks.observe(own_.step);
      progress.show(report_.steps + 1, report_.captures);
    }
    report_.checks = checks.results();
    finish();
    return std::move(report_);
  }

 private:
  [[nodiscard]] ambient::Quality quality() const {
    return options_.quality.value_or(own_.playback.scenario().quality);
  }

  [[nodiscard]] RunConditions conditions() const {
    return {.first_step = schedule_.time_of(0),
            .last_step = schedule_.time_of(schedule_.steps() - 1),
            .step_seconds = 1.0 / options_.fps,
            .ambient = options_.ambient,
            .reduced_motion = options_.reduced_motion,
            .budget = ambient::budget_for(quality(), own_.renderer.tuning()),
            .magnification = options_.size.y / (Options{}.size.y * options_.distance_factor),
            .changed = changed_conditions(options_, own_.playback.scenario()),
            .has_townsfolk = std::ranges::any_of(
                own_.renderer.catalog().routines, [](const ambient::Routine& routine) {
                  return routine.pool != "residents" && routine.pool != "workers";
                })};
  }

  const render::FramePlan& plan_step(Showing& showing, double time) const {
    showing.playback.step_to(time);
    render::CameraPose camera = own_.playback.camera();
    camera.distance = static_cast<float>(std::clamp(camera.distance * options_.distance_factor,
                                                    kCameraDistances.min, kCameraDistances.max));
    const render::FramePlan& plan = plan_moment(showing.renderer, showing.playback.take_moment(),
                                                {.camera = camera,
                                                 .size = options_.size,
                                                 .real_time = time - options_.start,
                                                 .quality = quality(),
                                                 .reduced_motion = options_.reduced_motion,
                                                 .ambient = options_.ambient});
    showing.step.read(plan);
    return plan;
  }

  void take_step(std::int64_t index) {
    const double time = schedule_.time_of(index);
    const render::FramePlan& plan = plan_step(own_, time);
    if (compared_) plan_step(*compared_, time);
    report_.in_view.add(own_.renderer);
    report_.ambient_cpu_us.add(own_.renderer.ambient_cpu_us());
    if (trace_) {
      own_.step.sim_hash = own_.playback.world().sim_hash();
      line_.clear();
      append_trace_line(line_, own_.step, plan.actors, own_.renderer.catalog());
      trace_->write(line_);
    }
    const bool is_capture = options_.render && schedule_.is_capture(index);
    if (is_capture || video_) rasterise(plan, is_capture);
  }

  void rasterise(const render::FramePlan& plan, bool is_capture) {
    QImage picture = session_.rasteriser->draw(plan, report_.drawing);
    QImage other;
    if (compared_) other = session_.rasteriser->draw_beside(compared_->renderer.last_plan());
    const auto whole = [&] {
      const QString pack = QFileInfo(options_.compared).fileName();
      return compared_ ? side_by_side(picture, "Without " + pack, other, "With " + pack) : picture;
    };
    if (is_capture) sheet_->add(whole(), own_.step.time);
    if (!options_.clean_capture) {
      draw_overlay(picture, own_.playback, own_.step, plan.view);
      if (compared_) draw_overlay(other, compared_->playback, compared_->step, plan.view);
    }
    picture = whole();
    if (video_) video_->add(picture);
    if (is_capture) folder_.write_png(frame_file(report_.captures++), std::move(picture));
  }

  /// The report comes last, so that a folder which has one is complete.
  void finish() {
    if (video_) video_->finish();
    if (trace_) trace_->commit();
    if (sheet_) {
      folder_.write_png(kContactSheetFile, sheet_->picture());
      session_.rasteriser->measure_yardstick(options_.size, report_.drawing);
      if (sheet_->tiles() < report_.captures) {
        report_.notes.push_back("The contact sheet shows " + std::to_string(sheet_->tiles()) +
                                " of the captures, evenly spread");
      }
    }
    if (const std::vector<std::size_t>& refused = own_.playback.refused_events();
        !refused.empty()) {
      report_.notes.push_back(
          "events[" + std::to_string(refused.front()) + "]" +
          (refused.size() > 1 ? " and " + std::to_string(refused.size() - 1) + " more" : "") +
          " had no effect: the building was in no state for it");
    }
    report_.sim_hash = own_.playback.world().sim_hash();
    folder_.write(kReportFile, to_json(report_));
  }

  const Options& options_;
  BatchSession& session_;
  Showing own_;  ///< The checks, the trace and the report are of this one.
  std::unique_ptr<Showing> compared_;
  StepSchedule schedule_;
  Report report_;
  ArtifactFolder folder_;
  std::string line_;
  std::optional<WholeFile> trace_;
  std::optional<ContactSheet> sheet_;
  std::optional<VideoWriter> video_;
};

bool run_and_print(const Options& options, BatchSession& session) {
  const Report report = ScenarioRun(options, session).run();
  print_summary(report, options.artifact_dir.toStdString());
  if (!options.video.isEmpty()) std::cout << "Video: " << options.video.toStdString() << std::endl;
  return report.passed();
}

}  // namespace

bool run_batch(const Options& options, const SettingsLoader& settings_for,
               const SettingsLoader& compared_settings_for, const std::atomic<bool>& interrupted) {
  if (!options.video.isEmpty()) VideoWriter::require_usable(options.video);
  BatchSession session{settings_for, compared_settings_for, interrupted};
  if (!options.all) return run_and_print(options, session);

  std::string failed;
  for (const std::string& name : built_in_scenarios()) {
    Options one = options;
    one.scenario = QString::fromStdString(name);
    one.artifact_dir += "/" + one.scenario;
    if (!one.video.isEmpty())
      one.video = one.artifact_dir + "/" + QFileInfo(options.video).fileName();
    if (!run_and_print(one, session)) failed += " " + name;
  }
  std::cout << (failed.empty() ? "Every scenario passed" : "FAILED:" + failed) << std::endl;
  return failed.empty();
}

}  // namespace soi::arena
