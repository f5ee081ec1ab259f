#include "core/mask/faint_rim.h"

#include "core/mask/pixel_rows.h"

namespace hitlab {

std::optional<FaintRim> findFaintRim(const QImage &image, int threshold)
{
    FaintRim rim;
    qint64 outline = 0; // Counts the visible/invisible transitions along the rows.
    for (int y = 0; y < image.height(); ++y) {
        const QRgb *row = pixelRow(image, y);
        bool wasVisible = false;
        for (int x = 0; x < image.width(); ++x) {
            const int alpha = qAlpha(row[x]);
            const bool visible = alpha >= FaintRim::visibleAlpha;
            if (!visible && alpha >= threshold) {
                ++rim.pixels;
                rim.highestAlpha = std::max(rim.highestAlpha, alpha);
            }
            outline += visible != wasVisible ? 1 : 0;
            wasVisible = visible;
        }
    }
    // Ordinary anti-aliasing leaves about half as many faint pixels as there are edge crossings in `outline`.
    // Report a glow or shadow only if the faint pixels outnumber those crossings.
    if (rim.pixels <= outline)
        return std::nullopt;
    return rim;
}

} // namespace hitlab
