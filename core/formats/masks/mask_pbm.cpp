#include "core/base/files.h"
#include "core/formats/exporters.h"

#include <QFileInfo>

namespace hitlab::exporters {

namespace {

bool isOwnPbm(const QString &path, const QString &outputFolder)
{
    return path.endsWith(u".pbm") && realPath(QFileInfo(path).path()) == realPath(outputFolder);
}

Result<ExportOutput> makeMaskPbm(const ExportJob &job)
{
    QByteArray out;
    for (int index = 0; index < job.asset.frameCount(); ++index) {
        const auto solid = job.asset.silhouette(index);
        const BitMask &mask = solid->mask();
        out += "P4\n";
        // The name is written as a JSON string, so that a line break in it cannot end the PBM comment.
        if (job.asset.frameCount() > 1)
            out += "# " + Json(job.asset.frames[index].name).toText();
        out += QByteArray::number(mask.width()) + ' ' + QByteArray::number(mask.height()) + '\n';
        for (int y = 0; y < mask.height(); ++y) {
            for (int x = 0; x < mask.width(); x += 8) {
                unsigned byte = 0;
                for (int bit = 0; bit < 8; ++bit)
                    byte |= mask.test(x + bit, y) ? 0x80U >> bit : 0;
                out += static_cast<char>(byte);
            }
        }
    }
    return oneFile(job, ".pbm", out);
}

} // namespace

Exporter maskPbm()
{
    return {.id = "mask-pbm",
            .name = Tr::tr("Mask: PBM"),
            .summary = Tr::tr("One bit a pixel, 1 where solid; one image a frame"),
            .hasWritten = isOwnPbm,
            .make = makeMaskPbm};
}

} // namespace hitlab::exporters
