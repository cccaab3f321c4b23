#pragma once

#include <QtQml/qqmlregistration.h>

#include <QObject>

#include "render/draw/view.h"

namespace soi::arena {

/// The RTS camera. It follows the scenario's own until the user moves it.
class CameraRig : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("The Session owns it.")
  Q_PROPERTY(bool following MEMBER following_ NOTIFY moved)

 public:
  /// The pose to draw with, given the scenario's.
  [[nodiscard]] const render::CameraPose& pose_under(const render::CameraPose& scripted);

  /// Goes to a point on the ground, and close enough to see people there.
  void visit(glm::vec2 point, float distance);

  void go_to(const render::CameraPose& pose);
  /// Moves part of the way to a point on the ground. Call it for each frame.
  void trail(glm::vec2 point);
  /// Stays where it is, whatever the scenario's camera does.
  void take_over();

  /// Drags the ground by this share of the picture's height, right and down.
  Q_INVOKABLE void pan(double right, double down);
  Q_INVOKABLE void orbit(double yaw_degrees, double tilt_degrees);
  /// Moves in by this many notches of the wheel.
  Q_INVOKABLE void zoom(double notches);
  Q_INVOKABLE void follow();

 signals:
  void moved();
  /// It was sent somewhere else, by anything but trail().
  void sent();

 private:
  render::CameraPose pose_;
  bool following_ = true;
};

}  // namespace soi::arena
