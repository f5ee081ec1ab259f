#include "core/model/art.h"

namespace hitlab {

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
