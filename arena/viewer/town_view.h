#pragma once

#include <QtQml/qqmlregistration.h>

#include <QQuickFramebufferObject>

#include "arena/viewer/town_frame.h"

namespace soi::arena {

/// A QML item that draws snapshots with Renderer and the GL backend, on the render thread. It knows
/// nothing of scenarios or of the rest of the viewer. Its window must use OpenGL 3.3 core.
class TownView : public QQuickFramebufferObject {
  Q_OBJECT
  QML_ELEMENT

 public:
  explicit TownView(QQuickItem* parent = nullptr);

  /// Replaces any frame that is still waiting. drawn() follows.
  void show(TownFrame frame);

  [[nodiscard]] Renderer* createRenderer() const override;

 signals:
  void drawn(const soi::arena::TownReadout& readout);

 private:
  class Painter;
  std::optional<TownFrame> waiting_;
};

}  // namespace soi::arena
