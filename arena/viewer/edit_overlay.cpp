#include "arena/viewer/edit_overlay.h"

#include <QPainter>
#include <cmath>
#include <numbers>

#include "arena/batch/overlay.h"

namespace soi::arena {
namespace {

constexpr QRgb kEditInk = 0xffc45e;
constexpr QRgb kHandleInk = 0xfff6e4;
constexpr QRgb kRouteInk = 0x6fe0ff;
constexpr QRgb kAlarmInk = 0xf0553c;

void stroke(QPainter& painter, const QPolygonF& line, QRgb ink, double width = 2.0) {
  for (const QPen& pen : {QPen(QColor(0, 0, 0, 130), width + 2.0), QPen(QColor(ink), width)}) {
    painter.setPen(pen);
    painter.drawPolyline(line);
  }
}

void grip_mark(QPainter& painter, QPointF at, QRgb ink, double radius) {
  painter.setPen(QPen(QColor(24, 20, 16), 1.5));
  painter.setBrush(QColor(ink));
  painter.drawPolygon(
      QPolygonF({{0, -radius}, {radius, 0}, {0, radius}, {-radius, 0}}).translated(at));
}

void ring(QPainter& painter, const Lens& lens, const game::Circle& circle, QRgb ink) {
  constexpr int kPieces = 48;
  std::vector<glm::vec2> points;
  for (int i = 0; i <= kPieces; ++i) {
    const float angle = 2.0F * std::numbers::pi_v<float> * static_cast<float>(i) / kPieces;
    points.push_back(circle.center + circle.radius * glm::vec2(std::cos(angle), std::sin(angle)));
  }
  stroke(painter, lens.pixels_on_ground(points), ink);
}

void paint_sketch(QPainter& painter, const Lens& lens, LayoutEditor::Sketch sketch) {
  if (!sketch.outline.empty()) sketch.outline.push_back(sketch.outline.front());
  stroke(painter, lens.pixels_on_ground(sketch.outline), kEditInk);
  const QPolygonF front = lens.pixels_on_ground(sketch.front);
  stroke(painter, front, kEditInk);
  if (sketch.can_turn && front.size() == 2) grip_mark(painter, front.back(), kEditInk, 8.0);
  const QPolygonF road = lens.pixels_on_ground(sketch.road);
  stroke(painter, road, kEditInk, 4.0);
  for (const QPointF corner : road) grip_mark(painter, corner, kHandleInk, 5.0);
}

void paint_handles(QPainter& painter, const Lens& lens, const Handles& handles) {
  for (const Handles::Handle& handle : handles.all()) {
    const auto pixel = lens.pixel_of(handles.world_of(handle, lens));
    if (!pixel) continue;
    grip_mark(painter, *pixel, kHandleInk, 6.0);
    if (handle.name == "chimney" || handle.name == "door" || handle.name == "stook")
      draw_caption(painter, handle.name, pixel->toPoint() + QPoint(9, -8), Qt::AlignLeft, 10);
  }
  const std::optional<std::size_t> lit = handles.lit();
  if (!lit) return;
  const Handles::Handle& handle = handles.all()[*lit];
  const QPointF pixel = lens.pixel_of(handles.world_of(handle, lens)).value_or(QPointF());
  grip_mark(painter, pixel, kEditInk, 9.0);
  draw_caption(painter, handle.name + (handle.on_ground ? "" : "  (Shift: up and down)"),
               pixel.toPoint() - QPoint(0, 14), Qt::AlignHCenter | Qt::AlignBottom, 12);
}

void paint_route(QPainter& painter, const Lens& lens, const ambient::Inspection::Guide& route) {
  QPolygonF line;
  for (const glm::vec3 point : route.points) {
    if (const auto pixel = lens.pixel_of(point)) line.append(*pixel);
  }
  stroke(painter, line, kRouteInk, 3.0);
}

}  // namespace

EditOverlay::EditOverlay(QQuickItem* parent) : QQuickPaintedItem(parent) {
  setAntialiasing(true);
  setVisible(false);
  connect(this, &EditOverlay::changed, this, [this] {
    if (session_ == nullptr) return;
    connect(session_, &Session::sketched, this, [this] {
      const game::SnapshotHandle& snapshot = session_->last_readout().snapshot;
      // A picture of this size is costly to paint for nothing.
      setVisible(session_->layout()->active() || session_->inspector()->building() ||
                 (snapshot && !snapshot->alarms.empty()));
      update();
    });
  });
}

void EditOverlay::paint(QPainter* painter) {
  const std::optional<Lens> lens = session_ != nullptr ? session_->lens() : std::nullopt;
  if (!lens) return;
  for (const auto& [circle, spell] : lens->snapshot->alarms) {
    if (spell.since <= lens->snapshot->time && lens->snapshot->time < spell.until)
      ring(*painter, *lens, circle, kAlarmInk);
  }
  if (const auto* route = session_->inspector()->route()) paint_route(*painter, *lens, *route);
  if (const auto& person = session_->last_readout().person)
    ring(*painter, *lens, {{person->position.x, person->position.z}, 0.45F}, kRouteInk);
  paint_sketch(*painter, *lens, session_->layout()->sketch(*lens));
  if (session_->offers_handles()) paint_handles(*painter, *lens, session_->handles());
}

}  // namespace soi::arena
