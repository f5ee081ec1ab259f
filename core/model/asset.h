#pragma once

#include "core/model/animation.h"
#include "core/model/art.h"
#include "core/model/hitbox.h"
#include "core/model/recipe.h"

#include <QList>
#include <QMap>
#include <QStringList>

#include <optional>
#include <variant>

namespace hitlab {

struct Frame {
    QString name;
    Art art;
    /// The file's own pivot, in frame pixels.
    std::optional<Vec2> filePivot;
    /// Milliseconds; 0 when the file gives none.
    int duration = 0;
    QList<Hitbox> hitboxes;
    /// Those that the art's file gives, as a tileset does. Nothing while that is not known.
    std::optional<QList<Hitbox>> fileHitboxes = QList<Hitbox>();

    bool operator==(const Frame &) const = default;

    /// Milliseconds, also where the file gives none.
    int shownFor() const { return duration > 0 ? duration : 100; }
    bool hasOwnHitboxes() const { return fileHitboxes != hitboxes; }
    /// Whether it holds anything that the user made.
    bool hasWork() const { return hasOwnHitboxes() || !art.maskEdits().isEmpty(); }

    /// The file's pivot, or else the centre rounded down.
    Vec2 pivot() const
    {
        return filePivot.value_or(Vec2::of(QPoint(art.size().width() / 2, art.size().height() / 2)));
    }
};

struct SliceKey {
    /// In frame pixels; empty where the slice is hidden.
    IntRect area;
    std::optional<Vec2> pivot;

    bool operator==(const SliceKey &) const = default;
};

/// A named rectangle that the artist drew in Aseprite.
struct Slice {
    QString name;
    /// Each holds from its frame on.
    QMap<int, SliceKey> keys;

    bool operator==(const Slice &) const = default;

    /// Nothing before its first key, and where it is hidden.
    std::optional<SliceKey> at(int frame) const;
};

enum class AssetId : int {};

/// One imported piece of art, with one frame or more.
struct Asset {
    AssetId id{};
    QString name;
    /// The file it was opened from, or several that form one animation.
    QStringList sources;
    /// The other files that were read for it: an atlas's pages.
    QStringList pages;
    /// Stands in for the sources when the art came from the clipboard.
    QImage pasted;
    /// Of the files, when they were read.
    size_t diskStamp = 0;
    ImportSettings settings;
    QList<Frame> frames;
    /// Those that the file declares.
    QList<Animation> animations;
    /// Without any: the rows of a grid, or frames whose names differ in a number only.
    QList<Animation> guessedAnimations;
    QList<Slice> slices;
    /// The XML of the Tiled tileset that it was read from, if any.
    QByteArray tileset;
    /// Frames with work on them that the art no longer has. They are saved, and return with their names.
    QList<Frame> lostFrames;
    /// The names of frames with work on them whose size changed when the art was last read.
    QStringList resizedFrames;
    /// Why the art could not be read. The frames are then blank stand-ins.
    QString artError;

    bool operator==(const Asset &) const = default;

    QStringList files() const { return sources + pages; }
    /// Whether the same files, key and slicing make its frames.
    bool isReadLike(const Asset &other) const;
    const QList<Animation> &playableAnimations() const
    {
        return animations.isEmpty() ? guessedAnimations : animations;
    }
    /// All frames in order, for a name that none has.
    Animation animation(const QString &wanted) const;
    /// The first that has a solid pixel, or else 0.
    int firstVisibleFrame() const;
    bool hasHitboxes() const;
    void addKindsTo(KindTable &kinds) const;
    /// About the lost and the resized frames.
    QStringList changedArtWarnings() const;
    int frameCount() const { return static_cast<int>(frames.size()); }
    std::shared_ptr<const Silhouette> silhouette(int frame) const
    {
        return frames[frame].art.silhouette(settings.threshold);
    }
};

} // namespace hitlab
