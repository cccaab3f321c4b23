#pragma once

// The library's reading and editing of packs in Qt's types.

#include <QByteArray>
#include <QString>
#include <QStringList>
#include <optional>
#include <span>

namespace soi::arena {

struct TuningBytes {
  QByteArray bytes{};
  QString error{};  ///< Empty, or one message that names the file.
  bool operator==(const TuningBytes&) const = default;
};

struct TuningEdit {
  QStringList path{};                ///< Tables, then the key. See knob_path().
  std::optional<QString> literal{};  ///< As in a file. Without one the key is taken out.
};

[[nodiscard]] TuningBytes read_tuning_file(const QString& path);

/// The file's bytes with these edits, in the encoding and line ends that it had.
[[nodiscard]] TuningBytes edit_tuning(const QByteArray& bytes, std::span<const TuningEdit> edits,
                                      const QString& file_name);

/// A key's value as the file spells it, if the file has it.
[[nodiscard]] std::optional<QString> literal_in(const QByteArray& bytes, const QStringList& path);

}  // namespace soi::arena
