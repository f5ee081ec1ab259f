#include "core/collision/flash/flat_picture.h"
#include "core/mask/pixel_rows.h"

namespace hitlab::flash {

FlatPicture::FlatPicture(QSize size, QRgb color) : m_patches{{BitMask(size), color}}
{
    for (int y = 0; y < size.height(); ++y)
        m_patches.front().pixels.fill(y, {0, size.width()});
}

void FlatPicture::recolor(const BitMask &covered, const std::function<QRgb(QRgb)> &newColor)
{
    for (size_t index = 0, count = m_patches.size(); index < count; ++index) {
        Patch part{m_patches[index].pixels, newColor(m_patches[index].color)};
        if (part.pixels.intersectWith(covered) == 0)
            continue;
        m_patches[index].pixels.subtract(covered);
        m_patches.push_back(std::move(part));
    }
}

IntRect FlatPicture::boundsOf(const std::function<bool(QRgb)> &passes) const
{
    IntRect found;
    for (const Patch &patch : m_patches) {
        if (passes(patch.color))
            found = found.united(patch.pixels.bounds());
    }
    return found;
}

QRgb FlatPicture::colorAt(QPoint at) const
{
    return std::ranges::find_if(m_patches,
                                [at](const Patch &patch) { return patch.pixels.test(at.x(), at.y()); })
        ->color;
}

QImage FlatPicture::toImage() const
{
    QImage image(m_patches.front().pixels.size(), QImage::Format_ARGB32_Premultiplied);
    for (int y = 0; y < image.height(); ++y) {
        QRgb *row = writableRow(image, y);
        for (const Patch &patch : m_patches) {
            for (const Run run : patch.pixels.runs(y))
                std::fill(row + run.begin, row + run.end, patch.color);
        }
    }
    return image;
}

} // namespace hitlab::flash
