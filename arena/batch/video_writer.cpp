#include "arena/batch/video_writer.h"

#include <QDir>
#include <QFileInfo>
#include <QStandardPaths>
#include <filesystem>

#include "arena/errors.h"
#include "arena/text.h"

namespace soi::arena {
namespace {

QString video_format(const QString& path) {
  return QFileInfo(path).suffix().toLower();
}

QString absolute_video_path(const QString& path) {
  return QString::fromStdU16String(std::filesystem::absolute(path.toStdU16String()).u16string());
}

QString video_folder(const QString& path) {
  return QFileInfo(absolute_video_path(path)).path();
}

QStringList encoder_arguments(const QString& format) {
  // A gif's palette needs all the frames first, and ffmpeg would keep them in memory.
  if (format == "gif") return {"-c:v", "ffv1", "frames.nut"};
  // From version 7.1, ffmpeg takes the colour tags from the frames and ignores output flags.
  const QStringList colour{
      "-vf",
      "pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709,format=yuv420p,"
      "setparams=range=tv:colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1"};
  if (format == "mp4")
    return colour + QStringList{"-crf", "18", "-movflags", "+faststart", "video.mp4"};
  return colour + QStringList{"-c:v", "libvpx-vp9", "-crf", "28",        "-b:v",
                              "0",    "-cpu-used",  "4",    "video.webm"};
}

}  // namespace

void VideoWriter::require_usable(const QString& path) {
  const std::string place = "--video " + path.toStdString() + ": ";
  if (!QStringList{"mp4", "webm", "gif"}.contains(video_format(path))) {
    throw InputError(place + "the name must end in .mp4, .webm or .gif");
  }
  const QFileInfo existing(absolute_video_path(path));
  if (existing.exists() && !existing.isFile()) throw InputError(place + "is not a plain file");
  if (QStandardPaths::findExecutable("ffmpeg").isEmpty()) {
    throw InputError(place +
                     "ffmpeg is not on the PATH; install it (on Debian: apt install ffmpeg)");
  }
}

VideoWriter::VideoWriter(const QString& path, QSize size, double fps)
    : path_(path),
      format_(video_format(path)),
      folder_(video_folder(path)),
      workshop_(video_folder(path) + "/.arena-video-XXXXXX") {
  require_usable(path);
  if (!workshop_.isValid()) {
    throw InputError(
        "--video " + path.toStdString() + ": cannot be written: " +
        (folder_.error() ? folder_.error().message() : workshop_.errorString().toStdString()));
  }
  ffmpeg_.setWorkingDirectory(workshop_.path());
  start_ffmpeg(QStringList{"-f", "rawvideo", "-pixel_format", "rgb0", "-video_size",
                           QString::number(size.width()) + "x" + QString::number(size.height()),
                           "-framerate", QString::fromStdString(short_number(fps)), "-i",
                           "pipe:0"} +
               encoder_arguments(format_));
}

VideoWriter::~VideoWriter() {
  ffmpeg_.kill();
  ffmpeg_.waitForFinished();
}

void VideoWriter::start_ffmpeg(const QStringList& arguments) {
  ffmpeg_.start(QStandardPaths::findExecutable("ffmpeg"),
                QStringList{"-nostdin", "-xerror", "-loglevel", "error"} + arguments);
  if (!ffmpeg_.waitForStarted(-1))
    throw RunError("ffmpeg did not start: " + ffmpeg_.errorString().toStdString());
}

void VideoWriter::await_ffmpeg() {
  ffmpeg_.closeWriteChannel();
  ffmpeg_.waitForFinished(-1);
  // It may report a full disk and still exit with 0.
  const QString complaint = QString::fromUtf8(ffmpeg_.readAllStandardError()).simplified();
  if (ffmpeg_.exitStatus() == QProcess::NormalExit && ffmpeg_.exitCode() == 0 &&
      !complaint.contains("Error writing"))
    return;
  throw RunError(path_.toStdString() + ": ffmpeg failed: " +
                 (complaint.isEmpty() ? "it gave no reason" : complaint.left(400).toStdString()));
}

void VideoWriter::add(const QImage& frame) {
  const QImage pixels = frame.convertToFormat(QImage::Format_RGBX8888);
  bool taken = ffmpeg_.state() == QProcess::Running;
  if (taken) ffmpeg_.write(reinterpret_cast<const char*>(pixels.constBits()), pixels.sizeInBytes());
  while (taken && ffmpeg_.bytesToWrite() > 0) taken = ffmpeg_.waitForBytesWritten(-1);
  if (taken) return;
  await_ffmpeg();
  throw RunError(path_.toStdString() + ": ffmpeg stopped before the last frame");
}

void VideoWriter::finish() {
  await_ffmpeg();
  if (format_ == "gif") {
    start_ffmpeg({"-i", "frames.nut", "-vf", "palettegen", "-update", "1", "palette.png"});
    await_ffmpeg();
    start_ffmpeg({"-i", "frames.nut", "-i", "palette.png", "-lavfi",
                  "paletteuse=dither=bayer:bayer_scale=4:diff_mode=rectangle", "video.gif"});
    await_ffmpeg();
  }
  std::error_code error;
  std::filesystem::rename(workshop_.filePath("video." + format_).toStdU16String(),
                          path_.toStdU16String(), error);
  if (error) throw RunError(path_.toStdString() + ": cannot be written: " + error.message());
}

}  // namespace soi::arena
