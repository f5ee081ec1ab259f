#include "core/analysis/ranking.h"
#include "core/base/text.h"
#include "core/collision/evaluate.h"
#include "core/collision/method_list.h"
#include "core/collision/moves.h"

namespace hitlab {

namespace {

/// Measures the collision method's work and running time, by running it with sprite B at 5 x 5 evenly spaced
/// offsets.
void measureCost(RankedMethod &entry, const Pair &pair)
{
    constexpr int perSide = 5;
    const IntRect moves = boxMoves(pair);
    std::vector<double> times;
    qint64 work = 0;
    for (int row = 1; row <= perSide; ++row) {
        for (int column = 1; column <= perSide; ++column) {
            const QPoint move =
                moves.topLeft()
                + QPoint(moves.width * column / (perSide + 1), moves.height * row / (perSide + 1));
            Trial trial(*entry.method, entry.options, false);
            work += entry.method->run({pair.a(), pair.b().moved(move)}, trial).work;
            times.push_back(trial.microseconds());
        }
    }
    std::ranges::sort(times);
    entry.microseconds = times[times.size() / 2];
    entry.work = (work + std::ssize(times) / 2) / std::ssize(times);
}

struct Candidate {
    const Method *method = nullptr;
    OptionValues options;
    bool isAlternative = false;
};

std::vector<Candidate> candidatesOf(const OptionValues &options, std::span<const Method> scripted)
{
    std::vector<Candidate> candidates;
    for (const std::span<const Method> list : {std::span(allMethods()), scripted}) {
        for (const Method &method : list) {
            const auto setting = std::ranges::find_if(method.options, &OptionSpec::isGameSetting);
            if (setting == method.options.end()) {
                candidates.push_back({&method, options});
                continue;
            }
            for (int choice = 0; choice < setting->choiceIds.size(); ++choice) {
                candidates.push_back({&method, options, choice != method.valueOf(*setting, options)});
                setOption(candidates.back().options, method, *setting, choice);
            }
        }
    }
    std::ranges::stable_sort(candidates, {}, [](const Candidate &one) {
        return std::pair(one.method->group == MethodGroup::Classic, one.method->group);
    });
    return candidates;
}

} // namespace

Result<RankedMethod> rankMethod(const Method &method, const Pair &pair, const OptionValues &options,
                                const Progress &progress)
{
    const Result<ContactMap> map = mapContacts(method, pair, options, progress);
    if (!map)
        return map.error();
    const auto share = [](qint64 part, qint64 whole) {
        return static_cast<double>(part) / static_cast<double>(std::max<qint64>(whole, 1));
    };
    RankedMethod entry{
        .method = &method,
        .name = method.name,
        .options = options,
        .falseHits = map->falseHits,
        .falseMisses = map->falseMisses,
        .falseHitShare = share(map->falseHits, map->hits.bits.count()),
        .falseMissShare = share(map->falseMisses, map->collidingCount),
        .worst = std::max(map->worstFalseHit, map->worstFalseMiss, [](const auto &one, const auto &other) {
            return one.value_or(WorstCase{}).pixels < other.value_or(WorstCase{}).pixels;
        })};
    if (const auto setting = std::ranges::find_if(method.options, &OptionSpec::isGameSetting);
        setting != method.options.end())
        entry.name = Tr::tr("%1: %2").arg(
            method.name, setting->choiceLabels[static_cast<int>(method.valueOf(*setting, options))]);
    measureCost(entry, pair);
    return entry;
}

Result<Ranking> rankMethods(const Pair &pair, const OptionValues &options, std::span<const Method> scripted,
                            const Progress &progress, const std::function<void(const Ranking &)> &onPartial)
{
    const Result<ContactMap> exact = mapContacts(allMethods().front(), pair, options, progress.silent());
    if (!exact)
        return exact.error();
    Ranking ranking{exact->collidingCount};
    const std::vector<Candidate> candidates = candidatesOf(options, scripted);
    for (qint64 done = 0; const Candidate &candidate : candidates) {
        progress.report(done++, std::ssize(candidates));
        // The Flash and XNA collision methods (the Classic group) can be slow. Before running one, pass the
        // unfinished ranking to the caller. By then it already includes all the game engines' methods.
        if (onPartial && candidate.method->group == MethodGroup::Classic)
            onPartial(ranking);
        Result<RankedMethod> entry =
            rankMethod(*candidate.method, pair, candidate.options, progress.silent());
        if (progress.isCancelled())
            return Progress::cancelledError();
        if (entry) {
            entry->isAlternative = candidate.isAlternative;
            ranking.ranked.insert(
                std::ranges::upper_bound(ranking.ranked, entry->wrong(), {}, &RankedMethod::wrong), *entry);
        } else if (!candidate.isAlternative) {
            ranking.unranked.push_back({candidate.method, entry.error().message});
        }
    }
    return ranking;
}

} // namespace hitlab
