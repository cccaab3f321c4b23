#pragma once

#include <QtQml/qqmlregistration.h>

#include <QObject>

namespace soi::arena {

/// The viewer's clock: where it stands, and how it runs.
class Timeline : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("The Session owns it.")
  Q_PROPERTY(double time READ time NOTIFY moved)
  Q_PROPERTY(QString clock READ clock NOTIFY moved)
  Q_PROPERTY(bool playing MEMBER playing_ NOTIFY changed)
  Q_PROPERTY(double speed MEMBER speed_ NOTIFY changed)
  Q_PROPERTY(double span READ span NOTIFY changed)

 public:
  [[nodiscard]] double time() const { return time_; }
  [[nodiscard]] QString clock() const { return clock_text(time_, 1); }
  [[nodiscard]] bool playing() const { return playing_; }

  /// The seconds ahead that the lanes show.
  [[nodiscard]] double span() const { return span_; }

  /// "1:05" or "2:01:05", with that many decimals.
  [[nodiscard]] static QString clock_text(double seconds, int decimals);

  /// Runs on by this much real time, if playing.
  void run(double real_seconds);
  void play();

  /// Whether the clock has jumped since this was last asked.
  [[nodiscard]] bool take_jump() { return std::exchange(jumped_, false); }

  Q_INVOKABLE void seek(double time);
  /// Pauses, and moves by this many thirtieths of a second.
  Q_INVOKABLE void step(int frames);
  Q_INVOKABLE void zoom(double notches);

 signals:
  void moved();
  /// The user did something, so the picture is out of date.
  void changed();

 private:
  double time_ = 0.0;
  double speed_ = 1.0;
  double span_ = 240.0;
  bool playing_ = true;
  bool jumped_ = true;
};

}  // namespace soi::arena
