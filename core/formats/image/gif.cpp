// Reads GIFs with giflib, and composes them as browsers do. Qt's reader silently drops the frames of a
// truncated file, and fills disposed areas with a colour.

#include "core/base/limits.h"
#include "core/formats/importers.h"
#include "core/import/byte_reader.h"
#include "core/import/compositing.h"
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

struct GifLayout {
    QSize canvas;
    /// For each complete frame, the offset of the byte after it.
    QList<qsizetype> frameEnds;
    /// The error that stopped the scan of the file's blocks before it reached the GIF's end marker, if any.
    std::optional<Error> damage;
};

/// Scans the file's blocks without decoding them, so that the size limits are checked before giflib allocates
/// any memory.
Result<GifLayout> measureGif(QByteArrayView file)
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

    GifLayout layout;
    for (int kind = reader.byte(); kind != ';' && layout.frameEnds.size() <= limits::frames;
         kind = reader.byte()) {
        if (kind != ',' && kind != '!') {
            layout.damage = reader.ranOut() ? cutOffError("GIF") : Error{Tr::tr("the GIF data is damaged")};
            break;
        }
        QPoint end;
        if (kind == ',') {
            end = readPair();
            end += readPair();
            skipGifColorTable(reader, reader.byte());
        }
        reader.skip(1);
        skipGifSubBlocks(reader);
        if (kind == ',' && !reader.ranOut()) {
            // Some encoders declare a canvas that is too small for their frames, so track how far the frames
            // really extend.
            extent = {std::max(extent.x(), end.x()), std::max(extent.y(), end.y())};
            layout.frameEnds.append(file.size() - reader.rest().size());
        }
    }
    const qint64 frames = layout.frameEnds.size();
    if (frames == 0)
        return layout.damage.value_or(Error{Tr::tr("the file holds no frames")});

    if (const Status size = limits::checkImageSize(extent.x(), extent.y()); !size)
        return size.error();
    if (const Status totals = limits::checkFrameTotals(frames, frames * extent.x() * extent.y()); !totals)
        return totals.error();
    layout.canvas = {extent.x(), extent.y()};
    return layout;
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

void closeGif(GifFileType *gif)
{
    int ignored = 0;
    DGifCloseFile(gif, &ignored);
}

using OpenGif = std::unique_ptr<GifFileType, decltype(&closeGif)>;

/// Decodes the layout's frames, and removes the first damaged frame and all later ones from `layout`. Returns
/// null if no frame is left.
OpenGif unpackGif(const QByteArray &file, GifLayout &layout)
{
    while (!layout.frameEnds.isEmpty()) {
        const QByteArray whole = file.left(layout.frameEnds.last()) + ';';
        ByteReader reader(whole);
        int ignored = 0;
        OpenGif gif(DGifOpen(&reader, feedGiflib, &ignored), closeGif);
        if (gif && DGifSlurp(gif.get()) == GIF_OK)
            return gif;
        layout.damage = Error{Tr::tr("the GIF data is damaged")};
        const qsizetype stop = std::min(whole.size() - reader.rest().size(), layout.frameEnds.last());
        layout.frameEnds.removeIf([stop](qsizetype end) { return end >= stop; });
    }
    return {nullptr, closeGif};
}

Result<Decoded> readGif(const Source &source)
{
    Result<GifLayout> layout = measureGif(source.bytes);
    if (!layout)
        return layout.error();
    const OpenGif gif = unpackGif(source.bytes, *layout);
    if (!gif)
        return Error{Tr::tr("the GIF data is damaged")};

    Decoded decoded;
    AnimationCanvas canvas(layout->canvas);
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
            shownDuration(control.DelayTime * 10));
    }
    if (decoded.frames.size() == 1)
        decoded = Decoded::stillImage(source, decoded.frames.first().art.image());
    if (const std::optional<Error> &damage = layout->damage)
        decoded.warnings.append(keptFramesWarning(*damage, decoded.frames.size()));
    return decoded;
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
