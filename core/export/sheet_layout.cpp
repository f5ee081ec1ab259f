#include "core/export/sheet_layout.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/import/compositing.h"
#include "core/mask/pixel_rows.h"

namespace hitlab {

Result<SheetLayout> layOutSheet(const FlatAsset &asset)
{
    qint64 area = 0;
    for (const Frame &frame : asset.frames)
        area += qint64{frame.art.size().width() + 1} * (frame.art.size().height() + 1);
    const auto rowLength = static_cast<int>(std::ceil(std::sqrt(static_cast<double>(area))));

    SheetLayout layout;
    IntRect used;
    QPoint next;
    for (const Frame &frame : asset.frames) {
        if (next.x() > 0 && next.x() + frame.art.size().width() > rowLength)
            next = {0, used.bottom() + 1};
        layout.cells.push_back(IntRect::of(frame.art.size()).translated(next));
        used = used.united(layout.cells.back());
        next.rx() += frame.art.size().width() + 1;
    }
    if (const Status fits = limits::checkImageSize(used.width, used.height); !fits)
        return fits.error().about(Tr::tr("the sheet of its frames"));
    layout.size = used.size();
    return layout;
}

QImage paintSheet(const FlatAsset &asset, const SheetLayout &layout)
{
    QImage sheet = clearImage(layout.size);
    for (int index = 0; index < asset.frameCount(); ++index)
        copyImage(sheet, asset.frames[index].art.image(), layout.cells[index].topLeft());
    return sheet;
}

} // namespace hitlab
