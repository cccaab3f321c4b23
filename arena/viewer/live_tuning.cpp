#include "arena/viewer/live_tuning.h"

#include <QFile>

#include "arena/tuning/tuning_text.h"

namespace soi::arena {

LiveTuning::LiveTuning(Settings defaults, const char* const* environment, QStringList packs)
    : under_packs_(std::move(defaults)),
      environment_(environment),
      later_packs_(std::move(packs)),
      packs_(under_packs_, later_packs_),
      saved_(under_packs_) {
  constexpr int kPollMilliseconds = 150;
  connect(&poll_timer_, &QTimer::timeout, this, &LiveTuning::poll);
  poll_timer_.start(kPollMilliseconds);
  take_files();
}

SettingsResult LiveTuning::saved_with(const QStringList& scenario_packs, Life life) const {
  if (scenario_packs == scenario_packs_ && life == life_) return {saved_, packs_.loaded().error};
  const SettingsResult under =
      load_settings(with_life(under_packs_, life), scenario_packs + later_packs_, nullptr);
  return {parse_settings(under.settings, good_bytes_, path_, nullptr).settings, under.error};
}

void LiveTuning::set_scenario_packs(const QStringList& paths, Life life) {
  if (paths == scenario_packs_ && life == life_) return;
  life_ = life;
  scenario_packs_ = paths;
  packs_ = LivePacks(with_life(under_packs_, life), scenario_packs_ + later_packs_);
  // The last good settings were another scenario's.
  saved_ = defaults();
  settings_ =
      std::make_shared<const Settings>(parse_settings(saved_, {}, {}, environment_).settings);
  take_files();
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
    // Where the editor and the panel have both changed a key, the later of the two wins.
    std::erase_if(edits_, [&](const auto& edit) {
      return literal_at(before.settings, edit.first) != literal_at(after.settings, edit.first);
    });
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
  return edit_tuning(good_bytes_, list, path_);
}

void LiveTuning::edit(const TuningEdit& edit) {
  Edits edits = edits_;
  edits[edit.path] = edit.literal;
  const TuningBytes text = edited(edits);
  const QString error =
      text.error.isEmpty() ? parse_settings(defaults(), text.bytes, {}, nullptr).error : text.error;
  // The place would be one in a text that nobody has seen.
  if (!report(error.section(": ", 1))) return;
  edits_ = std::move(edits);
  rebuild();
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
  return saveAs(QUrl::fromLocalFile(path_));
}

bool LiveTuning::saveAs(const QUrl& file) {
  const TuningBytes text = edited(edits_);
  if (!report(text.error) || !report(write_tuning_file(file.toLocalFile(), text.bytes)))
    return false;
  edits_.clear();
  open(file);
  return true;
}

void LiveTuning::revert() {
  edits_.clear();
  rebuild();
}

}  // namespace soi::arena
