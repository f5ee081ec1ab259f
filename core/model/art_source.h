#pragma once

#include "core/model/animation.h"
#include "core/model/frame.h"
#include "core/model/level.h"

#include <unordered_map>
#include <variant>

#include <QHash>

namespace hitlab {

struct SliceKey {
    /// In frame pixels; empty where the slice is hidden.
    IntRect area;
    std::optional<Vec2> pivot;

    bool operator==(const SliceKey &) const = default;
};

/// A named rectangle that the artist drew in Aseprite.
struct Slice {
    QString name;
    /// By frame index. Each key holds from its frame on.
    QMap<int, SliceKey> keys;
    /// From its user data.
    PropertyMap properties;

    bool operator==(const Slice &) const = default;

    /// The slice's key that applies to this frame. Empty before the first key, and where the slice is hidden.
    std::optional<SliceKey> at(int frame) const;
};

/// A layer of an Aseprite file that can hold pixels.
struct ArtLayer {
    /// The layer's name after the names of its groups, as in "arms/left".
    QString path;
    bool isShownInFile = true;
    /// The hitbox kind that the layer's name suggests. Empty for a layer of art.
    QString kind;
};

/// A picture, or a character with its animations.
struct Pictures {
};

/// A PhysicsEditor project. Its frames are bodies of their own, and form no animation.
struct BodySet {
    /// The engine that PhysicsEditor exported it for, in PhysicsEditor's words. It may be empty.
    QString engine;
};

/// In the order of the alternatives of ArtSource::content.
enum class AssetType { Sprite, BodySet, Tileset, Level };

/// Everything that was read from an asset's files. It never changes once shared; a reload makes a new
/// ArtSource.
struct ArtSource {
    /// With the hitboxes and properties that the files give.
    QList<Frame> frames;
    /// The animations that the art's file declares.
    QList<Animation> animations;
    /// Animations guessed for a file that declares none: the rows of a grid, or frames whose names differ
    /// only in a number.
    QList<Animation> guessedAnimations;
    /// Whether the guess went by the frames' names.
    bool isGuessedFromNames = false;
    QList<Slice> slices;
    /// Bottom first.
    QList<ArtLayer> layers;
    /// What the frames are. Art that is unread or missing counts as pictures.
    std::variant<Pictures, BodySet, Tileset, std::shared_ptr<const Level>> content;
    /// True if the file can hold only one set of hitboxes for all frames, so that an edit to one frame is for
    /// all.
    bool hasOneSetOfHitboxes = false;
    /// True for a game's own file that defines all of its collision, so a body is fitted only on request.
    bool saysWhatCollides = false;
    /// True if the game shows more than the frames do.
    bool hasUndrawnArt = false;
    /// The files that were read besides the recipe's: an atlas's pages, or what a character's folder holds.
    QStringList pages;
    /// The diskStampOf() of all files, when they were read.
    size_t diskStamp = 0;

    /// While the art is unread or missing, the frames are blank stand-ins. This list describes the real frame
    /// behind each stand-in.
    QList<FrameMemory> standsFor;
    /// False when there are stand-ins for only some of the frames.
    bool isComplete = true;
    /// Why the art could not be read.
    QString error;
    /// Look-up tables of indices into `frames` and playableAnimations(). shareArt() fills them in.
    std::unordered_map<FrameId, int> indices;
    QHash<QString, qsizetype> animationIndices;
    /// For each frame, FrameMemory::tags. Filled in by shareArt() too.
    QStringList tags;

    const QList<Animation> &playableAnimations() const
    {
        return animations.isEmpty() ? guessedAnimations : animations;
    }
    bool isStandIn() const { return !standsFor.isEmpty(); }
    AssetType type() const { return static_cast<AssetType>(content.index()); }
    /// The asset's tileset sources. Empty unless the asset is a tileset.
    QList<TilesetSource> tilesets() const
    {
        return type() == AssetType::Tileset ? std::get<Tileset>(content).sources : QList<TilesetSource>();
    }
    /// The asset's level. Null unless the asset is a level.
    std::shared_ptr<const Level> level() const
    {
        return type() == AssetType::Level ? std::get<std::shared_ptr<const Level>>(content) : nullptr;
    }
    /// The index of the frame with this id. Empty if this art has no such frame.
    std::optional<int> indexOf(FrameId id) const;
    FrameMemory memoryOf(int index) const;
};

using SharedArt = std::shared_ptr<const ArtSource>;

/// Gives an id to each frame that has none.
SharedArt shareArt(ArtSource art);

} // namespace hitlab
