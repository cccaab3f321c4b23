#include "arena/viewer/lineup_labels.h"

#include "arena/batch/overlay.h"

namespace soi::arena {

LineupLabels::LineupLabels(QQuickItem* parent) : QQuickPaintedItem(parent) {
  setVisible(false);
  connect(this, &LineupLabels::changed, this, [this] {
    if (session_ == nullptr) return;
    connect(session_, &Session::drawn, this, [this] {
      setVisible(!session_->stage()->scenario().lineup.empty());
      update();
    });
  });
}

void LineupLabels::paint(QPainter* painter) {
  constexpr int kPixelSize = 11;
  if (session_ == nullptr || !session_->last_readout().snapshot) return;
  const TownReadout& drawn = session_->last_readout();
  draw_lineup_labels(*painter, session_->stage()->scenario().lineup, *drawn.snapshot->terrain,
                     render::View(drawn.view.pose, glm::max(glm::ivec2(width(), height()), 1)),
                     kPixelSize);
}

}  // namespace soi::arena
