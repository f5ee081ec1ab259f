#include "core/model/mask_edits.h"

#include "core/mask/pixel_rows.h"

namespace hitlab {

MaskEdits::MaskEdits(const RunSet &added, const RunSet &erased)
{
    for (const int y : added.rows().keys() + erased.rows().keys())
        m_rows.set(y, {added.rows().value(y), erased.rows().value(y)});
}

RunSet MaskEdits::all(QList<Run> Row::*list) const
{
    RunSet pixels;
    m_rows.forEach([&](int y, const Row &row) {
        for (const Run run : row.*list)
            pixels.add(y, run);
    });
    return pixels;
}

void MaskEdits::apply(const RunSet &pixels, bool solid, const QImage &image)
{
    const PixelView art(image);
    for (auto row = pixels.rows().lowerBound(0); row != pixels.rows().end() && row.key() < image.height();
         ++row) {
        const int y = row.key();
        const Row before = m_rows.value(y);
        RunSet added;
        RunSet erased;
        for (const Run run : before.added)
            added.add(y, run);
        for (const Run run : before.erased)
            erased.add(y, run);

        for (const Run run : *row) {
            const Run inside{std::max(run.begin, 0), std::min(run.end, image.width())};
            (solid ? erased : added).remove(y, inside);
            // Record no edit where a fully opaque pixel is painted solid, or a fully transparent pixel is
            // erased. The pixel has that state at every alpha threshold anyway. This way, painting over an
            // earlier stroke can remove its edits completely.
            for (int x = inside.begin; x < inside.end; ++x) {
                const int start = x;
                while (x < inside.end && art.alphaAt(x, y) != (solid ? 255 : 0))
                    ++x;
                (solid ? added : erased).add(y, {start, x});
            }
        }
        m_rows.set(y, {added.rows().value(y), erased.rows().value(y)});
    }
}

MaskEdits MaskEdits::moved(QPoint by) const
{
    MaskEdits edits;
    m_rows.forEach([&](int y, Row row) {
        for (QList<Run> *runs : {&row.added, &row.erased}) {
            for (Run &run : *runs)
                run = {run.begin + by.x(), run.end + by.x()};
        }
        edits.m_rows.set(y + by.y(), row);
    });
    return edits;
}

void MaskEdits::paint(BitMask &mask) const
{
    m_rows.forEach([&](int y, const Row &row) {
        for (const Run run : row.added)
            mask.fill(y, run, true);
        for (const Run run : row.erased)
            mask.fill(y, run, false);
    });
}

} // namespace hitlab
