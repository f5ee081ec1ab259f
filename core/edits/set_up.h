#pragma once

#include "core/model/scene.h"

namespace hitlab {

// Work that has been lifted off its art, to be put on other frames, another asset or another project.

/// A key whose place counts from its frame's pivot. The ids mean nothing.
struct LooseKey {
    Track track;
    Key key;
    /// Those that its track had in the animation that it was lifted from.
    PropertyMap animationProperties;
};

/// The keys of consecutive frames.
using KeyColumns = QList<QList<LooseKey>>;

struct AnimationSetUp {
    /// Without a name for art that has no animations. Its frame indices serve art that is laid out alike.
    Animation animation;
    /// The name of the art's animation that it began as, if any.
    QString source;
    KeyColumns columns;
};

struct SetUp {
    /// The kinds that the keys have.
    QList<HitboxKind> kinds;
    QList<AnimationSetUp> animations;
    PropertyMap properties;
    int frameCount = 0;
    /// Of the first frame: its size, the pivot that the user gave it, and its feetOf().
    QSize frameSize;
    std::optional<Vec2> pivot;
    Vec2 feet;
};

LooseKey liftKey(const Asset &asset, const StepRef &step, const Key &key);
/// Puts the key on the track of its name and kind, which is made if need be, and returns that track.
TrackId putLooseKey(Asset &asset, const StepRef &step, const LooseKey &loose);

/// The set-up of just these keys, as one animation without a name.
SetUp setUpOf(const KeyColumns &columns, const KindTable &kinds);
SetUp setUpOf(const Asset &asset, const KindTable &kinds);

/// Adds the kinds that the table lacks.
void addKindsOf(const SetUp &setUp, KindTable &kinds);

struct SetUpReport {
    QStringList matched;
    /// Animations that the art has no counterpart of.
    QStringList unmatched;
    /// Animations whose counterpart has another number of frames, over which the keys were spread.
    QStringList stretched;
};

/// Copies the keys to the animations of the same names, placed by the pivots. An animation that the art lacks
/// is made from its counterpart in a sheet that is laid out alike. Art without a pivot gets one, placed by
/// its feet.
SetUpReport applySetUp(Scene &scene, AssetId id, const SetUp &setUp);

/// The middle of the lowest solid pixels, on the line under them; the frame's centre for a blank frame.
Vec2 feetOf(const Asset &asset, int frame);

} // namespace hitlab
