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

/// Reads the image at `path` for the atlas's page of this index. `ownPath` is the image of the atlas's own
/// name, or empty; it is taken instead where it holds more of the frames.
Result<PageImage> loadPage(const Atlas &atlas, int page, const QString &path, const QString &ownPath,
                           const Progress &progress);

} // namespace hitlab
