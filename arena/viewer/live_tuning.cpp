#include "arena/viewer/live_tuning.h"

#include <QFile>

#include "arena/tuning/tuning_text.h"

namespace soi::arena {
namespace {

TuningBytes read_if_there(const QString& path) {
  return QFile::exists(path) ? read_tuning_file(path)
                             : TuningBytes{.error = path + ": no such file yet; Save makes it"};
}

}  // namespace

LiveTuning::LiveTuning(Settings defaults, const char* const* environment)
    : defaults_(std::move(defaults)), environment_(environment) {
  // Polling sees every editor's way of saving, renames and network shares included.
  constexpr int kPollMilliseconds = 150;
  connect(&poll_timer_, &QTimer::timeout, this, &LiveTuning::poll);
  poll_timer_.start(kPollMilliseconds);
  rebuild();
}

void LiveTuning::watch(const QString& path) {
  path_ = path;
  last_read_ = read_if_there(path_);
  take_file(last_read_);
}

void LiveTuning::poll() {
  if (path_.isEmpty()) return;
  // A file counts once it has read the same twice, so that half a save is never taken for it.
  const TuningBytes file = read_if_there(path_);
  if (file.bytes != last_read_.bytes || file.error != last_read_.error) {
    last_read_ = file;
    last_read_taken_ = false;
  } else if (!last_read_taken_) {
    take_file(file);
  }
}

void LiveTuning::take_file(const TuningBytes& file) {
  last_read_taken_ = true;
  const SettingsResult after = parse_settings(defaults_, file.bytes, path_, nullptr);
  file_error_ = file.error.isEmpty() ? after.error : file.error;
  if (!report(file_error_)) return;
  // Where the editor and the panel have both changed a key, the later of the two wins.
  const Settings before = parse_settings(defaults_, good_bytes_, path_, nullptr).settings;
  std::erase_if(edits_, [&](const auto& edit) {
    return literal_at(before, edit.first) != literal_at(after.settings, edit.first);
  });
  good_bytes_ = file.bytes;
  rebuild();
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
      text.error.isEmpty() ? parse_settings(defaults_, text.bytes, {}, nullptr).error : text.error;
  // The place would be one in a text that nobody has seen.
  if (!report(error.section(": ", 1))) return;
  edits_ = std::move(edits);
  rebuild();
}

void LiveTuning::rebuild() {
  const SettingsResult result =
      parse_settings(defaults_, edited(edits_).bytes, path_, environment_);
  if (result.error.isEmpty()) settings_ = std::make_shared<const Settings>(result.settings);
  report(result.error);
}

bool LiveTuning::report(const QString& error) {
  error_ = error.isEmpty() ? file_error_ : error;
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
