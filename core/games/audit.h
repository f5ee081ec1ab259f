#pragma once

#include "core/model/asset.h"

namespace hitlab {

enum class Problem {
    OffArt,
    Uncovered,
    Jumps,
    EarlyAttack,
    LateAttack,
    ShortAttack,
    LongAttack,
    LostHurtBox,
    FaintMask
};

/// "off-art", "uncovered", "jumps", "early-attack", "late-attack", "short-attack", "long-attack",
/// "lost-hurt-box" or "faint-mask".
QString problemId(Problem problem);

/// One doubtful hitbox.
struct Finding {
    /// The path of the art's file, or else the asset's name.
    QString file;
    /// Empty for art without animations.
    QString animation;
    /// The place in the animation, or else the index of the frame.
    int step = 0;
    /// Empty for art without hitboxes.
    QString hitbox;
    Problem problem = Problem::OffArt;
    /// How far off it is, in the art's pixels.
    double pixels = 0;
    /// One sentence.
    QString reason;
    /// The step, with its hitboxes. Null unless pictures were asked for.
    QImage picture;
    /// For one of several frames that are in no animation, such as a tile.
    QString frameName;

    /// What a project remembers it by, once it is marked as intended. It is the same wherever the game's
    /// folder lies.
    QString key() const;
};

/// The asset's doubtful hitboxes, in no order. Boxes that designers shrink or stretch on purpose are not
/// among them.
QList<Finding> auditAsset(const Asset &asset, const KindTable &kinds);

} // namespace hitlab
