#pragma once

// The two drawings of an inspection: lanes on the timeline, and guides over the town.

#include <QtQml/qqmlregistration.h>

#include <QQuickPaintedItem>

#include "arena/viewer/inspector.h"

namespace soi::arena {

/// A ruler, and a lane for each track. The present is at `gutter`, with the lanes' names before it.
class TimelineLanes : public QQuickPaintedItem {
  Q_OBJECT
  QML_ELEMENT
  Q_PROPERTY(soi::arena::Inspector* inspector MEMBER inspector_ NOTIFY changed)
  Q_PROPERTY(double time MEMBER time_ NOTIFY changed)
  Q_PROPERTY(double span MEMBER span_ NOTIFY changed)
  Q_PROPERTY(int gutter MEMBER gutter_ CONSTANT)
  Q_PROPERTY(int rulerHeight MEMBER ruler_height_ CONSTANT)
  Q_PROPERTY(int laneHeight MEMBER lane_height_ CONSTANT)

 public:
  explicit TimelineLanes(QQuickItem* parent = nullptr);
  void paint(QPainter* painter) override;

 signals:
  void changed();

 private:
  [[nodiscard]] double x_of(double time) const;
  void paint_ruler(QPainter& painter) const;
  void paint_track(QPainter& painter, const ambient::Inspection::Track& track, int lane) const;

  Inspector* inspector_ = nullptr;
  double time_ = 0.0;
  double span_ = 60.0;
  int gutter_ = 104;
  int ruler_height_ = 22;
  int lane_height_ = 17;
};

/// The selected building's anchors, paths and lanes, where they fall in the picture.
class GuideOverlay : public QQuickPaintedItem {
  Q_OBJECT
  QML_ELEMENT
  Q_PROPERTY(soi::arena::Inspector* inspector MEMBER inspector_ NOTIFY changed)

 public:
  explicit GuideOverlay(QQuickItem* parent = nullptr);
  void paint(QPainter* painter) override;

 signals:
  void changed();

 private:
  Inspector* inspector_ = nullptr;
};

}  // namespace soi::arena
