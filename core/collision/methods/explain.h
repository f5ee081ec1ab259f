#pragma once

// Explanations and diagrams that several collision methods share. Nothing in this file affects a verdict.

#include "core/collision/method.h"

#include <functional>
#include <optional>

namespace hitlab::methods {

QString pixelText(QPoint pixel);
Box pixelSquare(QPoint pixel);

/// Formats the distance in pixels between two boxes that do not overlap. Empty if they touch.
std::optional<QString> gapText(const Box &a, const Box &b);
/// A figure that shows only the two sprites' boxes.
Figure boxesFigure(const Pair &pair);
/// Returns the miss that a collision method reports when it stops early because the sprites' bounding boxes
/// do not overlap.
Outcome boxesApart(const Pair &pair);
/// Returns the "n/a" outcome for a Flash collision method that would need a bitmap larger than Flash allows.
Outcome canvasTooLarge(double width, double height);

/// Records the steps of a box test. Line 1 of the pseudo-code compares the boxes in x. Line 2 compares them
/// in y, and is recorded only if `reachesY` is set.
void offerSpans(const Trial &trial, const Box &a, const Box &b, bool reachesY);
/// A step of a row-by-row scan. It shows the area with the scanned part shaded, and a label on the current
/// pixel.
Step scanStep(int line, const IntRect &area, QPoint pixel, int alphaA, int alphaB,
              const QString &detail = {});
/// A step that shows the current state of a Flash canvas, drawn over the world area `inWorld`.
Step canvasStep(int line, const QString &values, const QImage &canvas, const Box &inWorld);

/// Which of the two sprites a collision method considers solid at one sample point.
struct Presence {
    bool a = false;
    bool b = false;
};

/// Paints the figure's image over `area`, with one colour for A, one for B and one for both. `presenceAt`
/// says which sprites are solid at each point. A large area is painted at a lower resolution.
void paintPresence(Figure &figure, const IntRect &area, const std::function<Presence(QPoint)> &presenceAt);
/// A figure of both sprites' solid pixels in the overlap rectangle, painted by paintPresence().
Figure solidPixelsFigure(const Pair &pair);

} // namespace hitlab::methods
