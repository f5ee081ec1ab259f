#include "core/formats/exporters.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace hitlab::exporters {

namespace {

constexpr auto sharedCode = R"(#ifndef HITLAB_MASK_TYPES
#define HITLAB_MASK_TYPES

#include <stdint.h>

#ifdef __GNUC__
#define HITLAB_STATIC static __attribute__((unused))
#else
#define HITLAB_STATIC static
#endif

/* Each row starts a new word. Bit 0 is its leftmost pixel, and 1 is solid. */
typedef struct hitlab_mask {
    const char *name; /* UTF-8 */
    int width, height;
    int words_per_row;
    double pivot_x, pivot_y;
    int duration; /* milliseconds, or 0 */
    const uint32_t *bits;
} hitlab_mask;

/* Whether this pixel is solid; 0 outside the mask. */
HITLAB_STATIC inline int hitlab_mask_test(const hitlab_mask *mask, int x, int y)
{
    return x >= 0 && y >= 0 && x < mask->width && y < mask->height
           && (mask->bits[y * mask->words_per_row + x / 32] >> (x % 32) & 1u);
}

/* The 32 pixels from x on, which is inside the mask. */
HITLAB_STATIC inline uint32_t hitlab_mask_word(const hitlab_mask *mask, int x, int y)
{
    const uint32_t *word = mask->bits + y * mask->words_per_row + x / 32;
    uint32_t pixels = word[0] >> (x % 32);
    if (x % 32 != 0 && x / 32 + 1 < mask->words_per_row)
        pixels |= word[1] << (32 - x % 32);
    return pixels;
}

/* Whether two masks have a solid pixel in common, with their top left corners at these places. */
HITLAB_STATIC inline int hitlab_mask_overlap(const hitlab_mask *a, int ax, int ay, const hitlab_mask *b, int bx, int by)
{
    int x, y;
    for (y = ay > by ? ay : by; y < ay + a->height && y < by + b->height; ++y) {
        for (x = ax > bx ? ax : bx; x < ax + a->width && x < bx + b->width; x += 32) {
            if (hitlab_mask_word(a, x - ax, y - ay) & hitlab_mask_word(b, x - bx, y - by))
                return 1;
        }
    }
    return 0;
}

#endif
)";

/// A C identifier for the name. Different names give different identifiers, so a program can include several
/// headers.
QByteArray identifierOf(const QString &name)
{
    static const QRegularExpression others("[^A-Za-z0-9]+");
    static const QRegularExpression usable("^(?!hitlab)[A-Za-z](_?[A-Za-z0-9])*$");
    if (usable.match(name).hasMatch())
        return name.toLatin1();
    QStringList words = name.split(others, Qt::SkipEmptyParts);
    if (words.isEmpty() || words.first().front().isDigit())
        words.prepend("sprite");
    return words.join(u'_').toLatin1() + '_'
           + QCryptographicHash::hash(name.toUtf8(), QCryptographicHash::Sha1).toHex().left(6);
}

/// The text as an ASCII C string, escaped so that it has no trigraph and cannot end a comment.
QByteArray cString(const QString &text)
{
    QByteArray out;
    for (const char byte : text.toUtf8()) {
        const auto code = static_cast<uchar>(byte);
        if (code < 0x20 || code >= 0x7F || QByteArrayView("\"\\?*").contains(byte))
            out += '\\' + QByteArray::number(code, 8).rightJustified(3, '0');
        else
            out += byte;
    }
    return '"' + out + '"';
}

Result<ExportOutput> makeMaskC(const ExportJob &job)
{
    const QByteArray prefix = identifierOf(job.baseName);
    QByteArray bits;
    QByteArray table;
    qint64 offset = 0;
    for (int index = 0; index < job.asset.frameCount(); ++index) {
        const Frame &frame = job.asset.frames[index];
        const auto solid = job.asset.silhouette(index);
        const BitMask &mask = solid->mask();
        const int words = (mask.width() + 31) / 32;
        for (int y = 0; y < mask.height(); ++y) {
            for (int i = 0; i < words; ++i) {
                const auto word = static_cast<quint32>(mask.row(y)[i / 2] >> (i % 2 * 32));
                bits += (i % 8 == 0 ? "\n    0x" : " 0x")
                        + QByteArray::number(word, 16).rightJustified(8, '0') + "u,";
            }
        }
        const QStringList numbers{decimal(mask.width()),    decimal(mask.height()),
                                  decimal(words),           decimal(frame.pivot().x),
                                  decimal(frame.pivot().y), decimal(frame.duration)};
        table += "    {" + cString(frame.name) + ", " + numbers.join(u", ").toLatin1() + ", " + prefix
                 + "_mask_bits + " + QByteArray::number(offset) + "},\n";
        offset += qint64{words} * mask.height();
    }
    QByteArray out = "/* Collision masks, written by Hitlab. C99 or C++. */\n\n";
    out += sharedCode;
    out += "\n#ifndef HITLAB_MASKS_OF_" + prefix + "\n#define HITLAB_MASKS_OF_" + prefix + "\n\n";
    out += "HITLAB_STATIC const uint32_t " + prefix + "_mask_bits[] = {" + bits + "\n};\n\n";
    out += "enum { " + prefix + "_mask_count = " + QByteArray::number(job.asset.frameCount()) + " };\n\n";
    out += "HITLAB_STATIC const hitlab_mask " + prefix + "_masks[] = {\n" + table + "};\n\n#endif\n";
    return oneFile(job, ".mask.h", out);
}

} // namespace

Exporter maskC()
{
    return {.id = "mask-c",
            .name = Tr::tr("Mask: C header"),
            .summary = Tr::tr("Packed rows and an overlap function, for C99 and C++"),
            .make = makeMaskC};
}

} // namespace hitlab::exporters
