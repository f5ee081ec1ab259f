#pragma once

#include "core/mask/run_set.h"
#include "core/mask/silhouette.h"

#include <memory>

namespace hitlab {

/// Pixels that the user made solid or not solid, whatever their alpha. No pixel is in both.
struct MaskEdits {
    RunSet added;
    RunSet erased;

    bool operator==(const MaskEdits &) const = default;
    bool isEmpty() const { return added.isEmpty() && erased.isEmpty(); }
    /// Makes these pixels solid or not, as far as they lie in the ARGB32 image.
    void apply(const RunSet &pixels, bool solid, const QImage &image);
};

/// A frame's untrimmed pixels and the edits to its mask. It never changes, so copies are cheap and threads
/// may share it.
class Art
{
public:
    Art() : Art(QImage()) {}
    explicit Art(const QImage &image, MaskEdits edits = {});

    /// Whether both are copies of one Art.
    bool operator==(const Art &) const = default;

    /// ARGB32 with straight alpha and a pixel ratio of 1.
    const QImage &image() const { return m_shared->image; }
    QSize size() const { return image().size(); }
    const MaskEdits &maskEdits() const { return m_shared->edits; }
    /// The pixels with alpha >= threshold, as edited. The latest one is kept.
    std::shared_ptr<const Silhouette> silhouette(int threshold) const;

private:
    struct Shared {
        QImage image;
        MaskEdits edits;
        std::mutex mutex;
        int threshold = 0;
        std::shared_ptr<const Silhouette> silhouette;
    };
    std::shared_ptr<Shared> m_shared;
};

} // namespace hitlab
