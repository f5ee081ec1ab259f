#pragma once

#include "core/base/result.h"
#include <QHash>
#include <QImage>

namespace hitlab::mugen {

struct SffSprite {
    /// The sprite's picture, in ARGB32 format.
    QImage image;
    QPoint axis;
};

/// A .sff file of version 1 or 2. Its sprites are unpacked on request.
class SffFile
{
public:
    /// `act` is the content of the character's first .act palette, or empty. Only version 1 uses it.
    static Result<SffFile> open(const QByteArray &bytes, const QByteArray &act);

    bool has(int group, int image) const { return m_indices.contains({group, image}); }
    /// Unpacks one sprite. has() must be true for this group and image.
    Result<SffSprite> sprite(int group, int image) const;

private:
    struct Entry {
        QPoint axis;
        QSize size;
        /// The pixel format number of SFF version 2, or -1 for the PCX data of version 1.
        int format = -1;
        int depth = 8;
        QByteArrayView data;
        /// An index into the palettes.
        qsizetype palette = 0;
    };

    Status readVersion1(const QByteArray &act);
    Status readVersion2();
    /// Adds a sprite. If it has no data of its own, it uses the data of the sprite at index `link`.
    void add(int group, int image, Entry entry, qsizetype link);
    QByteArrayView part(qint64 offset, qint64 length) const;

    QByteArray m_bytes;
    QList<Entry> m_entries;
    QList<QList<QRgb>> m_palettes;
    QHash<std::pair<int, int>, qsizetype> m_indices;
};

} // namespace hitlab::mugen
