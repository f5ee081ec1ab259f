#pragma once

#include "core/model/scene.h"

namespace hitlab {

// A set-up is a copy of an asset's hitboxes, animations and pivot, without the art. It can be applied to
// other frames, another asset or another project.

/// A keyframe that has been copied out of its asset, with a copy of its track. Its position is relative to
/// its frame's pivot. Its track ids mean nothing outside that asset, and are ignored.
struct LooseKey {
    Track track;
    Key key;
    /// The properties that the key's track had in the animation that it was copied from.
    PropertyMap animationProperties;
};

/// The keyframes of consecutive frames, in one list per frame.
using KeyColumns = QList<QList<LooseKey>>;

struct AnimationSetUp {
    /// The copied animation. Its name is empty if the source art has no animations. Its frame indices are
    /// used to recreate it in a target whose sheet has the same layout.
    Animation animation;
    /// The name of the animation in the art's file that this one was made from, if any.
    QString source;
    KeyColumns columns;
};

struct SetUp {
    /// The hitbox kinds that the keys use.
    QList<HitboxKind> kinds;
    QList<AnimationSetUp> animations;
    PropertyMap properties;
    int frameCount = 0;
    /// The first frame's size, the pivot that the user gave that frame, and the position of the character's
    /// feet in it (see feetOf()).
    QSize frameSize;
    std::optional<Vec2> pivot;
    Vec2 feet;
};

LooseKey liftKey(const Asset &asset, const StepRef &step, const Key &key);
/// Adds a copied keyframe to the step, on the track with the same name and kind, and returns that track. The
/// track is created if it does not exist.
TrackId putLooseKey(Asset &asset, const StepRef &step, const LooseKey &loose);

/// Builds a set-up that holds only these keys, as one unnamed animation.
SetUp setUpOf(const KeyColumns &columns, const KindTable &kinds);
SetUp setUpOf(const Asset &asset, const KindTable &kinds);

/// Adds the set-up's hitbox kinds to `kinds`, unless they are already there.
void addKindsOf(const SetUp &setUp, KindTable &kinds);

struct SetUpReport {
    QStringList matched;
    /// The set-up's animations that have no counterpart in the target asset.
    QStringList unmatched;
    /// The copied animations whose target animation has a different number of frames. Their keyframes were
    /// spread over the target's frames.
    QStringList stretched;
};

/// Copies the set-up's keys to the asset's animations of the same names, aligned at the pivots. A missing
/// animation is created from the same frames, if the sheet has the same layout. If the asset has no pivot, it
/// gets one at the same offset from the character's feet as the set-up's pivot.
SetUpReport applySetUp(Scene &scene, AssetId id, const SetUp &setUp);

/// Where the character stands: the bottom centre of the frame's lowest solid pixels. For a blank frame, the
/// frame's centre.
Vec2 feetOf(const Asset &asset, int frame);

} // namespace hitlab
