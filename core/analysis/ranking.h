#pragma once

#include "core/analysis/contact_map.h"
#include <span>

namespace hitlab {

/// How one method does over every whole-pixel move of B.
struct RankedMethod {
    const Method *method = nullptr;
    /// The method's name, with its choice if it has a setting of the game.
    QString name;
    OptionValues options;
    /// True where `options` has another choice than the user's, such as another of GameMaker's mask types.
    bool isAlternative = false;

    qint64 falseHits = 0;
    qint64 falseMisses = 0;
    /// Of the method's hits, and of the moves at which the pixels collide; 0 to 1.
    double falseHitShare = 0;
    double falseMissShare = 0;
    /// The worse of the worst false hit and the worst false miss.
    std::optional<WorstCase> worst;
    /// The mean work and the median time of one test, over moves at which the boxes overlap.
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
    /// The fewest wrong first. Equals keep the order of the editor's table.
    std::vector<RankedMethod> ranked;
    /// Those that have no answer for this pair.
    std::vector<UnrankedMethod> unranked;
};

Result<RankedMethod> rankMethod(const Method &method, const Pair &pair, const OptionValues &options,
                                const Progress &progress = {});

/// Ranks the built-in methods, each choice of their game settings, and `scripted`. `onPartial` gets the
/// ranking so far once it has the methods of all engines, from this thread. It fails past the limit on a
/// map's size.
Result<Ranking> rankMethods(const Pair &pair, const OptionValues &options,
                            std::span<const Method> scripted = {}, const Progress &progress = {},
                            const std::function<void(const Ranking &)> &onPartial = {});

} // namespace hitlab
