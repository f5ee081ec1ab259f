// Reads TGA with stb_image, because Qt's reader fails on RLE, palette, grey and footerless files. This file
// handles what stb does not: truncated files, right-to-left rows, 1-bit alpha and palette origins.

#include "core/base/limits.h"
#include "core/formats/importers.h"
#include "core/import/byte_reader.h"
#include "core/mask/pixel_rows.h"

#include <QTransform>

// Most systems provide stb only as a header, so compile its implementation here.
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_ONLY_TGA
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_NO_SIMD
#include <stb_image.h>

namespace hitlab::formats {
namespace {

constexpr int tgaHeaderBytes = 18;

struct TgaHeader {
    enum class Kind { Indexed = 1, TrueColor = 2, Grey = 3 };

    explicit TgaHeader(QByteArrayView file)
    {
        ByteReader reader(file);
        idBytes = reader.byte();
        paletteKind = reader.byte();
        type = reader.byte();
        firstEntry = reader.little<quint16>();
        entries = reader.little<quint16>();
        entryBits = reader.byte();
        reader.skip(4);
        width = reader.little<quint16>();
        height = reader.little<quint16>();
        pixelBits = reader.byte();
        descriptor = reader.byte();
        complete = !reader.ranOut();
    }

    Kind kind() const { return static_cast<Kind>(type & 7); }
    bool isRunLengthEncoded() const { return (type & 8) != 0; }
    bool isRightToLeft() const { return (descriptor & 0x10) != 0; }
    int alphaBits() const { return descriptor & 0x0F; }
    int entryBytes() const { return (entryBits + 7) / 8; }
    int paletteBytes() const { return paletteKind == 1 ? entries * entryBytes() : 0; }

    int idBytes = 0;
    int paletteKind = 0;
    int type = 0;
    int firstEntry = 0;
    int entries = 0;
    int entryBits = 0;
    int width = 0;
    int height = 0;
    int pixelBits = 0;
    int descriptor = 0;
    bool complete = false;
};

/// TGA has no signature, so this checks that every header field is plausible. That rules out icon and cursor
/// files, which start with similar bytes.
bool isTga(const Source &start)
{
    const TgaHeader header(start.bytes);
    const auto isColorDepth = [](int bits) { return bits == 15 || bits == 16 || bits == 24 || bits == 32; };
    const bool hasPalette = header.paletteKind == 1 && header.entries > 0 && isColorDepth(header.entryBits);
    const bool hasNone = header.paletteKind == 0
                         && (header.firstEntry == 0 || start.path.endsWith(".tga", Qt::CaseInsensitive));
    if (!header.complete || (header.type & ~0x0B) != 0 || header.width == 0 || header.height == 0
        || header.descriptor >= 0x40 || (!hasPalette && !hasNone))
        return false;
    if (header.kind() == TgaHeader::Kind::TrueColor)
        return isColorDepth(header.pixelBits);
    return (header.pixelBits == 8 || header.pixelBits == 16)
           && (header.kind() == TgaHeader::Kind::Grey
               || (header.kind() == TgaHeader::Kind::Indexed && hasPalette));
}

bool holdsAllTgaPixels(const TgaHeader &header, ByteReader pixels)
{
    const qint64 pixelBytes = (header.pixelBits + 7) / 8;
    qint64 remaining = qint64{header.width} * header.height;
    if (!header.isRunLengthEncoded())
        return pixels.rest().size() >= remaining * pixelBytes;
    while (remaining > 0 && !pixels.ranOut()) {
        const int packet = pixels.byte();
        const qint64 count = std::min<qint64>((packet & 0x7F) + 1, remaining);
        pixels.skip((packet & 0x80) != 0 ? pixelBytes : count * pixelBytes);
        remaining -= count;
    }
    return !pixels.ranOut();
}

QRgb fromArgb1555(int low, int high, bool hasAlpha)
{
    const int bits = low | high << 8;
    const auto channel = [bits](int shift) { return (bits >> shift & 31) * 255 / 31; };
    return qRgba(channel(10), channel(5), channel(0), hasAlpha && bits < 0x8000 ? 0 : 255);
}

std::vector<QRgb> tgaPalette(const TgaHeader &header, ByteReader entries)
{
    std::vector<QRgb> palette(65'536, 0xFF000000);
    for (int i = header.firstEntry; i < std::min(header.firstEntry + header.entries, 65'536); ++i) {
        const int first = entries.byte();
        const int second = entries.byte();
        const int third = header.entryBits >= 24 ? entries.byte() : 0;
        palette[i] = header.entryBits < 24
                         ? fromArgb1555(first, second, header.entryBits == 16 && header.alphaBits() > 0)
                         : qRgba(third, second, first, header.entryBits == 32 ? entries.byte() : 255);
    }
    return palette;
}

/// Decodes the pixels. With `asRawBytes`, palette indices and 16-bit colours are decoded as if they were grey
/// and alpha, for the caller to look up afterwards.
Result<QImage> unpackTga(const TgaHeader &header, QByteArrayView file, QByteArrayView pixels, bool asRawBytes)
{
    QByteArray plain = file.first(tgaHeaderBytes).toByteArray();
    std::fill_n(plain.begin(), 8, 0);
    plain[2] = static_cast<char>(asRawBytes ? (header.type & 8) | 3 : header.type);
    plain[16] = static_cast<char>((header.pixelBits + 7) / 8 * 8);
    plain.append(pixels);

    int width = 0;
    int height = 0;
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> rgba(
        stbi_load_from_memory(reinterpret_cast<const stbi_uc *>(plain.constData()),
                              static_cast<int>(plain.size()), &width, &height, nullptr, 4),
        stbi_image_free);
    if (!rgba)
        return Error{Tr::tr("the TGA data is damaged")};
    return QImage(rgba.get(), width, height, QImage::Format_RGBA8888).convertToFormat(QImage::Format_ARGB32);
}

Result<Decoded> readTga(const Source &source)
{
    const TgaHeader header(source.bytes);
    if (const Status size = limits::checkImageSize(header.width, header.height); !size)
        return size.error();
    ByteReader reader(source.bytes);
    reader.skip(tgaHeaderBytes + header.idBytes);
    const ByteReader entries(reader.take(header.paletteBytes()));
    if (reader.ranOut() || !holdsAllTgaPixels(header, reader))
        return cutOffError("TGA");

    const bool isIndexed = header.kind() == TgaHeader::Kind::Indexed;
    const bool isPacked = header.kind() == TgaHeader::Kind::TrueColor && header.pixelBits <= 16;
    Result<QImage> image = unpackTga(header, source.bytes, reader.rest(), isIndexed || isPacked);
    if (!image)
        return image.error();

    const std::vector<QRgb> palette = isIndexed ? tgaPalette(header, entries) : std::vector<QRgb>();
    bool anyAlpha = false;
    for (QRgb &pixel : writablePixels(*image)) {
        if (isIndexed)
            pixel = palette[qRed(pixel) | (header.pixelBits == 16 ? qAlpha(pixel) << 8 : 0)];
        else if (isPacked)
            pixel =
                fromArgb1555(qRed(pixel), qAlpha(pixel), header.pixelBits == 16 && header.alphaBits() > 0);
        anyAlpha = anyAlpha || qAlpha(pixel) != 0;
    }
    // Make the image opaque if all alpha is zero and no alpha bits are declared, as some programs write it.
    if (!anyAlpha && header.alphaBits() == 0) {
        for (QRgb &pixel : writablePixels(*image))
            pixel |= 0xFF000000;
    }
    return Decoded::stillImage(source,
                               image->transformed(QTransform::fromScale(header.isRightToLeft() ? -1 : 1, 1)));
}

} // namespace

Importer tga()
{
    return {.name = "TGA",
            .extensions = {"tga"},
            .recognises = isTga,
            .read = readTga,
            .declaredSize = [](const Source &start) {
                return QSize(TgaHeader(start.bytes).width, TgaHeader(start.bytes).height);
            }};
}

} // namespace hitlab::formats
