#include "arena/tuning/tuning_file.h"

#include <QSaveFile>

#include "soi/ambient/pack_editing.h"

namespace soi::arena {
namespace {

TuningBytes in_qt_types(const ambient::PackBytes& file) {
  return {QByteArray::fromStdString(file.bytes), QString::fromStdString(file.error)};
}

}  // namespace

TuningBytes read_tuning_file(const QString& path) {
  return in_qt_types(ambient::read_pack_file(path.toStdU16String()));
}

TuningBytes edit_tuning(const QByteArray& bytes, std::span<const TuningEdit> edits,
                        const QString& file_name) {
  std::vector<ambient::PackEdit> list;
  for (const TuningEdit& edit : edits) {
    ambient::PackEdit& same = list.emplace_back();
    for (const QString& part : edit.path) same.path.push_back(part.toStdString());
    if (edit.literal) same.literal = edit.literal->toStdString();
  }
  return in_qt_types(ambient::edit_pack(bytes.toStdString(), list, file_name.toStdString()));
}

QString write_tuning_file(const QString& path, const QByteArray& bytes) {
  QSaveFile file(path);
  const bool saved =
      file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.commit();
  return saved ? QString() : path + ": cannot be written: " + file.errorString();
}

}  // namespace soi::arena
