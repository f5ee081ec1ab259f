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
    /// Hashes, of its alpha and mask and of its hitboxes.
    QString pixels;
    QString hitboxes;

    bool operator==(const FrameDigest &) const = default;
};

/// A sprite as a check poses it. It names its asset, so a check outlives its sprites and says when its art is
/// gone.
struct CheckedSprite {
    QString sprite;
    QString asset;
    QString frame;
    Pose pose;
    /// The frame when the check was pinned.
    std::optional<FrameDigest> digest;
    /// The frame that the check follows. The name in `frame` counts only while the asset does not know this
    /// id.
    FrameId frameId{};
    /// The step that showed the frame, whose hitboxes are the ones that are judged.
    StepId step;

    bool operator==(const CheckedSprite &) const = default;
};

/// A method hits or misses.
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

/// Hitboxes of a kind leave at most this many percent of a sprite's solid pixels out.
struct CoverageClaim {
    int sprite = 0;
    QString kind;
    double percent = 0;

    bool operator==(const CoverageClaim &) const = default;
};

/// Wherever B moves, the method's worst false hit or false miss is at most this many pixels.
struct FairnessClaim {
    QString method;
    bool isAboutFalseHits = true;
    double pixels = 0;

    bool operator==(const FairnessClaim &) const = default;
};

constexpr double usualTicksPerSecond = 60;

/// A's animation of this name has this frame data against B. Figures that are missing may be anything.
struct MoveClaim {
    QString animation;
    double ticksPerSecond = usualTicksPerSecond;
    /// By the names in moveFigureIds().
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
