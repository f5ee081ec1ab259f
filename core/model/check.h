#pragma once

#include "core/geometry/pose.h"
#include "core/model/animation.h"
#include "core/model/ids.h"

#include <QList>
#include <QMap>
#include <QString>

#include <variant>

namespace hitlab {

/// The collision method options that differ from their defaults, keyed by "method.option".
using OptionValues = QMap<QString, double>;

/// A summary of a frame, used later to tell what has changed in that frame.
struct FrameDigest {
    QSize size;
    qint64 solid = 0;
    /// `pixels` is a hash of the frame's alpha and collision mask. `hitboxes` is a hash of its hitboxes.
    QString pixels;
    QString hitboxes;

    bool operator==(const FrameDigest &) const = default;
};

/// A sprite and its pose, as saved in a Check. The asset is stored by name, so the check still runs after the
/// sprite is deleted from the scene, and can name the art if it is missing.
struct CheckedSprite {
    QString sprite;
    QString asset;
    QString frame;
    Pose pose;
    /// A summary of the frame at the time when the check was saved.
    std::optional<FrameDigest> digest;
    /// The id of the checked frame. If the asset has no record of this id, the frame is looked up by the name
    /// in `frame` instead.
    FrameId frameId{};
    /// The animation step that showed the frame. The check tests this step's hitboxes.
    StepId step;

    bool operator==(const CheckedSprite &) const = default;
};

/// An assertion in a saved check: a given collision method reports a hit (or a miss, if `hits` is false).
struct VerdictClaim {
    QString method;
    bool hits = true;
    /// For the collision method "hitboxes", the name of the only hitbox to test. `sprite` says whether it
    /// belongs to sprite A (0) or B (1). Project::bindChecks() updates the name when `track` is renamed.
    QString hitbox;
    int sprite = 0;
    TrackId track{};

    bool operator==(const VerdictClaim &) const = default;
};

/// An assertion in a saved check: the hitboxes of one kind leave at most `percent` of a sprite's solid pixels
/// uncovered.
struct CoverageClaim {
    int sprite = 0;
    QString kind;
    double percent = 0;

    bool operator==(const CoverageClaim &) const = default;
};

/// An assertion in a saved check that limits a collision method's error. Over all positions of sprite B, the
/// method's worst false hit (or its worst false miss) must be wrong by at most `pixels`.
struct FairnessClaim {
    QString method;
    bool isAboutFalseHits = true;
    double pixels = 0;

    bool operator==(const FairnessClaim &) const = default;
};

constexpr double usualTicksPerSecond = 60;

/// An assertion in a saved check: an attack animation of sprite A has the given timing and range against
/// sprite B. Only the values listed in `figures` are checked.
struct MoveClaim {
    QString animation;
    double ticksPerSecond = usualTicksPerSecond;
    /// The expected values, keyed by names such as "startup" and "recovery". moveFigureIds() lists the names.
    QMap<QString, qint64> figures;

    bool operator==(const MoveClaim &) const = default;
};

using Claim = std::variant<VerdictClaim, CoverageClaim, FairnessClaim, MoveClaim>;

/// A saved test: a named arrangement of sprites, and the assertions (claims) that must hold for that
/// arrangement.
struct Check {
    QString name;
    /// Sprites A and B. One sprite is enough if all claims are CoverageClaims.
    QList<CheckedSprite> sprites;
    QList<Claim> claims;
    OptionValues options;

    bool operator==(const Check &) const = default;
};

} // namespace hitlab
