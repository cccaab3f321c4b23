#pragma once

#include <QSaveFile>
#include <QString>
#include <string_view>

namespace soi::arena {

/// A file that appears whole on commit(), or not at all. Every call throws RunError if it fails.
class WholeFile {
 public:
  explicit WholeFile(const QString& path);
  void write(std::string_view bytes);
  void commit();

 private:
  [[noreturn]] void fail() const;
  QSaveFile file_;
};

/// Replaces the file whole or not at all. Returns an error message, or nothing.
[[nodiscard]] QString write_whole_file(const QString& path, const QByteArray& bytes);

}  // namespace soi::arena
