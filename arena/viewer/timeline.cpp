#include "arena/viewer/timeline.h"

#include <algorithm>
#include <cmath>

#include "arena/limits.h"

namespace soi::arena {

QString Timeline::clock_text(double seconds, int decimals) {
  const auto whole = static_cast<qint64>(seconds + 1e-6);
  const auto two_digits = [](qint64 value) {
    return QString::number(value).rightJustified(2, '0');
  };
  const QString minutes = whole < 3600
                              ? QString::number(whole / 60)
                              : QString::number(whole / 3600) + ':' + two_digits(whole / 60 % 60);
  const QString fraction = QString::number(seconds + 1e-6, 'f', 6).section('.', 1).left(decimals);
  return minutes + ':' + two_digits(whole % 60) + (decimals > 0 ? '.' + fraction : QString());
}

void Timeline::run(double real_seconds) {
  if (!playing_) return;
  time_ = std::min(time_ + real_seconds * speed_, kSeconds.max);
  emit moved();
}

void Timeline::play() {
  playing_ = true;
  emit changed();
}

void Timeline::seek(double time) {
  if (!std::isfinite(time)) return;
  time_ = std::clamp(time, kSeconds.min, kSeconds.max);
  jumped_ = true;
  emit moved();
  emit changed();
}

void Timeline::step(int frames) {
  playing_ = false;
  seek(time_ + frames / 30.0);
}

void Timeline::zoom(double notches) {
  span_ = std::clamp(span_ * std::pow(0.75, notches), 15.0, 3600.0);
  emit changed();
}

}  // namespace soi::arena
