#pragma once

#include "core/mask/silhouette.h"

#include <memory>

namespace hitlab {

/// A frame's untrimmed pixels. It never changes, so copies are cheap and threads may share it.
class Art
{
public:
    Art() : Art(QImage()) {}
    explicit Art(const QImage &image);

    /// Whether both are copies of one Art.
    bool operator==(const Art &) const = default;

    /// ARGB32 with straight alpha and a pixel ratio of 1.
    const QImage &image() const { return m_shared->image; }
    QSize size() const { return image().size(); }
    /// The pixels with alpha >= threshold. The latest one is kept.
    std::shared_ptr<const Silhouette> silhouette(int threshold) const;

private:
    struct Shared {
        QImage image;
        std::mutex mutex;
        int threshold = 0;
        std::shared_ptr<const Silhouette> silhouette;
    };
    std::shared_ptr<Shared> m_shared;
};

} // namespace hitlab
