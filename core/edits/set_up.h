#pragma once

#include "core/model/scene.h"

namespace hitlab {

// A set-up is a copy of an asset's hitboxes, animations and pivot, without the art. It can be applied to
// other frames, another asset or another project.

/// A key that is detached from its asset. Its position is relative to its frame's pivot, and its ids are
/// unused.
struct LooseKey {
    Track track;
    Key key;
    /// The properties that the key's track had in the animation that it was copied from.
    PropertyMap animationProperties;
};

/// The keys of consecutive frames.
using KeyColumns = QList<QList<LooseKey>>;

struct AnimationSetUp {
    /// The copied animation, unnamed if the art has no animations. Its frame indices are reused for art with
    /// the same layout.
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
    /// The first frame's size, the pivot that the user gave it, and its feetOf().
    QSize frameSize;
    std::optional<Vec2> pivot;
    Vec2 feet;
};

LooseKey liftKey(const Asset &asset, const StepRef &step, const Key &key);
/// Puts the key on the track with its name and kind, and returns that track. A missing track is created.
TrackId putLooseKey(Asset &asset, const StepRef &step, const LooseKey &loose);

/// Builds a set-up that holds only these keys, as one unnamed animation.
SetUp setUpOf(const KeyColumns &columns, const KindTable &kinds);
SetUp setUpOf(const Asset &asset, const KindTable &kinds);

/// Adds the kinds that the table lacks.
void addKindsOf(const SetUp &setUp, KindTable &kinds);

struct SetUpReport {
    QStringList matched;
    /// The set-up's animations that have no counterpart in the target asset.
    QStringList unmatched;
    /// The animations whose counterpart has a different number of frames. Their keys were spread over those
    /// frames.
    QStringList stretched;
};

/// Copies the set-up's keys to the asset's animations of the same names, aligned at the pivots. A missing
/// animation is created from the same frames, if the sheet has the same layout. Art without a pivot gets one,
/// placed relative to its feet.
SetUpReport applySetUp(Scene &scene, AssetId id, const SetUp &setUp);

/// Where the character stands: the bottom centre of the frame's lowest solid pixels. For a blank frame, the
/// frame's centre.
Vec2 feetOf(const Asset &asset, int frame);

} // namespace hitlab
