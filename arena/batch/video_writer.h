#pragma once

#include <QImage>
#include <QProcess>
#include <QString>
#include <QTemporaryDir>

#include "arena/batch/provisional_folder.h"

namespace soi::arena {

/// Feeds frames to ffmpeg. The file appears whole on finish(), or neither it nor a new folder for
/// it does.
class VideoWriter {
 public:
  /// Throws InputError unless ffmpeg is on the PATH and `path` is named as an mp4, a webm or a gif.
  static void require_usable(const QString& path);

  /// Throws InputError, also if the file's folder cannot be written to.
  VideoWriter(const QString& path, QSize size, double fps);
  VideoWriter(const VideoWriter&) = delete;
  VideoWriter& operator=(const VideoWriter&) = delete;
  ~VideoWriter();

  /// Both throw RunError.
  void add(const QImage& frame);
  void finish();

 private:
  void start_ffmpeg(const QStringList& arguments);
  void await_ffmpeg();

  QString path_;
  QString format_;
  ProvisionalFolder folder_;
  /// Beside the file. ffmpeg runs in it, and sees none of the user's names.
  QTemporaryDir workshop_;
  QProcess ffmpeg_;
};

}  // namespace soi::arena
