#include "core/formats/mugen/sff_packing.h"
#include "core/import/byte_reader.h"

namespace hitlab::mugen {

namespace {

void appendRun(QByteArray &pixels, qsizetype length, int value)
{
    pixels.append(length, static_cast<char>(value));
}

/// Reads the packets of LZ5 that copy earlier pixels.
class Lz5Copier
{
public:
    /// Reads one copy packet and appends its pixels. Returns false if the copy would start before the first
    /// pixel.
    bool copy(ByteReader &reader, QByteArray &pixels)
    {
        const int first = reader.byte();
        int length = (first & 0x3F) + 1;
        int distance = 0;
        if (length == 1) {
            distance = (first << 2 | reader.byte()) + 1;
            length = reader.byte() + 3;
        } else {
            // Every fourth short packet has no byte for its copy distance. That distance is assembled from
            // the top two bits of this packet and of the three short packets before it.
            m_spareBits = m_spareBits << 2 | first >> 6;
            distance = (++m_shortPackets % 4 == 0 ? std::exchange(m_spareBits, 0) : reader.byte()) + 1;
        }
        for (int index = 0; index < length && distance <= pixels.size(); ++index)
            pixels += pixels.at(pixels.size() - distance);
        return distance <= pixels.size();
    }

private:
    int m_spareBits = 0;
    qint64 m_shortPackets = 0;
};

} // namespace

QSize pcxSize(QByteArrayView pcx)
{
    ByteReader header(pcx);
    header.skip(3);
    const int depth = header.byte();
    const int left = header.little<quint16>();
    const int top = header.little<quint16>();
    const int right = header.little<quint16>();
    const int bottom = header.little<quint16>();
    return depth == 8 && pcx.size() > 128 ? QSize(right - left + 1, bottom - top + 1) : QSize();
}

QByteArray unpackPcx(QByteArrayView pcx)
{
    const QSize size = pcxSize(pcx);
    const bool isPacked = pcx[2] == 1;
    const qsizetype rowBytes =
        std::max<qsizetype>(ByteReader(pcx.sliced(66)).little<quint16>(), size.width());
    ByteReader reader(pcx.sliced(128));
    QByteArray pixels;
    QByteArray row;
    for (int y = 0; y < size.height(); ++y) {
        while (row.size() < rowBytes && !reader.atEnd()) {
            const int first = reader.byte();
            const bool isRun = isPacked && first >= 0xC0;
            appendRun(row, isRun ? first & 0x3F : 1, isRun ? reader.byte() : first);
        }
        pixels += row.left(size.width());
        row.remove(0, rowBytes);
    }
    return pixels;
}

QByteArray unpackRle8(QByteArrayView data, qsizetype count)
{
    ByteReader reader(data);
    QByteArray pixels;
    while (pixels.size() < count && !reader.atEnd()) {
        const int first = reader.byte();
        const bool isRun = (first & 0xC0) == 0x40;
        appendRun(pixels, isRun ? first & 0x3F : 1, isRun ? reader.byte() : first);
    }
    return pixels;
}

QByteArray unpackRle5(QByteArrayView data, qsizetype count)
{
    ByteReader reader(data);
    QByteArray pixels;
    while (pixels.size() < count && !reader.atEnd()) {
        const int length = reader.byte() + 1;
        const int second = reader.byte();
        appendRun(pixels, length, (second & 0x80) != 0 ? reader.byte() : 0);
        for (const char packet : reader.take(second & 0x7F))
            appendRun(pixels, (static_cast<uchar>(packet) >> 5) + 1, packet & 0x1F);
    }
    return pixels;
}

QByteArray unpackLz5(QByteArrayView data, qsizetype count)
{
    ByteReader reader(data);
    QByteArray pixels;
    Lz5Copier copier;
    int flags = 0;
    for (int packet = 0; pixels.size() < count && !reader.atEnd(); packet = (packet + 1) % 8) {
        flags = packet == 0 ? reader.byte() : flags;
        if ((flags >> packet & 1) == 0) {
            const int first = reader.byte();
            appendRun(pixels, first >> 5 == 0 ? reader.byte() + 8 : first >> 5, first & 0x1F);
        } else if (!copier.copy(reader, pixels)) {
            break;
        }
    }
    return pixels;
}

} // namespace hitlab::mugen
