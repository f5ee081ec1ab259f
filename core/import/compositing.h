#pragma once

#include "core/geometry/primitives.h"

#include <QImage>

namespace hitlab {

/// The blend modes, in the order in which Aseprite numbers them.
enum class LayerBlend {
    Normal,
    Multiply,
    Screen,
    Overlay,
    Darken,
    Lighten,
    ColorDodge,
    ColorBurn,
    HardLight,
    SoftLight,
    Difference,
    Exclusion,
    Hue,
    Saturation,
    Color,
    Luminosity,
    Addition,
    Subtract,
    Divide,
};

/// a * b / 255, rounded.
inline int multiplyAlpha(int a, int b)
{
    return (a * b + 127) / 255;
}

/// Blends the colour `source` over `backdrop`, both with straight alpha. The blend mode affects only the
/// colour, never the alpha. QPainter is not used because it premultiplies alpha, which alters colours
/// slightly, so that they no longer match a colour key.
QRgb composite(QRgb backdrop, QRgb source, int opacity = 255, LayerBlend mode = LayerBlend::Normal);

// Draws `source` over `canvas`. Both must be ARGB32. Pixels outside the canvas are clipped.
void compositeImage(QImage &canvas, const QImage &source, QPoint at, int opacity = 255,
                    LayerBlend mode = LayerBlend::Normal);
void copyImage(QImage &canvas, const QImage &source, QPoint at);

/// The canvas of a GIF or an APNG, on which each frame changes one rectangle.
class AnimationCanvas
{
public:
    enum class Disposal { Keep, Clear, Restore };

    explicit AnimationCanvas(QSize size);

    /// Draws `patch` on the canvas and returns the resulting frame. It then applies `disposal` to prepare for
    /// the next frame.
    QImage show(const QImage &patch, QPoint at, bool blend, Disposal disposal);

private:
    QImage m_canvas;
};

} // namespace hitlab
