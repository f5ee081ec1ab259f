#include "core/import/apng.h"

#include "core/base/limits.h"
#include "core/import/byte_reader.h"
#include "core/import/compositing.h"

#include <zlib.h>

namespace hitlab {
namespace {

struct ApngFrame {
    IntRect area;
    int duration = 0;
    AnimationCanvas::Disposal disposal = AnimationCanvas::Disposal::Keep;
    bool blend = false;
    QByteArray compressed;
};

QByteArray bigEndianBytes(quint32 value)
{
    QByteArray bytes(4, 0);
    qToBigEndian(value, bytes.data());
    return bytes;
}

QByteArray pngChunkOf(QByteArrayView type, QByteArrayView data)
{
    const QByteArray body = type.toByteArray().append(data);
    const auto checksum = crc32_z(0, reinterpret_cast<const Bytef *>(body.constData()), body.size());
    return bigEndianBytes(static_cast<quint32>(data.size())) + body
           + bigEndianBytes(static_cast<quint32>(checksum));
}

Result<ApngFrame> readFrameControl(const PngChunk &chunk, QSize canvas)
{
    ByteReader reader(chunk.data);
    reader.skip(4);
    const auto length = [&] {
        return static_cast<int>(std::min<quint32>(reader.big<quint32>(), limits::imageSide + 1));
    };
    ApngFrame frame;
    for (int *part : {&frame.area.width, &frame.area.height, &frame.area.x, &frame.area.y})
        *part = length();
    const int numerator = reader.big<quint16>();
    const int denominator = reader.big<quint16>();
    frame.duration = qRound(1000.0 * numerator / (denominator == 0 ? 100 : denominator));
    const int disposal = reader.byte();
    frame.blend = reader.byte() == 1;
    if (reader.ranOut() || disposal > 2)
        return Error{Tr::tr("its APNG control data is damaged")};
    if (frame.area.isEmpty() || frame.area.intersected(IntRect::of(canvas)) != frame.area)
        return Error{Tr::tr("it lies outside the %1 image").arg(sizeText(canvas.width(), canvas.height()))};
    frame.disposal = static_cast<AnimationCanvas::Disposal>(disposal);
    return frame;
}

Result<std::vector<ApngFrame>> readApngFrames(const std::vector<PngChunk> &chunks, QSize canvas)
{
    std::vector<ApngFrame> frames;
    for (const PngChunk &chunk : chunks) {
        const bool isData = chunk.is("IDAT") || (chunk.is("fdAT") && chunk.data.size() >= 4);
        // Wrapping the data anew would hide its damage from Qt.
        if ((isData || chunk.is("fcTL")) && pngChunkOf(chunk.type, chunk.data) != chunk.whole)
            return Error{Tr::tr("the APNG data is damaged: a checksum is wrong")};
        if (chunk.is("fcTL")) {
            const Result<ApngFrame> frame = readFrameControl(chunk, canvas);
            if (!frame)
                return frame.error().about(Tr::tr("frame %1").arg(frames.size()));
            frames.push_back(*frame);
            const qint64 count = std::ssize(frames);
            if (const Status totals = limits::checkFrameTotals(count, count * IntRect::of(canvas).area());
                !totals)
                return totals.error();
        } else if (isData && !frames.empty()) {
            // An IDAT before any fcTL is a stand-in for viewers without APNG, and no frame.
            frames.back().compressed.append(chunk.is("IDAT") ? chunk.data : chunk.data.sliced(4));
        }
    }
    return frames;
}

QByteArray standalonePng(const ApngFrame &frame, const PngChunk &header, const QByteArray &paletteChunks)
{
    const QByteArray size = bigEndianBytes(frame.area.width) + bigEndianBytes(frame.area.height);
    return pngSignature.toByteArray() + pngChunkOf("IHDR", size + header.data.sliced(8).toByteArray())
           + paletteChunks + pngChunkOf("IDAT", frame.compressed) + pngChunkOf("IEND", {});
}

} // namespace

bool isAnimatedPng(const std::vector<PngChunk> &chunks)
{
    return std::ranges::any_of(chunks, [](const PngChunk &chunk) { return chunk.is("acTL"); });
}

Result<Decoded> readAnimatedPng(const Source &source, const std::vector<PngChunk> &chunks)
{
    ByteReader header(chunks.front().data);
    const qint64 width = header.big<quint32>();
    const qint64 height = header.big<quint32>();
    if (const Status size = limits::checkImageSize(width, height); !size)
        return size.error();
    const QSize size(static_cast<int>(width), static_cast<int>(height));

    qint64 declaredFrames = 0;
    QByteArray paletteChunks;
    for (const PngChunk &chunk : chunks) {
        if (chunk.is("acTL"))
            declaredFrames = ByteReader(chunk.data).big<quint32>();
        else if ((chunk.is("PLTE") || chunk.is("tRNS")) && paletteChunks.size() + chunk.whole.size() < 2048)
            paletteChunks.append(chunk.whole);
    }
    if (const Status totals = limits::checkFrameTotals(declaredFrames, declaredFrames * width * height);
        !totals)
        return totals.error();
    const Result<std::vector<ApngFrame>> frames = readApngFrames(chunks, size);
    if (!frames)
        return frames.error();
    if (frames->empty() || std::ssize(*frames) != declaredFrames)
        return Error{Tr::tr("the APNG data is damaged: it announces %1 frames and holds %2")
                         .arg(declaredFrames)
                         .arg(frames->size())};

    Decoded decoded;
    AnimationCanvas canvas(size);
    for (const ApngFrame &frame : *frames) {
        if (source.progress.isCancelled())
            return Progress::cancelledError();
        const Result<QImage> patch = decodePng(standalonePng(frame, chunks.front(), paletteChunks));
        if (!patch)
            return patch.error().about(Tr::tr("frame %1").arg(decoded.frames.size()));
        decoded.appendNumbered(canvas.show(*patch, frame.area.topLeft(), frame.blend, frame.disposal),
                               frame.duration);
    }
    return decoded;
}

} // namespace hitlab
