#include "arena/viewer/inspection_items.h"

#include <QPainter>
#include <algorithm>
#include <array>
#include <cmath>

#include "arena/viewer/timeline.h"

namespace soi::arena {
namespace {

constexpr QRgb kMutedInk = 0xa79d8e;
constexpr QRgb kAmberInk = 0xe6a94c;
constexpr QRgb kDarkInk = 0x1d1a16;

/// One label always has one colour, in lanes and guides alike.
QColor color_of_label(const std::string& label) {
  static constexpr std::array<QRgb, 7> kColors{0xe2b36b, 0x9dbf7a, 0x7fb2c9, 0xd98b6e,
                                               0xb9a0d0, 0xd8cf9a, 0x7cc2ad};
  std::size_t sum = 0;
  for (const char letter : label) sum = sum * 31 + static_cast<unsigned char>(letter);
  return kColors[sum % kColors.size()];
}

void use_small_font(QPainter& painter) {
  QFont font = painter.font();
  font.setPixelSize(11);
  painter.setFont(font);
}

}  // namespace

TimelineLanes::TimelineLanes(QQuickItem* parent) : QQuickPaintedItem(parent) {
  connect(this, &TimelineLanes::changed, this, [this] { update(); });
}

double TimelineLanes::x_of(double time) const {
  return gutter_ + (time - time_) / span_ * (width() - gutter_);
}

void TimelineLanes::paint(QPainter* painter) {
  use_small_font(*painter);
  paint_ruler(*painter);
  if (inspector_ != nullptr) {
    int lane = 0;
    for (const auto& track : inspector_->inspection().tracks) paint_track(*painter, track, lane++);
  }
  painter->fillRect(QRectF(gutter_ - 1, 0, 2, height()), QColor(kAmberInk));
}

void TimelineLanes::paint_ruler(QPainter& painter) const {
  constexpr std::array kTicks{1.0, 2.0, 5.0, 10.0, 15.0, 30.0, 60.0, 120.0, 300.0, 600.0, 1800.0};
  const double tick = *std::find_if(kTicks.begin(), kTicks.end() - 1, [&](double seconds) {
    return x_of(time_ + seconds) - gutter_ >= 70.0;
  });
  painter.setPen(QColor(kMutedInk));
  painter.drawText(QRectF(0, 0, gutter_ - 8, ruler_height_), Qt::AlignRight | Qt::AlignVCenter,
                   "now");
  for (auto mark = static_cast<qint64>(std::ceil(time_ / tick));; ++mark) {
    const double time = static_cast<double>(mark) * tick;
    const double x = x_of(time);
    if (x < gutter_ - 1 || x >= width()) break;
    painter.fillRect(QRectF(x, 4, 1, height()), QColor(255, 255, 255, 28));
    painter.drawText(QRectF(x + 5, 0, 80, ruler_height_), Qt::AlignVCenter,
                     Timeline::clock_text(time, 0));
  }
}

void TimelineLanes::paint_track(QPainter& painter, const ambient::Inspection::Track& track,
                                int lane) const {
  const QRectF row(gutter_, ruler_height_ + lane * lane_height_, width() - gutter_,
                   lane_height_ - 3);
  painter.setPen(QColor(kMutedInk));
  painter.drawText(QRectF(0, row.top(), gutter_ - 8, row.height()),
                   Qt::AlignRight | Qt::AlignVCenter, QString::fromStdString(track.name));
  painter.fillRect(row, QColor(255, 255, 255, 12));
  painter.setPen(QColor(kDarkInk));
  for (const auto& interval : track.intervals) {
    const double length = std::max(x_of(interval.end) - x_of(interval.begin) - 1.0, 1.0);
    const QRectF bar = QRectF(x_of(interval.begin), row.top(), length, row.height()) & row;
    if (bar.isEmpty()) continue;
    painter.fillRect(bar, color_of_label(interval.label));
    const QString label = QString::fromStdString(interval.label);
    if (bar.width() > 20 && painter.fontMetrics().horizontalAdvance(label) + 6 < bar.width()) {
      painter.drawText(bar.adjusted(4, 0, 0, 0), Qt::AlignVCenter, label);
    }
  }
}

GuideOverlay::GuideOverlay(QQuickItem* parent) : QQuickPaintedItem(parent) {
  setAntialiasing(true);
  connect(this, &GuideOverlay::changed, this, [this] {
    if (inspector_ != nullptr) connect(inspector_, &Inspector::changed, this, [this] { update(); });
  });
}

void GuideOverlay::paint(QPainter* painter) {
  if (inspector_ == nullptr) return;
  use_small_font(*painter);
  const render::View& view = inspector_->view();
  const double scale = height() / view.size.y;
  std::vector<QRectF> tags;
  for (const auto& guide : inspector_->inspection().guides) {
    QPolygonF line;
    for (const glm::vec3 point : guide.points) {
      const glm::vec3 pixel = view.to_screen(point);
      if (pixel.z > view.near_plane) line.append(QPointF(pixel.x, pixel.y) * scale);
    }
    if (line.isEmpty()) continue;
    const QColor color = color_of_label(guide.name).lighter(115);
    for (const QPen& pen : {QPen(QColor(0, 0, 0, 120), 4.0), QPen(color, 2.0)}) {
      painter->setPen(pen);
      painter->drawPolyline(line);
      painter->drawEllipse(line.back(), 3.0, 3.0);
    }

    // An anchor has handles, which name themselves under the pointer.
    if (line.size() <= 2 && !guide.name.starts_with("To ")) continue;
    const QString name = QString::fromStdString(guide.name);
    // Most paths end where they began, at the door.
    const QPointF tip = std::ranges::max(
        line, {}, [&](QPointF point) { return (point - line.front()).manhattanLength(); });
    QRectF tag(tip + QPointF(10, 4),
               QSizeF(painter->fontMetrics().horizontalAdvance(name) + 8, 15));
    const auto overlaps = [&](const QRectF& other) { return other.intersects(tag); };
    while (std::any_of(tags.begin(), tags.end(), overlaps)) tag.translate(0, 4);
    tags.push_back(tag);
    painter->fillRect(tag, QColor(29, 26, 22, 200));
    painter->drawText(tag, Qt::AlignCenter, name);
  }
}

}  // namespace soi::arena
