#pragma once

// The look and reach that the handles of all tools share.

#include "core/render/mark_painter.h"

namespace hitlab {

/// View pixels from a handle's middle within which a press takes it.
constexpr double handleReach = 7;
constexpr QRgb selectionInk = 0xFF30343C;

enum class HandleShape { Square, Round, Diamond, Dot };

void paintHandle(const MarkPainter &marks, Vec2 world, HandleShape shape, bool active = false);
/// A thin line in the selection's colour, light enough to leave the art readable.
void paintSelectionPath(const MarkPainter &marks, const QPainterPath &viewPath);
void paintRubberBand(const MarkPainter &marks, const Box &box);

/// To the nearest multiple.
double snapped(double value, double multiple);

} // namespace hitlab
