#pragma once

#include <QImage>
#include <QSize>
#include <cstdint>

namespace soi::arena {

/// A run's captures on one picture, with their times. Of a long run it keeps kMostTiles, evenly
/// spread from the first to the last.
class ContactSheet {
 public:
  static constexpr int kMostTiles = 144;
  static constexpr int kLongestSide = 2600;

  /// For this many captures, at least one, of this size.
  ContactSheet(std::int64_t captures, QSize capture_size);

  /// Call it for every capture, in order.
  void add(const QImage& capture, double time);

  [[nodiscard]] int tiles() const { return tiles_; }
  [[nodiscard]] const QImage& picture() const { return sheet_; }

 private:
  std::int64_t captures_;
  int tiles_;
  int columns_ = 1;
  QSize tile_;
  QImage sheet_;
  std::int64_t offered_ = 0;
  int placed_ = 0;
};

}  // namespace soi::arena
