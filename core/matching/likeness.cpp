#include "core/matching/likeness.h"

#include "core/mask/pixel_rows.h"

#include <QBuffer>
#include <QImageReader>

namespace hitlab {
namespace {

/// Decodes the frame's saved thumbnail. Returns a null image unless it is a PNG of the expected size.
QImage decodeSketch(const FrameMemory &memory)
{
    const IntRect &box = memory.fingerprint.box;
    const int step = sketchStep(box);
    QBuffer bytes;
    bytes.setData(memory.savedSketch);
    QImageReader reader(&bytes, "png");
    if (memory.savedSketch.isEmpty()
        || reader.size() != QSize((box.width + step - 1) / step, (box.height + step - 1) / step))
        return {};
    return reader.read().convertToFormat(QImage::Format_ARGB32);
}

/// The penalty for a change of colour: 0 for equal colours, and 0.2 to 0.6 otherwise. Even a tiny difference
/// costs 0.2, because exactly equal colours are strong evidence of the same picture.
double colorPenalty(QRgb one, QRgb other)
{
    const int apart = std::max({std::abs(qRed(one) - qRed(other)), std::abs(qGreen(one) - qGreen(other)),
                                std::abs(qBlue(one) - qBlue(other))});
    return apart == 0 ? 0 : 0.2 + 0.4 * apart / 255;
}

} // namespace

SketchedPicture::SketchedPicture(const FrameMemory &earlier)
    : m_size(earlier.size), m_box(earlier.fingerprint.box),
      m_sketch(earlier.art ? sketchOf(earlier.art->image(), m_box) : decodeSketch(earlier))
{
}

/// Computes the intersection over union of the two pictures, weighted by alpha, at the thumbnail's sample
/// points.
Likeness SketchedPicture::likenessAt(const Art &present, QPoint offset) const
{
    const IntRect &box = present.fingerprint().box;
    const int step = sketchStep(m_box);
    const PixelView before(m_sketch);
    const PixelView now(present.image());
    const IntRect sketched = IntRect::of(m_sketch.size());
    const QPoint origin = sketchedPixel(m_box, {0, 0}) + offset;

    double both = 0;
    double alike = 0;
    double either = 0;
    for (int y = 0; y < sketched.height; ++y) {
        for (int x = 0; x < sketched.width; ++x) {
            const QPoint at = origin + QPoint(x, y) * step;
            const QRgb old = before.at(x, y);
            const QRgb fresh = box.contains(at) ? sketchedColor(now.at(at.x(), at.y())) : 0;
            const int shared = std::min(qAlpha(old), qAlpha(fresh));
            both += shared;
            alike += shared * (1 - colorPenalty(old, fresh));
            either += std::max(qAlpha(old), qAlpha(fresh));
        }
    }
    // The loop above covered only the thumbnail's area. Visible pixels of the new picture outside that area
    // also belong to the union (`either`), so add them.
    const auto firstFrom = [step](int edge, int onLattice) {
        return edge + ((onLattice - edge) % step + step) % step;
    };
    const IntRect covered{origin.x(), origin.y(), (sketched.width - 1) * step + 1,
                          (sketched.height - 1) * step + 1};
    for (int y = firstFrom(box.y, origin.y()); y < box.bottom(); y += step) {
        for (int x = firstFrom(box.x, origin.x()); x < box.right(); x += step)
            either += covered.contains({x, y}) ? 0 : qAlpha(sketchedColor(now.at(x, y)));
    }
    return either > 0 ? Likeness{offset, both / either, alike / either} : Likeness{offset};
}

Likeness SketchedPicture::likenessTo(const Art &present, QPoint expected) const
{
    // Skip a much larger picture: it cannot be similar, and comparing it would be slow.
    constexpr qint64 mostSamples = 16 * sketchSide * sketchSide;
    const IntRect &box = present.fingerprint().box;
    const qint64 step = sketchStep(m_box);
    if (isEmpty() || box.isEmpty() || box.area() > mostSamples * step * step)
        return {expected};

    const QSize growth = present.size() - m_size;
    QList<QPoint> tried{expected};
    Likeness best = likenessAt(present, expected);
    for (const int x :
         {0, box.x - m_box.x, box.right() - m_box.right(), growth.width() / 2, growth.width()}) {
        for (const int y :
             {0, box.y - m_box.y, box.bottom() - m_box.bottom(), growth.height() / 2, growth.height()}) {
            if (tried.contains(QPoint(x, y)))
                continue;
            const Likeness other = likenessAt(present, tried.emplace_back(x, y));
            const bool isClearlyBetter = 1 - other.overall < 0.75 * (1 - best.overall);
            if (best.offset == expected ? isClearlyBetter : other.overall > best.overall)
                best = other;
        }
    }
    return best;
}

RememberedPicture RememberedPicture::of(const FrameMemory &memory)
{
    if (memory.art)
        return {memory.art->image(), IntRect::of(memory.size)};
    const QImage sketch = decodeSketch(memory);
    const IntRect &box = memory.fingerprint.box;
    return {sketch, {box.x, box.y, sketch.width() * sketchStep(box), sketch.height() * sketchStep(box)}};
}

} // namespace hitlab
