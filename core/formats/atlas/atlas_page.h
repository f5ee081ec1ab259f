#pragma once

#include "core/formats/atlas/atlas.h"

namespace hitlab {

/// The image that the frames of one page are cut from.
struct PageImage {
    QString path;
    /// ARGB32 with straight alpha.
    QImage image;
    QStringList warnings;
};

/// Reads the image at `path` as the atlas's page number `page`. `ownPath` is the image named after the atlas
/// file, or empty; that image is used instead if more of the frames fit in it.
Result<PageImage> loadPage(const Atlas &atlas, int page, const QString &path, const QString &ownPath,
                           const Progress &progress);

} // namespace hitlab
