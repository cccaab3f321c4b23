#include "arena/tuning/tuning_file.h"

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

std::optional<QString> literal_in(const QByteArray& bytes, const QStringList& path) {
  std::vector<std::string> parts;
  for (const QString& part : path) parts.push_back(part.toStdString());
  const auto literal = ambient::literal_in_pack(bytes.toStdString(), parts);
  return literal ? std::optional(QString::fromStdString(*literal)) : std::nullopt;
}

}  // namespace soi::arena
