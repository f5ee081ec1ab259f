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

/// Returns the problem's id: "off-art", "uncovered", "jumps", "early-attack", "late-attack", "short-attack",
/// "long-attack", "lost-hurt-box" or "faint-mask".
QString problemId(Problem problem);

/// One suspected mistake in a hitbox.
struct Finding {
    /// The path of the art's file, or else the asset's name.
    QString file;
    /// The animation's name. Empty for art without animations.
    QString animation;
    /// The step's index in the animation, or the frame's index if there is no animation.
    int step = 0;
    /// The hitbox's name. Empty for art without hitboxes.
    QString hitbox;
    Problem problem = Problem::OffArt;
    /// The size of the error, in the art's pixels.
    double pixels = 0;
    /// The problem in one sentence, for the user.
    QString reason;
    /// A picture of the animation step with its hitboxes. Null unless pictures were requested.
    QImage picture;
    /// The frame's name, if it is one of several frames that are in no animation, such as a tile.
    QString frameName;
    /// Where the hitbox's centre is, from the centre of the art.
    Vec2 offset;

    /// The last two parts of the path, such as "enemies/bat.tscn".
    QString shortPath() const;
    /// The key under which a project stores the finding once it is marked as intended. It does not depend on
    /// where the game's folder is.
    QString key() const;
    bool isMisplacement() const { return problem == Problem::OffArt || problem == Problem::Uncovered; }
    bool isAboutAttack() const
    {
        return problem == Problem::EarlyAttack || problem == Problem::LateAttack
               || problem == Problem::ShortAttack || problem == Problem::LongAttack;
    }
    bool isAboutTiming() const
    {
        return problem == Problem::EarlyAttack || problem == Problem::LateAttack
               || problem == Problem::LostHurtBox;
    }
};

/// Why the art's pictures cannot be compared with its hitboxes. Empty if they can.
QString whyNotAudited(const ArtSource &art);

using FindingFilter = std::function<bool(const Finding &)>;

/// Finds the asset's suspect hitboxes, in no particular order. Boxes that designers usually shrink or stretch
/// on purpose are not reported, and neither is a finding for which `isExplained` is true.
QList<Finding> auditAsset(const Asset &asset, const KindTable &kinds, const FindingFilter &isExplained = {});

} // namespace hitlab
