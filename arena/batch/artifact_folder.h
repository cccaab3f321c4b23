#pragma once

#include <QImage>
#include <QString>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "arena/batch/provisional_folder.h"
#include "arena/whole_file.h"

namespace soi::arena {

inline constexpr const char* kReportFile = "report.json";
inline constexpr const char* kTraceFile = "trace.jsonl";
inline constexpr const char* kContactSheetFile = "contact_sheet.png";

/// "frame_0007.png".
[[nodiscard]] QString frame_file(std::int64_t index);

/// Where one run's output goes.
class ArtifactFolder {
 public:
  /// Creates the folder and clears it of an earlier run's output, which it tells by content.
  /// Anything else that has one of our names is renamed, with a line in `notes`. Throws InputError
  /// if the folder cannot be written to.
  ArtifactFolder(const QString& path, std::vector<std::string>& notes);

  [[nodiscard]] QString path_of(const QString& name) const { return path_ + "/" + name; }

  /// Both throw RunError.
  void write(const QString& name, std::string_view bytes) const;
  void write_png(const QString& name, QImage picture) const;

 private:
  QString path_;
  ProvisionalFolder folder_;
};

}  // namespace soi::arena
