#pragma once

// A tuning file as text and as a tree. For this folder alone: toml++ is slow to compile.

#include <toml++/toml.h>

#include <QByteArray>
#include <QString>
#include <QStringConverter>

namespace soi::arena {

/// Thrown inside this folder, and caught before leaving it.
struct TuningFault {
  toml::source_position place{};  ///< Line 0: the file as a whole.
  QString cause{};

  [[nodiscard]] QString message(const QString& file_name) const;
};

/// A file's text with plain line ends, and what it takes to write it back in the same form.
struct TomlText {
  QString text{};
  QStringConverter::Encoding encoding = QStringConverter::Utf8;
  bool has_bom = false;
  bool has_crlf = false;

  [[nodiscard]] static TomlText decode(const QByteArray& bytes);
  [[nodiscard]] QByteArray encode() const;
};

[[nodiscard]] toml::table parse_toml(const QString& text);

}  // namespace soi::arena
