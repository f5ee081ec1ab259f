// Decoded with giflib and composed as browsers do. Qt's reader drops the frames of a cut-off file
// without a word, and fills disposed areas with a colour.

#include "core/base/limits.h"
#include "core/import/byte_reader.h"
#include "core/import/compositing.h"
#include "core/import/formats/formats.h"
#include "core/mask/pixel_rows.h"

#include <gif_lib.h>

#include <array>

namespace hitlab::formats {
namespace {

void skipGifColorTable(ByteReader &reader, int flags)
{
    if ((flags & 0x80) != 0)
        reader.skip(3 << ((flags & 7) + 1));
}

void skipGifSubBlocks(ByteReader &reader)
{
    while (const int length = reader.byte())
        reader.skip(length);
}

/// Walks the blocks, to check the limits before giflib takes any memory. Returns the canvas's size.
Result<QSize> measureGif(QByteArrayView file)
{
    ByteReader reader(file);
    const auto readPair = [&] {
        const int first = reader.little<quint16>();
        return QPoint(first, reader.little<quint16>());
    };
    reader.skip(6);
    QPoint extent = readPair();
    const int screenFlags = reader.byte();
    reader.skip(2);
    skipGifColorTable(reader, screenFlags);

    qint64 frames = 0;
    for (int kind = reader.byte(); kind != ';'; kind = reader.byte()) {
        if (kind == ',') {
            // Some encoders declare a screen that is too small for their frames.
            const QPoint corner = readPair();
            const QPoint end = corner + readPair();
            extent = {std::max(extent.x(), end.x()), std::max(extent.y(), end.y())};
            skipGifColorTable(reader, reader.byte());
            ++frames;
        } else if (kind != '!') {
            return reader.ranOut() ? cutOffError("GIF")
                                   : Error{Tr::tr("the GIF data is damaged after %1 frames").arg(frames)};
        }
        reader.skip(1);
        skipGifSubBlocks(reader);
    }

    if (const Status size = limits::checkImageSize(extent.x(), extent.y()); !size)
        return size.error();
    if (const Status totals = limits::checkFrameTotals(frames, frames * extent.x() * extent.y()); !totals)
        return totals.error();
    return QSize(extent.x(), extent.y());
}

int feedGiflib(GifFileType *gif, GifByteType *buffer, int wanted)
{
    const QByteArrayView bytes = static_cast<ByteReader *>(gif->UserData)->take(wanted);
    std::copy(bytes.begin(), bytes.end(), buffer);
    return static_cast<int>(bytes.size());
}

QImage gifPatch(const SavedImage &saved, const ColorMapObject &colors, int transparentIndex)
{
    std::array<QRgb, 256> palette{};
    for (int i = 0; i < 256; ++i) {
        const GifColorType color = i < colors.ColorCount ? colors.Colors[i] : GifColorType{};
        palette[i] = i == transparentIndex ? 0 : qRgb(color.Red, color.Green, color.Blue);
    }
    QImage patch = clearImage({saved.ImageDesc.Width, saved.ImageDesc.Height});
    for (int y = 0; y < patch.height(); ++y) {
        const GifByteType *indices = saved.RasterBits + qsizetype{y} * patch.width();
        std::transform(indices, indices + patch.width(), writableRow(patch, y),
                       [&](GifByteType i) { return palette[i]; });
    }
    return patch;
}

Result<Decoded> readGif(const Source &source)
{
    const Result<QSize> size = measureGif(source.bytes);
    if (!size)
        return size.error();

    ByteReader reader(source.bytes);
    int ignored = 0;
    const auto close = [&ignored](GifFileType *open) { DGifCloseFile(open, &ignored); };
    const std::unique_ptr<GifFileType, decltype(close)> gif(DGifOpen(&reader, feedGiflib, &ignored), close);
    if (!gif || DGifSlurp(gif.get()) != GIF_OK)
        return Error{Tr::tr("the GIF data is damaged")};

    Decoded decoded;
    AnimationCanvas canvas(*size);
    for (int i = 0; i < gif->ImageCount; ++i) {
        if (source.progress.isCancelled())
            return Progress::cancelledError();
        const SavedImage &saved = gif->SavedImages[i];
        const ColorMapObject *colors = saved.ImageDesc.ColorMap ? saved.ImageDesc.ColorMap : gif->SColorMap;
        if (!colors)
            return Error{Tr::tr("frame %1 has no colour table").arg(i)};
        GraphicsControlBlock control{};
        DGifSavedExtensionToGCB(gif.get(), i, &control);

        using Disposal = AnimationCanvas::Disposal;
        const Disposal unlessCleared =
            control.DisposalMode == DISPOSE_PREVIOUS ? Disposal::Restore : Disposal::Keep;
        decoded.appendNumbered(
            canvas.show(gifPatch(saved, *colors, control.TransparentColor),
                        {saved.ImageDesc.Left, saved.ImageDesc.Top}, true,
                        control.DisposalMode == DISPOSE_BACKGROUND ? Disposal::Clear : unlessCleared),
            control.DelayTime * 10);
    }
    return decoded.frames.size() == 1 ? Decoded::stillImage(source, decoded.frames.first().image) : decoded;
}

} // namespace

Importer gif()
{
    return {.name = "GIF",
            .extensions = {"gif"},
            .recognises =
                [](const Source &start) {
                    return start.bytes.startsWith("GIF87a") || start.bytes.startsWith("GIF89a");
                },
            .read = readGif};
}

} // namespace hitlab::formats
