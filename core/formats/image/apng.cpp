#include "core/formats/image/apng.h"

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
    frame.duration = shownDuration(qRound(1000.0 * numerator / (denominator == 0 ? 100 : denominator)));
    const int disposal = reader.byte();
    frame.blend = reader.byte() == 1;
    if (reader.ranOut() || disposal > 2)
        return Error{Tr::tr("its APNG control data is damaged")};
    if (frame.area.isEmpty() || frame.area.intersected(IntRect::of(canvas)) != frame.area)
        return Error{Tr::tr("it lies outside the %1 image").arg(sizeText(canvas.width(), canvas.height()))};
    frame.disposal = static_cast<AnimationCanvas::Disposal>(disposal);
    return frame;
}

struct ApngFrames {
    std::vector<ApngFrame> frames;
    /// The error that ended reading before the last frame, if any.
    std::optional<Error> damage;
};

/// Collects the frames. Stops at one frame more than the limit, so that the caller can detect the excess.
ApngFrames readApngFrames(const std::vector<PngChunk> &chunks, QSize canvas)
{
    std::vector<ApngFrame> frames;
    for (const PngChunk &chunk : chunks) {
        const bool isData = chunk.is("IDAT") || (chunk.is("fdAT") && chunk.data.size() >= 4);
        // Verify the checksum here. The data is later rewrapped with a new checksum, which would hide damage
        // from Qt.
        if ((isData || chunk.is("fcTL")) && pngChunkOf(chunk.type, chunk.data) != chunk.whole)
            return {frames, Error{Tr::tr("the APNG data is damaged: a checksum is wrong")}};
        if (chunk.is("fcTL")) {
            const Result<ApngFrame> frame = readFrameControl(chunk, canvas);
            if (!frame)
                return {frames, frame.error().about(Tr::tr("frame %1").arg(frames.size()))};
            frames.push_back(*frame);
            if (std::ssize(frames) > limits::frames)
                break;
        } else if (isData && !frames.empty()) {
            // An IDAT before any fcTL is the fallback image for viewers without APNG, not a frame.
            frames.back().compressed.append(chunk.is("IDAT") ? chunk.data : chunk.data.sliced(4));
        }
    }
    return {frames, chunks.back().is("IEND") ? std::nullopt : std::optional(cutOffError("PNG"))};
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
    ApngFrames read = readApngFrames(chunks, size);
    const qint64 count = std::max<qint64>(declaredFrames, std::ssize(read.frames));
    if (const Status totals = limits::checkFrameTotals(count, count * width * height); !totals)
        return totals.error();

    if (read.damage && !read.frames.empty() && !arePngPixelsWhole(read.frames.back().compressed))
        read.frames.pop_back();

    Decoded decoded;
    AnimationCanvas canvas(size);
    for (const ApngFrame &frame : read.frames) {
        if (source.progress.isCancelled())
            return Progress::cancelledError();
        const Result<QImage> patch = decodePng(standalonePng(frame, chunks.front(), paletteChunks));
        if (!patch) {
            read.damage =
                read.damage.value_or(patch.error().about(Tr::tr("frame %1").arg(decoded.frames.size())));
            break;
        }
        decoded.appendNumbered(canvas.show(*patch, frame.area.topLeft(), frame.blend, frame.disposal),
                               frame.duration);
    }

    const Error miscount{Tr::tr("the APNG data is damaged: it announces %1 frames and holds %2")
                             .arg(declaredFrames)
                             .arg(read.frames.size())};
    if (decoded.frames.isEmpty())
        return read.damage.value_or(miscount);
    if (read.damage)
        decoded.warnings.append(keptFramesWarning(*read.damage, decoded.frames.size()));
    else if (decoded.frames.size() != declaredFrames)
        decoded.warnings.append(miscount.message);
    return decoded;
}

} // namespace hitlab
