#pragma once

#include <QtQml/qqmlregistration.h>

#include <QQuickPaintedItem>

#include "arena/viewer/session.h"

namespace soi::arena {

/// The labels of the scenario's line-up, under the feet that they belong to.
class LineupLabels : public QQuickPaintedItem {
  Q_OBJECT
  QML_ELEMENT
  Q_PROPERTY(soi::arena::Session* session MEMBER session_ NOTIFY changed)

 public:
  explicit LineupLabels(QQuickItem* parent = nullptr);
  void paint(QPainter* painter) override;

 signals:
  void changed();

 private:
  Session* session_ = nullptr;
};

}  // namespace soi::arena
