#include "core/import/color_key.h"

#include "core/base/text.h"
#include "core/mask/pixel_rows.h"

#include <QColor>
#include <QRegularExpression>

#include <map>

namespace hitlab {

bool applyColorKey(QImage &image, QRgb key)
{
    bool found = false;
    for (QRgb &pixel : writablePixels(image)) {
        if (((pixel ^ key) & RGB_MASK) == 0) {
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

std::optional<QRgb> likelyColorKey(const QImage &image)
{
    const std::span pixels = pixelsOf(image);
    if (std::ranges::adjacent_find(pixels, std::not_equal_to()) == pixels.end())
        return std::nullopt;

    // Nobody paints much in pure magenta, wherever it is; and a corner is often art.
    constexpr QRgb magenta = 0xFFFF00FF;
    if (std::ranges::count(pixels, magenta) * 20 >= std::ssize(pixels))
        return magenta;

    // A background runs along the border. Between colours that both do, the area decides.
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
