#include "arena/viewer/recording.h"

#include "arena/batch/overlay.h"

namespace soi::arena {

Recording::Recording(const QString& path, std::vector<Side> sides, QSize size, double start,
                     int seconds)
    : path_(path),
      sides_(std::move(sides)),
      size_(size),
      start_(start),
      frames_(seconds * kFramesASecond),
      video_(path, {size.width() * static_cast<int>(sides_.size()), size.height()},
             kFramesASecond) {
  for (Side& side : sides_) side.playback.seek(start);
}

Recording::Side& Recording::next() {
  Side& side = sides_[turn()];
  side.playback.step_to(start_ + elapsed());
  return side;
}

bool Recording::add(const QImage& picture) {
  const QImage opaque = picture.convertToFormat(QImage::Format_RGB32);
  if (turn() + 1 < sides_.size()) {
    right_ = opaque;
    return false;
  }
  video_.add(turn() == 0 ? opaque : side_by_side(opaque, sides_[1].label, right_, sides_[0].label));
  right_ = {};
  if (++written_ < frames_) return false;
  video_.finish();
  return true;
}

}  // namespace soi::arena
