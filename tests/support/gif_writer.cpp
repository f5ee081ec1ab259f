#include "tests/support/gif_writer.h"
#include <QHash>
#include <algorithm>
#include <array>
#include <gif_lib.h>

namespace hitlab::test {

namespace {

/// The index for a pixel that is as in the frame before.
constexpr int unchangedPixel = 255;

QList<QRgb> commonestColors(const QList<QImage> &frames)
{
    // Near colours count as one, so that the shades of smooth edges leave room for the art.
    QHash<QRgb, std::pair<int, QRgb>> counts;
    for (const QImage &frame : frames) {
        for (int index = 0; index < frame.width() * frame.height(); ++index) {
            const QRgb color = frame.pixel(index % frame.width(), index / frame.width());
            auto &[count, first] = counts[color & 0xF8F8F8];
            first = count++ == 0 ? color : first;
        }
    }
    QList<std::pair<int, QRgb>> ranked = counts.values();
    std::ranges::sort(ranked, std::greater());
    QList<QRgb> colors(unchangedPixel);
    for (qsizetype index = 0; index < std::min(ranked.size(), colors.size()); ++index)
        colors[index] = ranked[index].second;
    return colors;
}

} // namespace

QByteArray animatedGif(const QList<QImage> &frames, int millisecondsEach)
{
    const QList<QRgb> colors = commonestColors(frames);
    std::array<GifColorType, 256> palette{};
    std::ranges::transform(colors, palette.begin(), [](QRgb color) {
        return GifColorType{static_cast<GifByteType>(qRed(color)), static_cast<GifByteType>(qGreen(color)),
                            static_cast<GifByteType>(qBlue(color))};
    });
    const ColorMapObject map{256, 8, false, palette.data()};
    QByteArray bytes;
    const auto append = [](GifFileType *file, const GifByteType *data, int size) {
        static_cast<QByteArray *>(file->UserData)->append(reinterpret_cast<const char *>(data), size);
        return size;
    };
    GifFileType *file = EGifOpen(&bytes, append, nullptr);
    const QSize size = frames.first().size();
    EGifSetGifVersion(file, true);
    EGifPutScreenDesc(file, size.width(), size.height(), 8, 0, &map);
    EGifPutExtensionLeader(file, APPLICATION_EXT_FUNC_CODE);
    EGifPutExtensionBlock(file, 11, "NETSCAPE2.0");
    EGifPutExtensionBlock(file, 3, "\1\0\0");
    EGifPutExtensionTrailer(file);
    QImage before;
    for (const QImage &frame : frames) {
        const GraphicsControlBlock control{DISPOSE_DO_NOT, false, millisecondsEach / 10, unchangedPixel};
        std::array<GifByteType, 4> extension{};
        EGifGCBToExtension(&control, extension.data());
        EGifPutExtension(file, GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data());
        EGifPutImageDesc(file, 0, 0, size.width(), size.height(), false, nullptr);
        const QImage indexed = frame.convertToFormat(QImage::Format_Indexed8, colors);
        for (int y = 0; y < size.height(); ++y) {
            std::vector<GifPixelType> row(indexed.constScanLine(y), indexed.constScanLine(y) + size.width());
            for (int x = 0; !before.isNull() && x < size.width(); ++x)
                row[x] = before.pixelIndex(x, y) == row[x] ? unchangedPixel : row[x];
            EGifPutLine(file, row.data(), size.width());
        }
        before = indexed;
    }
    EGifCloseFile(file, nullptr);
    return bytes;
}

} // namespace hitlab::test
