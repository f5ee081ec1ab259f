#pragma once

#include <QImage>

#include <optional>

namespace hitlab {

/// Pixels that collide although people can hardly see them: a glow, a shadow, an eraser's leftovers.
struct FaintRim {
    /// Below this alpha a pixel is faint.
    static constexpr int visibleAlpha = 32;

    qint64 pixels = 0;
    int highestAlpha = 0;
};

/// Finds solid pixels that are too faint to see. Empty if there are no more of them than an anti-aliased
/// outline would have.
std::optional<FaintRim> findFaintRim(const QImage &image, int threshold);

} // namespace hitlab
