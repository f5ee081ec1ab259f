#include "core/model/art.h"

namespace hitlab {

Art::Art(const QImage &image) : m_shared(std::make_shared<Shared>())
{
    m_shared->image = image.convertToFormat(QImage::Format_ARGB32);
    m_shared->image.setDevicePixelRatio(1);
}

std::shared_ptr<const Silhouette> Art::silhouette(int threshold) const
{
    const std::scoped_lock lock(m_shared->mutex);
    if (!m_shared->silhouette || m_shared->threshold != threshold) {
        m_shared->silhouette = std::make_shared<const Silhouette>(BitMask::fromAlpha(image(), threshold));
        m_shared->threshold = threshold;
    }
    return m_shared->silhouette;
}

} // namespace hitlab
