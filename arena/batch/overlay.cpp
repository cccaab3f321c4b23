#include "arena/batch/overlay.h"

#include <QTime>
#include <algorithm>

#include "arena/text.h"

namespace soi::arena {
namespace {

QString census(const TraceStep& step) {
  const auto people = [&](ambient::Role role) {
    return QString::number(std::count_if(step.actors.begin(), step.actors.end(),
                                         [&](const auto& actor) { return actor.role == role; }));
  };
  QString text = "plumes " + QString::number(step.plumes.size()) + "   lamps " +
                 QString::number(step.lamps.size()) + "   residents " +
                 people(ambient::Role::Resident) + "   workers " + people(ambient::Role::Worker);
  if (const QString locals = people(ambient::Role::Local); locals != "0")
    text += "   townsfolk " + locals;
  if (const QString walkers = people(ambient::Role::Walker); walkers != "0")
    text += "   walkers " + walkers;
  if (const QString animals = people(ambient::Role::Animal); animals != "0")
    text += "   animals " + animals;
  if (step.spill) text += "   spill at house " + QString::number(*step.spill);
  if (step.nap) text += "   nap on field " + QString::number(*step.nap);
  return text;
}

}  // namespace

void draw_lineup_labels(QPainter& painter, std::span<const LineupEntry> lineup,
                        const game::Terrain& terrain, const render::View& view, int pixel_size) {
  for (const LineupEntry& entry : lineup) {
    glm::vec3 feet = entry.actor.position;
    feet.y += terrain.height({feet.x, feet.z});
    if (entry.label.empty() || !view.sees(feet, 0.0F)) continue;
    const glm::vec3 pixel = view.to_screen(feet);
    QPoint below(qRound(pixel.x), qRound(pixel.y + 0.15F * view.pixels_per_unit(feet)));
    const auto draw_line = [&](const std::string& text) {
      draw_caption(painter, QString::fromStdString(printable(text)), below,
                   Qt::AlignHCenter | Qt::AlignTop, pixel_size);
      below.ry() += pixel_size * 8 / 5;
    };
    draw_line(entry.label);
    std::ranges::for_each(entry.details, draw_line);
  }
}

void draw_caption(QPainter& painter, const QString& text, QPoint anchor, Qt::Alignment side,
                  int pixel_size) {
  QFont font("DejaVu Sans");
  font.setPixelSize(pixel_size);
  font.setStyleStrategy(QFont::NoSubpixelAntialias);
  painter.setFont(font);
  const QFontMetrics metrics(font);
  const QString shown =
      metrics.elidedText(text, Qt::ElideMiddle, painter.window().width() - 3 * pixel_size);

  QRect plate(anchor, QSize(metrics.horizontalAdvance(shown) + pixel_size, pixel_size * 8 / 5));
  if (side.testFlag(Qt::AlignHCenter)) plate.translate(-plate.width() / 2, 0);
  if (side.testFlag(Qt::AlignBottom)) plate.translate(0, -plate.height());
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(Qt::NoPen);
  painter.setBrush(QColor(24, 20, 16, 185));
  painter.drawRoundedRect(plate, pixel_size / 4.0, pixel_size / 4.0);
  painter.setPen(QColor(255, 246, 228));
  painter.drawText(plate, Qt::AlignCenter | Qt::TextSingleLine, shown);
}

QImage side_by_side(const QImage& left, const QString& left_label, const QImage& right,
                    const QString& right_label) {
  QImage both(2 * left.width(), left.height(), QImage::Format_RGB32);
  const int size = std::max(10, std::min(left.height() / 30, left.width() / 40));
  QPainter painter(&both);
  const auto place = [&](QImage half, const QString& label, int x) {
    {
      QPainter own(&half);
      draw_caption(own, label, {half.width() / 2, half.height() - size * 2 / 3},
                   Qt::AlignHCenter | Qt::AlignBottom, size);
    }
    painter.drawImage(x, 0, half);
  };
  place(left, left_label, 0);
  place(right, right_label, left.width());
  painter.fillRect(left.width() - 1, 0, 2, left.height(), QColor(24, 20, 16));
  painter.end();
  return both;
}

QString time_caption(double seconds) {
  return QString::fromStdString(fixed_number(seconds, 2)) + " s";
}

void draw_overlay(QImage& picture, const Playback& playback, const TraceStep& step,
                  const render::View& view) {
  const int size = std::max(10, std::min(picture.height() / 45, picture.width() / 60));
  const int margin = size * 2 / 3;
  const QTime clock = QTime(0, 0).addSecs(qRound(playback.world().day().hour * 60.0F) * 60);
  const QString title = QString::fromStdString(printable(playback.scenario().name)) + "   " +
                        time_caption(step.time) + "   " + clock.toString("HH:mm") + "   night " +
                        QString::fromStdString(fixed_number(step.night, 2));

  QPainter painter(&picture);
  draw_lineup_labels(painter, playback.scenario().lineup, playback.world().terrain(), view,
                     size * 3 / 4);
  draw_caption(painter, title, {margin, margin}, Qt::AlignLeft | Qt::AlignTop, size);
  draw_caption(painter, census(step), {margin, margin + size * 9 / 5}, Qt::AlignLeft | Qt::AlignTop,
               size * 7 / 8);
}

}  // namespace soi::arena
