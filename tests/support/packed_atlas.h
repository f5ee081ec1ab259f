#pragma once

#include "tests/support/sprites.h"

namespace hitlab::test {

enum class AtlasFormat {
    JsonHash,
    JsonArray,
    PhaserMulti,
    Sparrow,
    LibgdxOld,
    LibgdxNew,
    Plist0,
    Plist2,
    Plist3
};
constexpr int atlasFormatCount = 9;

/// Random frames, trimmed, turned and packed pixel by pixel, sharing no code with the importers.
struct PackedAtlas {
    PackedAtlas(Dice &dice, AtlasFormat format, const QString &imageName = "page.png");

    QList<QImage> originals;
    /// "run 12" down to "run 8", which no sorting leaves in order.
    QStringList names;
    QImage page;
    QString text;
};

} // namespace hitlab::test
