#pragma once

#include "core/fit/fit_score.h"
#include "core/model/posed_sprite.h"
#include "core/render/mark_painter.h"

namespace hitlab {

/// The path, in view coordinates, of a shape that is given in world coordinates.
QPainterPath shapePath(const MarkPainter &marks, const Shape &shape);

/// Draws the hitboxes as outlines in their kinds' colours, and the named points as rings. Sensors are dashed.
/// A polygon that crosses itself is red, with a mark at the crossing.
void paintHitboxes(const MarkPainter &marks, const PosedSprite &sprite);
/// Marks and labels the point where a polygon crosses itself.
void paintFlaw(const MarkPainter &marks, Vec2 world);

/// Draws a fit's missed and extra pixels at the sprite's pose. The painter must be in world coordinates.
void paintFitErrors(QPainter &painter, const PosedSprite &sprite, const FitErrors &errors,
                    const IntRect &window, int step);

/// A picture of the first 64 frames side by side, with their hitboxes. It marks the pixels that the hitboxes
/// of `kind` get wrong.
QImage fitPicture(const QList<PosedSprite> &frames, const QString &kind);

} // namespace hitlab
