// Reads still and animated WebP with libwebp's animation decoder, which does not premultiply alpha.

#include "core/base/limits.h"
#include "core/formats/importers.h"
#include "core/import/byte_reader.h"

#include <webp/demux.h>

namespace hitlab::formats {
namespace {

WebPData webpDataOf(const Source &source)
{
    return {reinterpret_cast<const std::uint8_t *>(source.bytes.constData()),
            static_cast<size_t>(source.bytes.size())};
}

/// Checks the limits before the decoder takes any memory. Returns the canvas's size.
Result<QSize> measureWebp(const Source &source)
{
    ByteReader riff(source.bytes);
    riff.skip(4);
    riff.skip(riff.little<quint32>());
    if (riff.ranOut())
        return cutOffError("WebP");

    const WebPData data = webpDataOf(source);
    const std::unique_ptr<WebPDemuxer, decltype(&WebPDemuxDelete)> demuxer(WebPDemux(&data), WebPDemuxDelete);
    if (!demuxer)
        return Error{Tr::tr("the WebP data is damaged")};
    const qint64 width = WebPDemuxGetI(demuxer.get(), WEBP_FF_CANVAS_WIDTH);
    const qint64 height = WebPDemuxGetI(demuxer.get(), WEBP_FF_CANVAS_HEIGHT);
    const qint64 frames = WebPDemuxGetI(demuxer.get(), WEBP_FF_FRAME_COUNT);
    if (const Status size = limits::checkImageSize(width, height); !size)
        return size.error();
    if (const Status totals = limits::checkFrameTotals(frames, frames * width * height); !totals)
        return totals.error();
    return QSize(static_cast<int>(width), static_cast<int>(height));
}

Result<Decoded> readWebp(const Source &source)
{
    const Result<QSize> size = measureWebp(source);
    if (!size)
        return size.error();

    const WebPData data = webpDataOf(source);
    const std::unique_ptr<WebPAnimDecoder, decltype(&WebPAnimDecoderDelete)> decoder(
        WebPAnimDecoderNew(&data, nullptr), WebPAnimDecoderDelete);
    Decoded decoded;
    int shownUntil = 0;
    while (!decoder || WebPAnimDecoderHasMoreFrames(decoder.get()) != 0) {
        if (source.progress.isCancelled())
            return Progress::cancelledError();
        std::uint8_t *rgba = nullptr;
        const qint64 shownFrom = shownUntil;
        if (!decoder || WebPAnimDecoderGetNext(decoder.get(), &rgba, &shownUntil) == 0)
            return Error{Tr::tr("the WebP data is damaged at frame %1").arg(decoded.frames.size())};
        const QImage frame(rgba, size->width(), size->height(), QImage::Format_RGBA8888);
        decoded.appendNumbered(frame.convertToFormat(QImage::Format_ARGB32),
                               shownDuration(static_cast<int>(std::max<qint64>(shownUntil - shownFrom, 0))));
    }
    return decoded.frames.size() == 1 ? Decoded::stillImage(source, decoded.frames.first().art.image())
                                      : decoded;
}

} // namespace

Importer webp()
{
    return {.name = "WebP",
            .extensions = {"webp"},
            .recognises =
                [](const Source &start) {
                    return start.bytes.startsWith("RIFF") && start.bytes.mid(8, 4) == "WEBP";
                },
            .read = readWebp};
}

} // namespace hitlab::formats
