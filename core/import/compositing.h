#pragma once

#include "core/geometry/primitives.h"

#include <QImage>

namespace hitlab {

/// In the order of Aseprite's numbers.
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

// For ARGB32 images; whatever falls outside the canvas is left out.
void compositeImage(QImage &canvas, const QImage &source, QPoint at, int opacity = 255,
                    LayerBlend mode = LayerBlend::Normal);
void copyImage(QImage &canvas, const QImage &source, QPoint at);

/// The canvas of a GIF or an APNG, on which each frame changes one rectangle.
class AnimationCanvas
{
public:
    enum class Disposal { Keep, Clear, Restore };

    explicit AnimationCanvas(QSize size);

    /// Returns the frame as shown, then disposes of the patch for the next one.
    QImage show(const QImage &patch, QPoint at, bool blend, Disposal disposal);

private:
    QImage m_canvas;
};

} // namespace hitlab
