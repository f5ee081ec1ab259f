#include "core/model/art.h"

#include "core/base/files.h"

namespace hitlab {

Art::Art(const QImage &image, MaskEdits edits) : m_shared(std::make_shared<Shared>())
{
    m_shared->image = image.convertToFormat(QImage::Format_ARGB32);
    m_shared->image.setDevicePixelRatio(1);
    m_shared->edits = std::move(edits);
}

bool Art::operator==(const Art &other) const
{
    return image().cacheKey() == other.image().cacheKey() && maskEdits() == other.maskEdits();
}

Art Art::withEdits(const MaskEdits &edits) const
{
    // The number of edited versions to cache. During a brush stroke, the document, the canvas and a worker
    // thread may each use a different version of the mask edits.
    constexpr size_t kept = 3;
    if (edits == maskEdits())
        return *this;
    const std::scoped_lock lock(m_shared->mutex);
    std::vector<Art> &edited = m_shared->edited;
    if (const auto known = std::ranges::find(edited, edits, &Art::maskEdits); known != edited.end())
        return *known;
    if (edited.size() == kept)
        edited.pop_back();
    const Art art(image(), edits);
    art.m_shared->derived = m_shared->derived;
    return *edited.insert(edited.begin(), art);
}

Art::DerivedSlot &Art::derivedSlot(std::type_index type) const
{
    const std::scoped_lock lock(m_shared->derived->mutex);
    return m_shared->derived->byType[type];
}

const Fingerprint &Art::fingerprint() const
{
    std::call_once(m_shared->fingerprinted, [this] { m_shared->fingerprint = Fingerprint::of(image()); });
    return m_shared->fingerprint;
}

const QByteArray &Art::sketch() const
{
    std::call_once(m_shared->sketched, [this] {
        if (const IntRect box = fingerprint().box; !box.isEmpty()) {
            const Result<QByteArray> png = encodePng(sketchOf(image(), box));
            m_shared->sketch = png ? *png : QByteArray();
        }
    });
    return m_shared->sketch;
}

std::shared_ptr<const Silhouette> Art::silhouette(int threshold) const
{
    const std::scoped_lock lock(m_shared->mutex);
    if (!m_shared->silhouette || m_shared->threshold != threshold) {
        BitMask mask = BitMask::fromAlpha(image(), threshold);
        maskEdits().paint(mask);
        m_shared->silhouette = std::make_shared<const Silhouette>(std::move(mask));
        m_shared->threshold = threshold;
    }
    return m_shared->silhouette;
}

} // namespace hitlab
