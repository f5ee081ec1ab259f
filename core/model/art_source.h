#pragma once

#include "core/model/animation.h"
#include "core/model/frame.h"
#include "core/model/level.h"

#include <unordered_map>
#include <variant>

#include "core/model/game_size.h"
#include <QHash>

namespace hitlab {

struct SliceKey {
    /// The slice's rectangle in frame pixels. Empty on frames where the slice is hidden.
    IntRect area;
    std::optional<Vec2> pivot;

    bool operator==(const SliceKey &) const = default;
};

/// A named rectangle that the artist drew in Aseprite.
struct Slice {
    QString name;
    /// The slice's keyframes, by frame index. Each applies from its frame until the next keyframe.
    QMap<int, SliceKey> keys;
    /// The properties read from the slice's user data in Aseprite.
    PropertyMap properties;

    bool operator==(const Slice &) const = default;

    /// Returns the slice's keyframe that applies to this frame. Empty before the first keyframe, and on
    /// frames where the slice is hidden.
    std::optional<SliceKey> at(int frame) const;
};

/// A layer of an Aseprite file that can hold pixels.
struct ArtLayer {
    /// The layer's name after the names of its groups, as in "arms/left".
    QString path;
    bool isShownInFile = true;
    /// The hitbox kind that the layer's name suggests, such as "hit". Empty for an ordinary picture layer.
    QString kind;
};

/// Marks an asset as ordinary sprite art: a single picture, or a character with its animations.
struct Pictures {
};

/// A PhysicsEditor project. Each frame is a separate physics body, so the frames form no animation.
struct BodySet {
    /// The target engine of the PhysicsEditor project, as PhysicsEditor names it. May be empty.
    QString engine;
};

/// The types are listed in the same order as the alternatives of the variant ArtSource::content.
enum class AssetType { Sprite, BodySet, Tileset, Level };

/// Everything that was read from an asset's files. It never changes once shared; a reload makes a new
/// ArtSource.
struct ArtSource {
    /// The frames, including any hitboxes and properties that the art's files define.
    QList<Frame> frames;
    /// The animations that the art's file declares.
    QList<Animation> animations;
    /// Animations guessed for a file that declares none: the rows of a grid, or frames whose names differ
    /// only in a number.
    QList<Animation> guessedAnimations;
    /// True if guessedAnimations were guessed from the frames' names, and not from grid rows.
    bool isGuessedFromNames = false;
    QList<Slice> slices;
    /// The art's layers, from bottom to top.
    QList<ArtLayer> layers;
    /// The type of art that the frames belong to. Art that is missing or not yet read counts as Pictures.
    std::variant<Pictures, BodySet, Tileset, std::shared_ptr<const Level>> content;
    /// True if the file stores one set of hitboxes shared by all frames, so editing the hitboxes of one frame
    /// changes them on every frame.
    bool hasOneSetOfHitboxes = false;
    /// True if the art comes from a game file that defines all of its own collision shapes. Hitlab generates
    /// a body shape for such art only when the user asks for one.
    bool saysWhatCollides = false;
    GameSize gameSize;
    /// True if the game draws things that Hitlab cannot show in the frames, such as nodes that are not
    /// sprites.
    bool hasUndrawnArt = false;
    /// True for a scene that sets up other scenes' characters, and is no character itself.
    bool isStage = false;
    /// True if a scene draws a shadow, which the frames leave out.
    bool hasShadow = false;
    /// Why one of a scene's pictures could not be read. The frames are drawn without it.
    QString pictureError;
    /// The names of a scene's shapes that only a script turns on. See LayerChoice::showsScriptShapes. The
    /// user marks their active frames in the project, and those marks are never written to the game.
    QStringList scriptShapes;
    /// The files that were read in addition to Recipe::sources: an atlas's page images, or the files in a
    /// character's folder.
    QStringList pages;
    /// A hash of the sizes and timestamps that the art's files had when they were read. See diskStampOf().
    size_t diskStamp = 0;

    /// While the art is missing or not yet read, `frames` holds blank placeholders. For each placeholder,
    /// this list holds what is remembered about the real frame.
    QList<FrameMemory> standsFor;
    /// False if `frames` holds placeholders for only some of the art's real frames.
    bool isComplete = true;
    /// Why the art could not be read.
    QString error;
    /// Look-up tables from a frame's id to its index in `frames`, and from an animation's name to its index
    /// in playableAnimations(). shareArt() fills them in.
    std::unordered_map<FrameId, int> indices;
    QHash<QString, qsizetype> animationIndices;
    /// For each frame, the names of the animations that contain it, as in FrameMemory::tags. shareArt() fills
    /// this list in.
    QStringList tags;

    const QList<Animation> &playableAnimations() const
    {
        return animations.isEmpty() ? guessedAnimations : animations;
    }
    bool isStandIn() const { return !standsFor.isEmpty(); }
    AssetType type() const { return static_cast<AssetType>(content.index()); }
    /// Returns the Tiled tilesets that the asset was read from. Empty unless the asset is a tileset.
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

/// Prepares the art for sharing: gives an id to each frame that has none, and fills in the look-up tables.
SharedArt shareArt(ArtSource art);

} // namespace hitlab
