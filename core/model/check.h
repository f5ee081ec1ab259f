#pragma once

#include "core/geometry/pose.h"
#include "core/model/animation.h"
#include "core/model/ids.h"

#include <QList>
#include <QMap>
#include <QString>

#include <variant>

namespace hitlab {

/// The method options that differ from their defaults, by "method.option".
using OptionValues = QMap<QString, double>;

/// Enough of a frame to tell later what has changed in it.
struct FrameDigest {
    QSize size;
    qint64 solid = 0;
    /// Two hashes: one of the frame's alpha and mask, and one of its hitboxes.
    QString pixels;
    QString hitboxes;

    bool operator==(const FrameDigest &) const = default;
};

/// A sprite as a check poses it. It refers to its asset by name, so a check outlives the scene's sprites and
/// can report missing art.
struct CheckedSprite {
    QString sprite;
    QString asset;
    QString frame;
    Pose pose;
    /// The frame when the check was pinned.
    std::optional<FrameDigest> digest;
    /// The id of the checked frame. The name in `frame` is used only while the asset does not know this id.
    FrameId frameId{};
    /// The step that showed the frame, whose hitboxes are the ones that are judged.
    StepId step;

    bool operator==(const CheckedSprite &) const = default;
};

/// Claims that a collision method reports a hit, or a miss.
struct VerdictClaim {
    QString method;
    bool hits = true;
    /// For the method `hitboxes`: the name of the only hitbox that counts, on sprite 0 or 1.
    /// Project::bindChecks() updates the name when `track` is renamed.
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

/// A named pose and what should hold in it.
struct Check {
    QString name;
    /// A and B, or one alone where all claims are about coverage.
    QList<CheckedSprite> sprites;
    QList<Claim> claims;
    OptionValues options;

    bool operator==(const Check &) const = default;
};

} // namespace hitlab
