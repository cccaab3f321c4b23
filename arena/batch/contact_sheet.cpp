#include "arena/batch/contact_sheet.h"

#include <algorithm>
#include <cmath>

#include "arena/batch/overlay.h"

namespace soi::arena {
namespace {
constexpr int kTileGap = 4;
}

ContactSheet::ContactSheet(std::int64_t captures, QSize capture_size)
    : captures_(captures),
      tiles_(static_cast<int>(std::clamp<std::int64_t>(captures, 1, kMostTiles))),
      columns_(static_cast<int>(std::ceil(std::sqrt(tiles_)))) {
  const int rows = (tiles_ + columns_ - 1) / columns_;
  const QSize room((kLongestSide - kTileGap) / columns_ - kTileGap,
                   (kLongestSide - kTileGap) / rows - kTileGap);
  tile_ = capture_size.scaled(room.boundedTo(capture_size), Qt::KeepAspectRatio).expandedTo({1, 1});
  sheet_ = QImage(columns_ * (tile_.width() + kTileGap) + kTileGap,
                  rows * (tile_.height() + kTileGap) + kTileGap, QImage::Format_RGB32);
  sheet_.fill(QColor(24, 20, 16));
}

void ContactSheet::add(const QImage& capture, double time) {
  const std::int64_t wanted = placed_ * (captures_ - 1) / std::max(tiles_ - 1, 1);
  if (offered_++ != wanted || placed_ == tiles_) return;
  const QPoint corner(kTileGap + placed_ % columns_ * (tile_.width() + kTileGap),
                      kTileGap + placed_ / columns_ * (tile_.height() + kTileGap));
  ++placed_;

  QPainter painter(&sheet_);
  painter.drawImage(corner, capture.scaled(tile_, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
  const int size = std::clamp(tile_.width() / 24, 11, 24);
  draw_caption(painter, time_caption(time), corner + QPoint(size / 3, tile_.height() - size / 3),
               Qt::AlignLeft | Qt::AlignBottom, size);
}

}  // namespace soi::arena
