#pragma once

#include "core/model/art_source.h"
#include "core/model/posed_sprite.h"
#include "core/model/recipe.h"
#include "core/model/work.h"

namespace hitlab {

/// Wraps a member whose value is computed from other members, so that the containing struct's operator==
/// ignores that member.
template <typename Value>
struct Derived {
    std::shared_ptr<const Value> value;

    bool operator==(const Derived & /*other*/) const { return true; }
};

/// Describes an asset that was saved in an older project format and cannot be upgraded until its art has been
/// read.
struct PendingUpgrade {
    /// The format version of the old project that the asset came from, or 0 once the upgrade is finished.
    int from = 0;
    /// Whether the older project had "fileHitboxes" set.
    bool hadFileHitboxes = false;

    bool operator==(const PendingUpgrade &) const = default;
};

/// One imported piece of art with one or more frames, plus the user's hitboxes and other edits (`work`).
/// Frame indices follow the order of the art's frames.
struct Asset {
    AssetId id{};
    QString name;
    Recipe recipe;
    /// The art read from the asset's files. Never null, but it has no frames until those files have been
    /// read.
    SharedArt art = std::make_shared<const ArtSource>();
    Work work;
    /// For a level, the collision outlines that were last built by merging its tiles' shapes. mergeOutlines()
    /// brings them up to date.
    Derived<LevelOutlines> outlines;
    PendingUpgrade upgrade;

    bool operator==(const Asset &) const = default;

    /// Replaces the art, and adds a Track for each hitbox that the new art's file defines. The user's edits
    /// stay attached to the same frame ids.
    void setArt(SharedArt fresh);
    QStringList files() const { return recipe.sources + art->pages; }
    AssetType type() const { return art->type(); }
    int frameCount() const { return static_cast<int>(art->frames.size()); }
    FrameId frameId(int index) const { return art->frames[index].id; }

    /// Returns the frame with the user's edits applied, as collision tests, analyses and exports use it. Each
    /// property comes from the narrowest PropertyScope that sets it.
    Frame frame(const StepRef &step, const KindTable &kinds = {}) const;
    /// Returns the step's frame as a sprite at `pose`, with the step's own flip and offset applied.
    PosedSprite posed(const QString &spriteName, const StepRef &step, Pose pose,
                      const KindTable &kinds) const;
    /// Returns the step's hitboxes and points. Starts from the hitboxes in the art's file, applies the user's
    /// edits to the frame, and then the edits to this step.
    QList<Key> keysOf(const StepRef &step) const;
    /// Every step of the playable animations that shows the frame.
    QList<StepRef> usesOf(int index) const;
    /// True if an animation step can have hitboxes that differ from those of its frame. Only sprites allow
    /// this: a tile or a physics body is the same wherever it is shown.
    bool hasStepWork() const { return type() == AssetType::Sprite; }
    /// Returns the properties that apply to a keyframe, separately for each PropertyScope. A point inherits
    /// properties only from its track. `place` speeds up the search: it is the likely index of the same
    /// hitbox among the file's hitboxes.
    PropertyLayers propertyLayers(const StepRef &step, const Key &key, const KindTable &kinds,
                                  qsizetype place = 0) const;
    /// Returns the properties that a hitbox of this kind inherits on this step, separately for each
    /// PropertyScope.
    PropertyLayers propertyLayers(const StepRef &step, const HitboxKind &kind) const;
    /// Returns the properties that the art's file sets on this animation. For an animation that the user
    /// derived from one in the file, returns the properties of that original.
    PropertyMap tagProperties(const QString &animationName) const;
    /// Returns the pivot that the user set for this frame, for an animation that contains the frame, or for
    /// the whole asset.
    std::optional<Vec2> ownPivot(int index) const;
    /// The name of the animation whose pivot applies to the frame. If several have a pivot, the first by name
    /// wins.
    std::optional<QString> pivotAnimation(int index) const;
    Vec2 pivot(int index) const { return ownPivot(index).value_or(art->frames[index].pivot()); }
    /// The frame's art with the user's edits to its mask.
    Art editedArt(int index) const;
    std::shared_ptr<const Silhouette> silhouette(int index) const
    {
        return editedArt(index).silhouette(recipe.settings.threshold);
    }

    /// Returns the animations that the art's file declares, followed by those that the user made.
    QList<Animation> animations() const;
    /// Like animations(), but if the art's file declares no animations, includes the ones that Hitlab
    /// guessed.
    QList<Animation> playableAnimations() const;
    /// Returns the playable animation with this name. If there is none, returns an animation of all frames in
    /// order.
    Animation animation(const QString &wanted) const;

    /// The area that a frame covers on the canvas, in frame pixels. A level's area may be larger than its
    /// picture.
    Box extent(int index) const
    {
        return art->level() ? art->level()->area : Box::of(IntRect::of(art->frames[index].art.size()));
    }
    /// The first frame that has a solid pixel, or else 0.
    int firstVisibleFrame() const;
    bool hasHitboxes() const;
    void addKindsTo(KindTable &kinds) const;
};

/// True if the frame is a tile that collides over its whole area, because it has no hitboxes and a property
/// such as `solid` marks it as solid. False if it has no hitboxes because the user deleted them.
bool isWholeCellSolid(const Asset &asset, int frame);
/// Gives a tile one solid box over its whole cell.
void fillCell(Frame &tile, const KindTable &kinds);

/// True if the asset is a tileset, or a sheet sliced into a grid in which some frame looks like a tile. A
/// frame looks like a tile if its picture reaches all four edges, or if its bottom row is fully opaque.
bool hasTiles(const Asset &asset);

/// Returns the default body type: static for tiles and levels, kinematic for animated art, and dynamic for
/// other art.
BodyType usualBodyType(const Asset &asset);

/// Returns the direction in which a character is drawn facing. Uses the user's setting if there is one, or
/// else the side on which most of the character's attack hitboxes lie. The default is right.
Facing facingOf(const Asset &character, const KindTable &kinds);
/// Returns 1 if the character faces right in this pose, and -1 if it faces left.
int facingSign(const Asset &character, const Pose &pose, const KindTable &kinds);

} // namespace hitlab
