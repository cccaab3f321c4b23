#pragma once

#include <QImage>
#include <memory>
#include <vector>

#include "arena/batch/video_writer.h"
#include "arena/playback/playback.h"

namespace soi::arena {

/// A clip in the making: fixed steps from one moment, of one showing or of two side by side.
class Recording {
 public:
  static constexpr int kFramesASecond = 30;

  struct Side {
    Playback playback;
    std::shared_ptr<const Settings> settings;
    QString label;
  };

  /// The first of `sides` is on the right. Throws InputError and RunError.
  Recording(const QString& path, std::vector<Side> sides, QSize size, double start, int seconds);

  [[nodiscard]] const QString& path() const { return path_; }
  [[nodiscard]] QSize size() const { return size_; }
  [[nodiscard]] double elapsed() const { return static_cast<double>(written_) / kFramesASecond; }
  [[nodiscard]] double progress() const { return static_cast<double>(written_) / frames_; }

  /// The place in `sides` of the picture that is due.
  [[nodiscard]] std::size_t turn() const { return right_.isNull() ? 0 : 1; }
  /// That side, played on to its time.
  [[nodiscard]] Side& next();
  /// Takes that picture, and returns whether the file is now written. Throws RunError.
  bool add(const QImage& picture);

 private:
  QString path_;
  std::vector<Side> sides_;
  QSize size_;
  double start_;
  int frames_;
  int written_ = 0;
  QImage right_;
  VideoWriter video_;
};

}  // namespace soi::arena
