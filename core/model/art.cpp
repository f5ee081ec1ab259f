#include "core/model/art.h"

#include "core/mask/pixel_rows.h"

namespace hitlab {

void MaskEdits::apply(const RunSet &pixels, bool solid, const QImage &image)
{
    const PixelView art(image);
    for (auto row = pixels.rows().lowerBound(0); row != pixels.rows().end() && row.key() < image.height();
         ++row) {
        for (const Run run : *row) {
            const Run inside{std::max(run.begin, 0), std::min(run.end, image.width())};
            (solid ? erased : added).remove(row.key(), inside);
            // A pixel that is so at every threshold needs no edit, and one stroke can then take back another.
            for (int x = inside.begin; x < inside.end; ++x) {
                const int start = x;
                while (x < inside.end && art.alphaAt(x, row.key()) != (solid ? 255 : 0))
                    ++x;
                (solid ? added : erased).add(row.key(), {start, x});
            }
        }
    }
}

Art::Art(const QImage &image, MaskEdits edits) : m_shared(std::make_shared<Shared>())
{
    m_shared->image = image.convertToFormat(QImage::Format_ARGB32);
    m_shared->image.setDevicePixelRatio(1);
    m_shared->edits = std::move(edits);
}

std::shared_ptr<const Silhouette> Art::silhouette(int threshold) const
{
    const std::scoped_lock lock(m_shared->mutex);
    if (!m_shared->silhouette || m_shared->threshold != threshold) {
        BitMask mask = BitMask::fromAlpha(image(), threshold);
        maskEdits().added.paint(mask, true);
        maskEdits().erased.paint(mask, false);
        m_shared->silhouette = std::make_shared<const Silhouette>(std::move(mask));
        m_shared->threshold = threshold;
    }
    return m_shared->silhouette;
}

} // namespace hitlab
