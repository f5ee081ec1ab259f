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

/// Lays one straight-alpha colour over another. The mode changes the colour and never the alpha.
/// QPainter would premultiply, which changes colours and so defeats a colour key.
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
