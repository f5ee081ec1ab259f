#pragma once

#include "core/mask/silhouette.h"
#include "core/model/fingerprint.h"
#include "core/model/mask_edits.h"

#include <atomic>
#include <map>
#include <memory>
#include <typeindex>

namespace hitlab {

/// A frame's untrimmed pixels, and the user's edits to its collision mask. An Art never changes, so copies
/// are cheap and threads may share it.
class Art
{
public:
    Art() : Art(QImage()) {}
    explicit Art(const QImage &image, MaskEdits edits = {});

    /// True if both share the same image and have the same mask edits. Pixels are not compared.
    bool operator==(const Art &other) const;

    /// ARGB32 with straight alpha and a pixel ratio of 1.
    const QImage &image() const { return m_shared->image; }
    QSize size() const { return image().size(); }
    const MaskEdits &maskEdits() const { return m_shared->edits; }
    /// Returns an Art with the same image and these mask edits. The last few results are cached with their
    /// silhouettes, so the undo history does not have to store silhouettes.
    Art withEdits(const MaskEdits &edits) const;

    /// Returns the solid pixels: those with alpha >= threshold, after the mask edits. The latest result is
    /// cached.
    std::shared_ptr<const Silhouette> silhouette(int threshold) const;
    /// The fingerprint and the sketch (a small PNG of the frame) are computed on first use. A blank frame has
    /// an empty sketch.
    const Fingerprint &fingerprint() const;
    const QByteArray &sketch() const;

    /// Returns a `Value` constructed from the image. It is built on first use and cached for as long as the
    /// image exists.
    template <typename Value>
    const Value &derived() const
    {
        DerivedSlot &slot = derivedSlot(typeid(Value));
        std::call_once(slot.once, [&] {
            slot.value = std::make_shared<const Value>(image());
            slot.isReady = true;
        });
        return *static_cast<const Value *>(slot.value.get());
    }
    /// True if derived() has already cached a `Value`.
    template <typename Value>
    bool hasDerived() const
    {
        return derivedSlot(typeid(Value)).isReady;
    }

private:
    struct DerivedSlot {
        std::once_flag once;
        std::shared_ptr<const void> value;
        std::atomic<bool> isReady = false;
    };
    struct DerivedValues {
        std::mutex mutex;
        std::map<std::type_index, DerivedSlot> byType;
    };

    DerivedSlot &derivedSlot(std::type_index type) const;

    struct Shared {

        QImage image;
        MaskEdits edits;
        std::mutex mutex;
        int threshold = 0;
        std::shared_ptr<const Silhouette> silhouette;
        /// The last results of withEdits(), newest first.
        std::vector<Art> edited;
        std::once_flag fingerprinted;
        Fingerprint fingerprint;
        std::once_flag sketched;
        QByteArray sketch;
        /// The cache of derived(). Every Art that withEdits() returns shares this cache, because it has the
        /// same image.
        std::shared_ptr<DerivedValues> derived = std::make_shared<DerivedValues>();
    };
    std::shared_ptr<Shared> m_shared;
};

} // namespace hitlab
