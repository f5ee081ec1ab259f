#pragma once

#include "core/analysis/contact_map.h"
#include <span>

namespace hitlab {

/// A method's accuracy and cost, measured over every whole-pixel move of sprite B.
struct RankedMethod {
    const Method *method = nullptr;
    /// The method's name, followed by the chosen value if the method has a game setting.
    QString name;
    OptionValues options;
    /// True if `options` differs from the user's choice, as with another of GameMaker's mask types.
    bool isAlternative = false;

    qint64 falseHits = 0;
    qint64 falseMisses = 0;
    /// From 0 to 1: false hits as a share of the method's hits, and false misses as a share of the moves at
    /// which the pixels collide.
    double falseHitShare = 0;
    double falseMissShare = 0;
    /// The worse of the worst false hit and the worst false miss.
    std::optional<WorstCase> worst;
    /// The mean work (in the method's WorkUnit) and the median time of one test, measured at moves where the
    /// sprites' boxes overlap.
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
    /// The methods, least often wrong first. Ties keep the order of the editor's table.
    std::vector<RankedMethod> ranked;
    /// The methods that have no answer for this pair.
    std::vector<UnrankedMethod> unranked;
};

Result<RankedMethod> rankMethod(const Method &method, const Pair &pair, const OptionValues &options,
                                const Progress &progress = {});

/// Ranks the built-in methods, with each choice of their game settings, and the methods in `scripted`. Once
/// the engines' methods are ranked, `onPartial` gets the ranking so far, on this thread. It fails if a
/// contact map would be too large.
Result<Ranking> rankMethods(const Pair &pair, const OptionValues &options,
                            std::span<const Method> scripted = {}, const Progress &progress = {},
                            const std::function<void(const Ranking &)> &onPartial = {});

} // namespace hitlab
