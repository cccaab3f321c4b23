#pragma once

// Words on pictures. These need a QGuiApplication, for its fonts.

#include <QImage>
#include <QPainter>
#include <QString>

#include "arena/playback/playback.h"
#include "arena/trace/trace_step.h"

namespace soi::arena {

/// Plain text, light on a dark plate, cut short to fit the picture. `side` says which edges or
/// middle of the plate lie at `anchor`.
void draw_caption(QPainter& painter, const QString& text, QPoint anchor, Qt::Alignment side,
                  int pixel_size);

void draw_lineup_labels(QPainter& painter, std::span<const LineupEntry> lineup,
                        const game::Terrain& terrain, const render::View& view, int pixel_size);

/// Two pictures of one size, with a label at the foot of each.
[[nodiscard]] QImage side_by_side(const QImage& left, const QString& left_label,
                                  const QImage& right, const QString& right_label);

/// "12.50 s".
[[nodiscard]] QString time_caption(double seconds);

/// The scenario's name, the time and the hour, what is alive in the picture, and a line-up's
/// labels.
void draw_overlay(QImage& picture, const Playback& playback, const TraceStep& step,
                  const render::View& view);

}  // namespace soi::arena
