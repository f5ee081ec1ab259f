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
    /// Two hashes: one of the frame's alpha and mask, and one of its hitboxes.
    QString pixels;
    QString hitboxes;

    bool operator==(const FrameDigest &) const = default;
};

/// A sprite and its pose, as saved in a check. It refers to its asset by name, so the check still works after
/// the scene's sprite is deleted, and can report missing art.
struct CheckedSprite {
    QString sprite;
    QString asset;
    QString frame;
    Pose pose;
    /// A summary of the frame at the time when the check was saved.
    std::optional<FrameDigest> digest;
    /// The id of the checked frame. The name in `frame` is used only while the asset does not know this id.
    FrameId frameId{};
    /// The animation step that showed the frame. The check tests this step's hitboxes.
    StepId step;

    bool operator==(const CheckedSprite &) const = default;
};

/// Claims that a collision method reports a hit, or a miss.
struct VerdictClaim {
    QString method;
    bool hits = true;
    /// Used by the method `hitboxes`: the name of the only hitbox to test. `sprite` (0 or 1) says which
    /// sprite it belongs to. Project::bindChecks() updates the name when `track` is renamed.
    QString hitbox;
    int sprite = 0;
    TrackId track{};

    bool operator==(const VerdictClaim &) const = default;
};

/// Claims that the hitboxes of a kind leave at most a given percentage of a sprite's solid pixels uncovered.
struct CoverageClaim {
    int sprite = 0;
    QString kind;
    double percent = 0;

    bool operator==(const CoverageClaim &) const = default;
};

/// Claims that, wherever B moves, the method's worst false hit or false miss is at most a given number of
/// pixels.
struct FairnessClaim {
    QString method;
    bool isAboutFalseHits = true;
    double pixels = 0;

    bool operator==(const FairnessClaim &) const = default;
};

constexpr double usualTicksPerSecond = 60;

/// Claims that an animation of sprite A has the given frame data against B. Figures that are not given are
/// not checked.
struct MoveClaim {
    QString animation;
    double ticksPerSecond = usualTicksPerSecond;
    /// The expected figures, keyed by the names in moveFigureIds().
    QMap<QString, qint64> figures;

    bool operator==(const MoveClaim &) const = default;
};

using Claim = std::variant<VerdictClaim, CoverageClaim, FairnessClaim, MoveClaim>;

/// A saved test: a named arrangement of sprites, and the claims that should be true of it.
struct Check {
    QString name;
    /// Sprites A and B. One sprite is enough if all claims are CoverageClaims.
    QList<CheckedSprite> sprites;
    QList<Claim> claims;
    OptionValues options;

    bool operator==(const Check &) const = default;
};

} // namespace hitlab
