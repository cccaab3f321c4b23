#pragma once

#include <QtQml/qqmlregistration.h>

#include <QQuickPaintedItem>

#include "arena/viewer/session.h"

namespace soi::arena {

/// Handles, the layout's outlines, alarms and the followed person, over the town.
class EditOverlay : public QQuickPaintedItem {
  Q_OBJECT
  QML_ELEMENT
  Q_PROPERTY(soi::arena::Session* session MEMBER session_ NOTIFY changed)

 public:
  explicit EditOverlay(QQuickItem* parent = nullptr);
  void paint(QPainter* painter) override;

 signals:
  void changed();

 private:
  Session* session_ = nullptr;
};

}  // namespace soi::arena
