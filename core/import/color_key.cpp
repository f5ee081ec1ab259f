#include "core/import/color_key.h"

#include "core/base/text.h"
#include "core/mask/pixel_rows.h"

#include <QColor>
#include <QRegularExpression>

#include <map>

namespace hitlab {

namespace {

constexpr QRgb magentaKey = 0xFFFF00FF;
/// Typical errors that lossy compression (such as JPEG) adds to a colour channel, out of 255.
/// `flatColorDrift` applies in an area of one colour, and `rippleReach` in the ringing around an edge.
constexpr int flatColorDrift = 4;
constexpr int rippleReach = 32;

/// Returns the largest difference between the two colours in red, green or blue.
int channelDistance(QRgb a, QRgb b)
{
    return std::max(
        {std::abs(qRed(a) - qRed(b)), std::abs(qGreen(a) - qGreen(b)), std::abs(qBlue(a) - qBlue(b))});
}

QRgb likelyBackground(const QImage &image)
{
    const std::span pixels = pixelsOf(image);
    // Pure magenta is rare in art. If it covers at least 5% of the image, take it as the colour key, whatever
    // colour the corners are.
    if (std::ranges::count(pixels, magentaKey) * 20 >= std::ssize(pixels))
        return magentaKey;

    // Otherwise look for the background colour along the image's border. If there are several candidates,
    // choose the one that covers most of the image.
    std::map<QRgb, qint64> onBorder;
    for (int x = 0; x < image.width(); ++x) {
        ++onBorder[image.pixel(x, 0)];
        ++onBorder[image.pixel(x, image.height() - 1)];
    }
    for (int y = 0; y < image.height(); ++y) {
        ++onBorder[image.pixel(0, y)];
        ++onBorder[image.pixel(image.width() - 1, y)];
    }
    std::vector<std::pair<QRgb, qint64>> candidates(onBorder.begin(), onBorder.end());
    std::ranges::stable_sort(candidates, std::greater(), &std::pair<QRgb, qint64>::second);
    candidates.resize(std::min<size_t>(candidates.size(), 4));
    for (auto &[color, score] : candidates)
        score *= std::ranges::count(pixels, color);
    return std::ranges::max(candidates, {}, &std::pair<QRgb, qint64>::second).first;
}

/// True if lossy compression has made the background uneven. The sign of this is that pixels of the
/// background colour are next to many slightly different colours, rather than directly next to the art.
bool isBackgroundUneven(const QImage &image, QRgb color)
{
    constexpr qsizetype manyShades = 6;
    const PixelView pixels(image);
    qint64 nearLessFar = 0;
    QSet<QRgb> shades;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 1; x < image.width(); ++x) {
            if (pixels.at(x - 1, y) == pixels.at(x, y))
                continue;
            const auto [inner, outer] = std::minmax(
                {channelDistance(pixels.at(x - 1, y), color), channelDistance(pixels.at(x, y), color)});
            if (inner > flatColorDrift)
                continue;
            const bool isNear = outer <= rippleReach / 2;
            nearLessFar += isNear ? 1 : -1;
            if (isNear && shades.size() < manyShades)
                shades.insert(pixels.at(x, y));
        }
    }
    return nearLessFar > 0 && shades.size() >= manyShades;
}

/// Returns the colour distance from `color` of each pixel well inside the art, where no background has bled
/// in.
std::vector<uchar> innerArtDistances(const QImage &image, QRgb color)
{
    constexpr int bleed = 2;
    const PixelView pixels(image);
    const auto isArt = [&](int x, int y) { return channelDistance(pixels.at(x, y), color) > rippleReach; };
    std::vector<uchar> distances;
    for (int y = bleed; y < image.height() - bleed; ++y) {
        for (int x = bleed; x < image.width() - bleed; ++x) {
            const auto isArtAcross = [&](int row) {
                return isArt(x, row) && isArt(x - bleed, row) && isArt(x + bleed, row);
            };
            if (isArtAcross(y) && isArtAcross(y - bleed) && isArtAcross(y + bleed))
                distances.push_back(static_cast<uchar>(channelDistance(pixels.at(x, y), color)));
        }
    }
    return distances;
}

} // namespace

bool applyColorKey(QImage &image, ColorKey key)
{
    bool found = false;
    for (QRgb &pixel : writablePixels(image)) {
        if (channelDistance(pixel, key.color) <= key.tolerance) {
            pixel = 0;
            found = true;
        }
    }
    return found;
}

bool isFullyOpaque(const QImage &image)
{
    return std::ranges::all_of(pixelsOf(image), [](QRgb pixel) { return qAlpha(pixel) == 255; });
}

int neededKeyTolerance(const QImage &image, QRgb color)
{
    if (!isBackgroundUneven(image, color))
        return 0;
    std::vector<uchar> distances = innerArtDistances(image, color);
    if (distances.empty())
        return rippleReach;
    // Choose a tolerance halfway between the background colour and the most similar colour in the art. Ignore
    // the 2% of art pixels that are closest to the background colour, as they may be compression noise.
    const auto nearest = distances.begin() + std::ssize(distances) / 50;
    std::ranges::nth_element(distances, nearest);
    return *nearest / 2;
}

std::optional<ColorKey> likelyColorKey(const QImage &image)
{
    const std::span pixels = pixelsOf(image);
    if (std::ranges::adjacent_find(pixels, std::not_equal_to()) == pixels.end())
        return std::nullopt;
    const QRgb color = likelyBackground(image);
    const int tolerance = neededKeyTolerance(image, color);
    const bool wasMagenta = tolerance > 0 && channelDistance(color, magentaKey) <= flatColorDrift;
    return ColorKey{wasMagenta ? magentaKey : color, tolerance};
}

QString colorKeyText(QRgb key)
{
    return QColor(key).name();
}

Result<QRgb> parseColorKey(const QString &text)
{
    static const QRegularExpression hex("^#?((?:[0-9a-fA-F]{3}){1,2})$");
    const QRegularExpressionMatch match = hex.match(text.trimmed());
    if (!match.hasMatch())
        return Error{Tr::tr("'%1' is not a colour such as '#ff00ff'").arg(text)};
    return QColor('#' + match.captured(1)).rgb();
}

} // namespace hitlab
