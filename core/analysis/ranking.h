#pragma once

#include "core/analysis/contact_map.h"
#include <span>

namespace hitlab {

/// A collision method's accuracy and speed, measured over every whole-pixel offset (move) of sprite B.
struct RankedMethod {
    const Method *method = nullptr;
    /// The name to display: the collision method's name, followed by the value of the game engine setting
    /// that the method depends on, if there is one.
    QString name;
    OptionValues options;
    /// True if this entry uses other options than the user chose, such as a different GameMaker mask type.
    bool isAlternative = false;

    qint64 falseHits = 0;
    qint64 falseMisses = 0;
    /// The error rates, from 0 to 1. `falseHitShare` is the share of the reported hits that are wrong.
    /// `falseMissShare` is the share of the real collisions that are missed.
    double falseHitShare = 0;
    double falseMissShare = 0;
    /// The worse of the worst false hit and the worst false miss.
    std::optional<WorstCase> worst;
    /// The mean work (in the method's WorkUnit) and the median time of one collision test. Both are measured
    /// at offsets where the sprites' boxes overlap.
    qint64 work = 0;
    double microseconds = 0;

    qint64 wrong() const { return falseHits + falseMisses; }
};

struct UnrankedMethod {
    const Method *method = nullptr;
    QString reason;
};

struct Ranking {
    qint64 colliding = 0;
    /// The collision methods, least often wrong first. Tied methods are in the same order as in the editor's
    /// table.
    std::vector<RankedMethod> ranked;
    /// The collision methods that cannot test this pair of sprites.
    std::vector<UnrankedMethod> unranked;
};

Result<RankedMethod> rankMethod(const Method &method, const Pair &pair, const OptionValues &options,
                                const Progress &progress = {});

/// Ranks collision methods by how often they are wrong for this pair of sprites. All built-in methods are
/// ranked, as well as those in `scripted`. A method that depends on a game engine setting gets one entry for
/// each value of that setting. `onPartial` is called on this thread with the unfinished ranking, once the
/// game engines' methods are done. Fails if there are too many offsets to test (see ContactMap).
Result<Ranking> rankMethods(const Pair &pair, const OptionValues &options,
                            std::span<const Method> scripted = {}, const Progress &progress = {},
                            const std::function<void(const Ranking &)> &onPartial = {});

} // namespace hitlab
