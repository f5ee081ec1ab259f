#include "core/analysis/contact_map.h"

#include "core/analysis/farthest.h"
#include "core/base/limits.h"
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/collision/method_list.h"
#include "core/collision/moves.h"

#include <QThread>

#include <bit>
#include <mutex>

namespace hitlab {

namespace {

Status checkMapSize(const IntRect &area)
{
    if (area.area() <= limits::mapMoves)
        return Success{};
    return Error{Tr::tr("a map of %1 offsets is past the limit of %2 in all")
                     .arg(sizeText(area.width, area.height), countText(limits::mapMoves))};
}

/// Returns a box that is large enough to contain the sprite as any collision method sees it. The box is at
/// least as large as the unscaled frame, because the XNA method ignores the sprite's scale.
Box largestBoxOf(const PosedSprite &sprite)
{
    const Vec2 half = Vec2::of(QPoint(sprite.size().width(), sprite.size().height())) / 2;
    return sprite.boxWithHitboxes().united(
        Box::between(sprite.box().center() - half, sprite.box().center() + half));
}

void measure(ContactMap &map, const Progress &progress)
{
    BitMask falseHits = map.hits.bits;
    falseHits.subtract(map.colliding.bits);
    BitMask falseMisses = map.colliding.bits;
    falseMisses.subtract(map.hits.bits);
    falseMisses.subtract(map.pending.bits);
    map.collidingCount = map.colliding.bits.count();
    map.falseHits = falseHits.count();
    map.falseMisses = falseMisses.count();

    const auto worstOf = [&](const BitMask &wrong, bool nearestCollides) -> std::optional<WorstCase> {
        const std::optional<Farthest> found =
            findFarthest(wrong, map.colliding.bits, nearestCollides, progress);
        if (!found)
            return std::nullopt;
        return WorstCase{found->pixel + map.colliding.corner,
                         std::sqrt(static_cast<double>(found->squaredDistance))};
    };
    map.worstFalseHit = worstOf(falseHits, true);
    map.worstFalseMiss = worstOf(falseMisses, false);
}

/// Lists the map rows that still have untested offsets of sprite B. Every 16th row comes first, so that a
/// rough version of the whole map appears early.
std::vector<int> interlacedRows(const BitMask &pending)
{
    std::vector<int> rows;
    for (int y = 0; y < pending.height(); ++y) {
        if (!pending.runs(y).empty())
            rows.push_back(y);
    }
    std::ranges::stable_sort(rows, std::greater(),
                             [](int y) { return std::countr_zero(static_cast<unsigned>(y | 16)); });
    return rows;
}

Status tryPending(ContactMap &map, const Method &method, const Pair &pair, const OptionValues &options,
                  const Progress &progress, const std::function<void(const ContactMap &)> &onPartial)
{
    std::mutex mutex;
    Status status = Success{};
    const auto tryRow = [&](int y) {
        for (const Run run : map.pending.bits.runs(y)) {
            for (int x = run.begin; x < run.end && !progress.isCancelled(); ++x) {
                Trial trial(method, options, false);
                const Outcome outcome =
                    method.run({pair.a(), pair.b().moved(map.pending.corner + QPoint(x, y))}, trial);
                if (outcome.verdict == Verdict::NotApplicable) {
                    const std::scoped_lock lock(mutex);
                    status = Error{outcome.reason};
                    return;
                }
                map.hits.bits.fill(y, {x, x + 1}, outcome.verdict == Verdict::Hit);
            }
            map.pending.bits.fill(y, run, false);
        }
    };
    const std::vector<int> rows = interlacedRows(map.pending.bits);
    QElapsedTimer sinceShown;
    const int batch = 2 * QThread::idealThreadCount();
    for (int first = 0; first < std::ssize(rows) && status && !progress.isCancelled(); first += batch) {
        progress.report(first, std::ssize(rows));
        if (onPartial && (!sinceShown.isValid() || sinceShown.hasExpired(200))) {
            map.done = static_cast<double>(first) / static_cast<double>(rows.size());
            measure(map, progress);
            onPartial(map);
            sinceShown.start();
        }
        forEachInParallel(std::min(batch, static_cast<int>(rows.size()) - first), progress.silent(),
                          [&](int i) { tryRow(rows[first + i]); });
    }
    map.done = 1;
    return status;
}

} // namespace

const Method &defaultMapMethod(const Pair &pair)
{
    return **findMethod(pair.haveHitboxes() ? "hitboxes" : "hit-test-object");
}

Result<ContactMap> mapContacts(const Method &method, const Pair &pair, const OptionValues &options,
                               const Progress &progress,
                               const std::function<void(const ContactMap &)> &onPartial)
{
    if (const Status fits = checkMapSize(movesNear(largestBoxOf(pair.a()), largestBoxOf(pair.b()))); !fits)
        return fits.error();
    const Result<MoveVerdicts> verdicts = method.moves(pair, Trial(method, options, false), progress);
    if (!verdicts)
        return verdicts.error();
    const PlacedMask colliding = exactMoves(pair, progress);
    const IntRect used = colliding.bounds().united(verdicts->hits.bounds()).united(verdicts->doubts.bounds());
    const IntRect area = (used.isEmpty() ? IntRect{0, 0, 1, 1} : used).grown(1);
    // Check the map's size again. A collision method that ignores rotation or scale may report hits far from
    // the real ones, which enlarges the map.
    if (const Status fits = checkMapSize(area); !fits)
        return fits.error();
    ContactMap map{colliding.over(area), verdicts->hits.over(area), verdicts->doubts.over(area)};
    map.pending.bits.subtract(map.hits.bits);
    if (const Status tried = tryPending(map, method, pair, options, progress, onPartial); !tried)
        return tried.error();
    measure(map, progress);
    if (progress.isCancelled())
        return Progress::cancelledError();
    return map;
}

} // namespace hitlab
