#include "core/import/compositing.h"

#include "core/mask/pixel_rows.h"

#include <array>

namespace hitlab {
namespace {

/// Red, green and blue from 0 to 1. The formulas are those of the W3C's Compositing and Blending.
using Channels = std::array<double, 3>;

Channels channelsOf(QRgb color)
{
    return {qRed(color) / 255.0, qGreen(color) / 255.0, qBlue(color) / 255.0};
}

double blendChannel(double under, double top, LayerBlend mode)
{
    switch (mode) {
    case LayerBlend::Multiply:
        return under * top;
    case LayerBlend::Screen:
        return under + top - under * top;
    case LayerBlend::Overlay:
        return blendChannel(top, under, LayerBlend::HardLight);
    case LayerBlend::Darken:
        return std::min(under, top);
    case LayerBlend::Lighten:
        return std::max(under, top);
    case LayerBlend::ColorDodge:
        return blendChannel(under, 1 - top, LayerBlend::Divide);
    case LayerBlend::ColorBurn:
        return 1 - blendChannel(1 - under, top, LayerBlend::Divide);
    case LayerBlend::HardLight:
        return top < 0.5 ? 2 * under * top : blendChannel(under, 2 * top - 1, LayerBlend::Screen);
    case LayerBlend::SoftLight: {
        const double lifted = under <= 0.25 ? ((16 * under - 12) * under + 4) * under : std::sqrt(under);
        return under + (2 * top - 1) * (top <= 0.5 ? under * (1 - under) : lifted - under);
    }
    case LayerBlend::Difference:
        return std::abs(under - top);
    case LayerBlend::Exclusion:
        return under + top - 2 * under * top;
    case LayerBlend::Addition:
        return std::min(under + top, 1.0);
    case LayerBlend::Subtract:
        return std::max(under - top, 0.0);
    case LayerBlend::Divide:
        return under == 0 ? 0 : std::min(under / std::max(top, 1e-9), 1.0);
    default:
        return top;
    }
}

double luminosityOf(const Channels &color)
{
    return 0.3 * color[0] + 0.59 * color[1] + 0.11 * color[2];
}

Channels withLuminosityOf(Channels color, const Channels &model)
{
    const double wanted = luminosityOf(model);
    const double own = luminosityOf(color);
    const auto [low, high] = std::ranges::minmax(color);
    // Move the colour towards grey just enough to keep each channel between 0 and 1.
    const double spread =
        std::min({1.0, wanted / std::max(own - low, 1e-9), (1 - wanted) / std::max(high - own, 1e-9)});
    for (double &channel : color)
        channel = wanted + (channel - own) * spread;
    return color;
}

Channels withSaturationOf(Channels color, const Channels &model)
{
    const auto [low, high] = std::ranges::minmax(color);
    const double saturation = std::ranges::max(model) - std::ranges::min(model);
    for (double &channel : color)
        channel = high > low ? (channel - low) * saturation / (high - low) : 0;
    return color;
}

Channels blendColors(const Channels &under, const Channels &top, LayerBlend mode)
{
    switch (mode) {
    case LayerBlend::Hue:
        return withLuminosityOf(withSaturationOf(top, under), under);
    case LayerBlend::Saturation:
        return withLuminosityOf(withSaturationOf(under, top), under);
    case LayerBlend::Color:
        return withLuminosityOf(top, under);
    case LayerBlend::Luminosity:
        return withLuminosityOf(under, top);
    default:
        return {blendChannel(under[0], top[0], mode), blendChannel(under[1], top[1], mode),
                blendChannel(under[2], top[2], mode)};
    }
}

template <typename Combine>
void combineImages(QImage &canvas, const QImage &source, QPoint at, Combine combine)
{
    const IntRect area = IntRect::of(source.size()).translated(at).intersected(IntRect::of(canvas.size()));
    for (int y = area.y; y < area.bottom(); ++y) {
        QRgb *to = writableRow(canvas, y) + area.x;
        std::transform(to, to + area.width, pixelRow(source, y - at.y()) + (area.x - at.x()), to, combine);
    }
}

} // namespace

QRgb composite(QRgb backdrop, QRgb source, int opacity, LayerBlend mode)
{
    const int topAlpha = multiplyAlpha(qAlpha(source), opacity);
    const int underAlpha = qAlpha(backdrop);
    if (topAlpha == 0)
        return backdrop;
    if (underAlpha == 0 || (topAlpha == 255 && mode == LayerBlend::Normal))
        return qRgba(qRed(source), qGreen(source), qBlue(source), topAlpha);

    const int alpha = topAlpha + underAlpha - multiplyAlpha(topAlpha, underAlpha);
    const Channels under = channelsOf(backdrop);
    const Channels top = channelsOf(source);
    const Channels blended = blendColors(under, top, mode);
    // Over a half-transparent backdrop, Aseprite gives the blend mode more weight than the W3C formula does.
    const double covered = underAlpha / 255.0;
    const double share = covered + (1 - covered) * covered * topAlpha / 255;
    const auto channel = [&](size_t i) {
        const double laid = top[i] + (blended[i] - top[i]) * share;
        return std::clamp(qRound(255 * (under[i] + (laid - under[i]) * topAlpha / alpha)), 0, 255);
    };
    return qRgba(channel(0), channel(1), channel(2), alpha);
}

void compositeImage(QImage &canvas, const QImage &source, QPoint at, int opacity, LayerBlend mode)
{
    combineImages(canvas, source, at,
                  [=](QRgb under, QRgb top) { return composite(under, top, opacity, mode); });
}

void copyImage(QImage &canvas, const QImage &source, QPoint at)
{
    combineImages(canvas, source, at, [](QRgb, QRgb top) { return top; });
}

AnimationCanvas::AnimationCanvas(QSize size) : m_canvas(clearImage(size)) {}

QImage AnimationCanvas::show(const QImage &patch, QPoint at, bool blend, Disposal disposal)
{
    QImage shown = m_canvas;
    if (blend)
        compositeImage(shown, patch, at);
    else
        copyImage(shown, patch, at);

    if (disposal != Disposal::Restore)
        m_canvas = shown;
    if (disposal == Disposal::Clear)
        copyImage(m_canvas, clearImage(patch.size()), at);
    return shown;
}

} // namespace hitlab
