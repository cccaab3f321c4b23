#include "arena/batch/artifact_folder.h"

#include <QBuffer>
#include <QDir>
#include <QRegularExpression>
#include <QTemporaryFile>
#include <filesystem>

#include "arena/errors.h"

namespace soi::arena {
namespace {

constexpr const char* kPngMaker = "SOI Ambient Arena";

bool has_one_of_our_names(const QString& name) {
  static const QRegularExpression kFrame(R"(\Aframe_([0-9]{4}|[1-9][0-9]{4})\.png\z)");
  return name == kReportFile || name == kTraceFile || name == kContactSheetFile ||
         kFrame.match(name).hasMatch();
}

bool was_written_by_us(const QFileInfo& info) {
  QFile file(info.filePath());
  if (info.isSymLink() || !info.isFile() || !file.open(QIODevice::ReadOnly)) return false;
  const QByteArray head = file.read(512);
  if (info.fileName() == kReportFile) return head.contains("\"ambient_cpu_us\"");
  if (info.fileName() == kTraceFile)
    return head.startsWith("{\"t\": ") && head.contains("\"sim_hash\"");
  return head.contains(kPngMaker);
}

void clear_away(const QFileInfo& info, std::vector<std::string>& notes) {
  QFile file(info.filePath());
  if (was_written_by_us(info)) {
    if (file.remove()) return;
    throw InputError(info.filePath().toStdString() +
                     ": cannot be replaced: " + file.errorString().toStdString());
  }
  QString kept = info.filePath() + ".kept";
  for (int copy = 2; QFileInfo::exists(kept) || QFileInfo(kept).isSymLink(); ++copy) {
    kept = info.filePath() + ".kept" + QString::number(copy);
  }
  std::error_code error;
  std::filesystem::rename(info.filePath().toStdU16String(), kept.toStdU16String(), error);
  if (error)
    throw InputError(info.filePath().toStdString() + ": is in the way: " + error.message());
  notes.push_back(info.fileName().toStdString() + " was not written by the Arena, and is now " +
                  QFileInfo(kept).fileName().toStdString());
}

}  // namespace

QString frame_file(std::int64_t index) {
  return "frame_" + QString::number(index).rightJustified(4, '0') + ".png";
}

ArtifactFolder::ArtifactFolder(const QString& path, std::vector<std::string>& notes)
    : path_(path.startsWith(':') ? "./" + path : path),  // A leading colon means a resource to Qt.
      folder_(path_) {
  if (folder_.error()) {
    throw InputError(path.toStdString() +
                     ": cannot be made a folder: " + folder_.error().message());
  }
  if (QTemporaryFile probe(QDir(path_).absoluteFilePath(".arena-XXXXXX")); !probe.open()) {
    throw InputError(path.toStdString() +
                     ": cannot be written to: " + probe.errorString().toStdString());
  }
  for (const QFileInfo& info : QDir(path_).entryInfoList(QDir::AllEntries | QDir::System)) {
    if (has_one_of_our_names(info.fileName())) clear_away(info, notes);
  }
}

void ArtifactFolder::write(const QString& name, std::string_view bytes) const {
  WholeFile file(path_of(name));
  file.write(bytes);
  file.commit();
}

void ArtifactFolder::write_png(const QString& name, QImage picture) const {
  constexpr int kQuickCompression = 70;
  picture.setText("Software", kPngMaker);
  QBuffer png;
  if (!picture.save(&png, "PNG", kQuickCompression)) {
    throw RunError(path_of(name).toStdString() + ": there is not enough memory to encode it");
  }
  write(name, {png.data().constData(), static_cast<std::size_t>(png.data().size())});
}

}  // namespace soi::arena
