#pragma once

// The appearance and the grab distance of handles, shared by all tools.

#include "core/render/mark_painter.h"

namespace hitlab {

/// A press within this many view pixels of a handle's centre grabs the handle.
constexpr double handleReach = 7;
constexpr QRgb selectionInk = 0xFF30343C;

enum class HandleShape { Square, Round, Diamond, Dot };

void paintHandle(const MarkPainter &marks, Vec2 world, HandleShape shape, bool active = false);
/// Draws a thin line in the selection colour, light enough to leave the art visible.
void paintSelectionPath(const MarkPainter &marks, const QPainterPath &viewPath);
void paintRubberBand(const MarkPainter &marks, const Box &box);

/// Rounds `value` to the nearest multiple of `multiple`.
double snapped(double value, double multiple);

} // namespace hitlab
