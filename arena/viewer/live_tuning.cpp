#include "arena/viewer/live_tuning.h"

#include <QFile>
#include <QFileInfo>

#include "arena/tuning/tuning_text.h"
#include "arena/whole_file.h"

namespace soi::arena {

LiveTuning::LiveTuning(Settings defaults, const char* const* environment, QStringList packs,
                       History* history)
    : under_packs_(std::move(defaults)),
      environment_(environment),
      history_(history),
      later_packs_(std::move(packs)),
      packs_(under_packs_, later_packs_),
      saved_(under_packs_) {
  constexpr int kPollMilliseconds = 150;
  connect(&poll_timer_, &QTimer::timeout, this, &LiveTuning::poll);
  poll_timer_.start(kPollMilliseconds);
  take_files();
}

SettingsResult LiveTuning::saved_with(const QStringList& scenario_packs, Life life) const {
  QStringList packs = scenario_packs;
  if (!packs.isEmpty() && !path_.isEmpty() && QFileInfo(packs.back()) == QFileInfo(path_))
    packs.removeLast();
  if (packs == scenario_packs_ && life == life_) return {saved_, packs_.loaded().error};
  const SettingsResult under =
      load_settings(with_life(under_packs_, life), packs + later_packs_, nullptr);
  return {parse_settings(under.settings, good_bytes_, path_, nullptr).settings, under.error};
}

void LiveTuning::set_scenario_packs(const QStringList& paths, Life life) {
  if (paths == scenario_packs_ && life == life_) return;
  life_ = life;
  scenario_packs_ = paths;
  packs_ = LivePacks(with_life(under_packs_, life), scenario_packs_ + later_packs_);
  // The last good settings were another scenario's.
  saved_ = defaults();
  settings_ = std::make_shared<const Settings>(under_variables(saved_));
  take_files();
}

Settings LiveTuning::under_variables(const Settings& settings) const {
  return parse_settings(settings, {}, {}, environment_).settings;
}

void LiveTuning::open(const QString& path) {
  edits_.clear();
  if (history_ != nullptr) history_->clear();
  watch(path);
}

void LiveTuning::watch(const QString& path) {
  path_ = path;
  file_.emplace(path);
  take_files();
}

void LiveTuning::poll() {
  const bool packs_changed = packs_.poll();
  if ((file_ && file_->poll()) || files_models_.poll() || packs_changed) take_files();
}

void LiveTuning::take_files() {
  const TuningBytes file = file_ ? file_->read() : TuningBytes{};
  SettingsResult after = parse_settings(defaults(), file.bytes, path_, nullptr);
  files_models_.watch(after.model_files);
  SettingsResult before = parse_settings(defaults(), good_bytes_, path_, nullptr);
  file_error_ = file_ && !QFile::exists(path_) ? path_ + ": no such file yet; Save makes it"
                                               : file.error + after.error;
  if (file_error_.isEmpty()) {
    std::erase_if(edits_, [&](const auto& edit) {
      return edit.second == literal_in(file.bytes, edit.first);
    });
    QStringList kept;
    for (const auto& [path, literal] : edits_) {
      if (literal_in(good_bytes_, path) != literal_in(file.bytes, path))
        kept.append(path.join('.'));
    }
    if (!kept.isEmpty()) {
      emit editKept(path_ + " has changed on the disk. Your unsaved " + kept.join(", ") +
                    " stays in force; Revert takes the file's.");
    }
    good_bytes_ = file.bytes;
    saved_ = std::move(after.settings);
  } else if (before.error.isEmpty()) {
    saved_ = std::move(before.settings);
  }
  rebuild();
  emit reloaded();
}

TuningBytes LiveTuning::edited(const Edits& edits) const {
  std::vector<TuningEdit> list;
  list.reserve(edits.size());
  for (const auto& [path, literal] : edits) list.push_back({path, literal});
  // A routine's table with nothing left in it would be refused.
  for (const auto& [path, literal] : edits) {
    if (literal || path.front() != "routine") continue;
    for (qsizetype depth = path.size() - 1; depth >= 2; --depth)
      list.push_back({path.first(depth)});
  }
  return edit_tuning(good_bytes_, list, path_);
}

std::optional<QString> LiveTuning::written(const QStringList& path) const {
  const auto edit = edits_.find(path);
  return edit != edits_.end() ? edit->second : literal_in(good_bytes_, path);
}

bool LiveTuning::edit(const TuningEdit& edit) {
  return this->edit(edit.path.join('.'), {edit});
}

bool LiveTuning::edit(const QString& label, const std::vector<TuningEdit>& edits) {
  std::vector<TuningEdit> back;
  bool differs = false;
  for (const TuningEdit& edit : edits) {
    back.push_back({edit.path, written(edit.path)});
    differs = differs || back.back().literal != edit.literal;
  }
  if (!differs) return true;
  if (!apply(edits)) return false;
  if (history_ != nullptr)
    history_->record(
        label, [this, back] { apply(back); }, [this, edits] { apply(edits); });
  return true;
}

bool LiveTuning::apply(const std::vector<TuningEdit>& list) {
  Edits edits = edits_;
  for (const auto& [path, literal] : list) {
    edits[path] = literal;
    if (literal == literal_in(good_bytes_, path)) edits.erase(path);
  }
  const TuningBytes text = edited(edits);
  const QString error = text.error.isEmpty()
                            ? parse_settings(defaults(), text.bytes, path_, nullptr).error
                            : text.error;
  // The place would be one in a text that nobody has seen.
  if (!error.isEmpty()) return report(error.mid(path_.size()).section(": ", 1));
  edits_ = std::move(edits);
  rebuild();
  return true;
}

std::vector<QStringList> LiveTuning::review_paths() const {
  const Settings own = parse_settings(defaults(), edited(edits_).bytes, path_, nullptr).settings;
  QStringList scopes{QString()};
  for (const ambient::Nation& nation : own.catalog.nations) scopes.append(qt_text(nation.name));
  std::vector<QStringList> paths;
  for (const ambient::Knob& knob : ambient::knobs()) {
    for (const QString& scope : knob.review ? scopes : QStringList()) {
      if (own.tuning.get(knob, scope.toStdString()) != knob.default_value)
        paths.push_back(knob_path(knob, scope));
    }
  }
  for (const ambient::Routine& routine : own.catalog.routines) {
    if (routine.force_every.knob.empty() && routine.force_every.number > 0.0)
      paths.push_back({"routine", qt_text(routine.name), "force_every"});
  }
  std::erase_if(paths, [&](const QStringList& path) { return !written(path); });
  return paths;
}

QStringList LiveTuning::reviewSwitches() const {
  QStringList names;
  for (const QStringList& path : review_paths()) names.append(path.join('.'));
  return names;
}

void LiveTuning::dropReviewSwitches() {
  std::vector<TuningEdit> edits;
  for (const QStringList& path : review_paths()) edits.push_back({path});
  edit("review switches off", edits);
}

void LiveTuning::rebuild() {
  const SettingsResult result =
      parse_settings(defaults(), edited(edits_).bytes, path_, environment_);
  if (result.error.isEmpty()) {
    settings_ = std::make_shared<const Settings>(result.settings);
    notes_ = packs_.loaded().warnings + result.warnings;
  }
  report(result.error);
}

bool LiveTuning::report(const QString& error) {
  const QString& pack_error = packs_.loaded().error;
  error_ = !error.isEmpty() ? error : !pack_error.isEmpty() ? pack_error : file_error_;
  emit changed();
  return error.isEmpty();
}

bool LiveTuning::save() {
  if (QFile::exists(path_)) {
    // Whatever an editor has saved since the last poll must not be written over.
    watch(path_);
    if (!file_error_.isEmpty()) return false;
  }
  return saveAs(path_);
}

bool LiveTuning::saveAs(const QString& path) {
  const TuningBytes text = edited(edits_);
  if (!report(text.error) || !report(write_whole_file(path, text.bytes))) return false;
  edits_.clear();
  watch(path);
  return true;
}

void LiveTuning::revert() {
  std::vector<TuningEdit> edits;
  edits.reserve(edits_.size());
  for (const auto& [path, literal] : edits_) edits.push_back({path, literal_in(good_bytes_, path)});
  edit("revert", edits);
}

}  // namespace soi::arena
