#include "core/scripting/script_methods.h"

#include "core/collision/method_list.h"
#include "core/collision/moves.h"
#include "core/scripting/script_process.h"

#include <QThread>
#include <mutex>

namespace hitlab {

namespace {

/// Remembers that a script crashed or ran out of time or memory, so that the error can be repeated without
/// running the script again. Otherwise every mouse move of a drag would wait for the same failure. Any thread
/// may use it.
class StopRecord
{
public:
    std::optional<Error> error() const
    {
        const std::scoped_lock lock(m_mutex);
        return m_error;
    }

    /// Returns process.finish(), and remembers its error if the script was stopped.
    Result<ScriptRows> finish(ScriptProcess &process)
    {
        Result<ScriptRows> rows = process.finish();
        if (process.wasStopped()) {
            const std::scoped_lock lock(m_mutex);
            m_error = rows.error();
        }
        return rows;
    }

private:
    mutable std::mutex m_mutex;
    std::optional<Error> m_error;
};

/// Converts a sprite to the data that a script receives. Alpha is 0 exactly where the sprite is not solid, so
/// a script need not handle thresholds or mask edits.
Result<QVariantMap> spriteForScript(const PosedSprite &sprite)
{
    constexpr qint64 mostPixels = 4096 * 4096;
    const IntRect box = sprite.pixelBox();
    if (box.area() > mostPixels)
        return Error{Tr::tr("%1 is past the limit of 4,096 x 4,096 px for a script.").arg(sprite.name())};
    const QImage image = poseImage(sprite.image(), sprite.sampler(), box);
    const BitMask solid = sprite.mask(box);
    QByteArray alpha(box.area(), 0);
    for (int y = 0; y < box.height; ++y) {
        for (const Run run : solid.runs(y)) {
            for (int x = run.begin; x < run.end; ++x) {
                const int own = qAlpha(image.pixel(x, y));
                alpha[qsizetype{y} * box.width + x] = static_cast<char>(own > 0 ? own : 255);
            }
        }
    }
    return QVariantMap{
        {"x", box.x}, {"y", box.y}, {"width", box.width}, {"height", box.height}, {"alpha", alpha}};
}

/// Returns the arguments for a script's collision test: the method's id and both sprites.
Result<QVariantList> testArguments(const QString &id, const Pair &pair)
{
    const Result<QVariantMap> a = spriteForScript(pair.a());
    const Result<QVariantMap> b = a ? spriteForScript(pair.b()) : a;
    return b ? Result<QVariantList>(QVariantList{id, *a, *b}) : b.error();
}

Outcome runScript(const Script &script, const QString &id, const Pair &pair, Trial &trial, StopRecord &stop)
{
    if (const std::optional<Error> error = stop.error())
        return {.reason = error->message, .line = noLine};
    const Result<QVariantList> arguments = testArguments(id, pair);
    if (!arguments)
        return {.reason = arguments.error().message, .line = noLine};
    ScriptProcess process;
    process.load(script);
    process.start("__test", *arguments);
    const Result<ScriptRows> rows = stop.finish(process);
    trial.setMicroseconds(process.microseconds());
    if (!rows)
        return {.reason = rows.error().message, .line = process.failedLine() - 1, .log = process.log()};
    const QString answer = rows->value(0).value(0);
    const bool isHit = answer == u"hit";
    const bool hasReturned = answer != u"nothing";
    return {.verdict = hitIf(isHit),
            .reason = isHit         ? Tr::tr("test(a, b) returned true.")
                      : hasReturned ? Tr::tr("test(a, b) returned false.")
                                    : Tr::tr("test(a, b) returned nothing, which counts as a miss."),
            .line = noLine,
            .log = process.log()};
}

/// One child process's part of the work on a contact map, which tests sprite B at every offset. The offsets
/// are numbered row by row, and each of N processes tests every Nth offset.
struct MoveShare {
    ScriptProcess process;
    qint64 nextMove = 0;
};

/// Returns how many processes to use: one per core, but fewer for a small map, because each costs memory and
/// takes time to start.
int processCountFor(qint64 moves)
{
    constexpr qint64 leastMovesEach = 2000;
    constexpr int mostProcesses = 8;
    return static_cast<int>(
        std::clamp<qint64>(moves / leastMovesEach, 1, std::min(QThread::idealThreadCount(), mostProcesses)));
}

/// Has each process test its next batch of offsets, and marks in `hits` the offsets at which the script
/// reports a collision.
Status tryNextMoves(std::vector<MoveShare> &shares, PlacedMask &hits, StopRecord &stop)
{
    const IntRect area = hits.area();
    const QVariantMap areaForScript{
        {"x", area.x}, {"y", area.y}, {"width", area.width}, {"height", area.height}};
    const qint64 stride = std::ssize(shares);
    for (MoveShare &share : shares)
        share.process.start("__testMoves", {areaForScript, share.nextMove, stride});
    for (MoveShare &share : shares) {
        const Result<ScriptRows> rows = stop.finish(share.process);
        if (!rows)
            return rows.error();
        // Always advance by at least one offset, even if the script returned no results. A script can cause
        // that by replacing the functions of prelude.js, and the caller's loop would then never end.
        const QString verdicts = rows->value(0).value(0).leftJustified(1);
        for (qsizetype i = 0; i < verdicts.size() && share.nextMove < area.area(); ++i) {
            const auto x = static_cast<int>(share.nextMove % area.width);
            hits.bits.fill(static_cast<int>(share.nextMove / area.width), {x, x + 1}, verdicts[i] == u'1');
            share.nextMove += stride;
        }
    }
    return Success{};
}

Result<MoveVerdicts> scriptMoves(const Script &script, const QString &id, const Pair &pair,
                                 const IntRect &area, const Progress &progress, StopRecord &stop)
{
    if (const std::optional<Error> error = stop.error())
        return *error;
    const Result<QVariantList> arguments = testArguments(id, pair);
    if (!arguments)
        return arguments.error();
    PlacedMask hits(area);
    const qint64 moves = hits.area().area();
    std::vector<MoveShare> shares(processCountFor(moves));
    for (qint64 first = 0; MoveShare & share : shares) {
        share.nextMove = first++;
        share.process.load(script);
    }
    for (MoveShare &share : shares)
        share.process.start("__keepPair", *arguments);

    for (qint64 done = 0; done < moves && !progress.isCancelled();) {
        progress.report(done, moves);
        if (const Status tried = tryNextMoves(shares, hits, stop); !tried)
            return tried.error();
        done = std::ranges::min_element(shares, {}, &MoveShare::nextMove)->nextMove;
    }
    if (progress.isCancelled())
        return Progress::cancelledError();
    return MoveVerdicts{hits};
}

Method scriptMethod(const Script &script, const QString &id, const QString &name, const QString &summary)
{
    // Record failures separately for single tests and for the contact map. A script that hangs at one offset
    // of the map can then still be run on the sprites' current positions.
    const auto runStop = std::make_shared<StopRecord>();
    const auto mapStop = std::make_shared<StopRecord>();
    return {
        .id = id.isEmpty() ? QStringLiteral("mine") : id,
        .name = name,
        .group = MethodGroup::Own,
        .summary = summary.isEmpty() ? Tr::tr("Your own test(a, b), in JavaScript.") : summary,
        .run = [script, id, runStop](const Pair &pair,
                                     Trial &trial) { return runScript(script, id, pair, trial, *runStop); },
        .moves =
            [script, id, mapStop](const Pair &pair, const Trial &, const Progress &progress) {
                return scriptMoves(script, id, pair, movesForScript(pair), progress, *mapStop);
            },
        .code = script.text.split(u'\n')};
}

} // namespace

Method firstMethodOf(const Script &script, const QString &name)
{
    return scriptMethod(script, {}, name, {});
}

Result<std::vector<Method>> methodsOf(const Script &script)
{
    ScriptProcess process;
    process.load(script);
    process.start("__listMethods");
    const Result<ScriptRows> list = process.finish();
    if (!list)
        return list.error();
    std::vector<Method> methods;
    for (const QStringList &facts : *list) {
        if (findMethod(facts.value(0)))
            return Error{Tr::tr("the method '%1' is built in; give yours another id").arg(facts.value(0))}
                .about(script.path);
        methods.push_back(scriptMethod(script, facts.value(0), facts.value(1), facts.value(2)));
    }
    return methods;
}

IntRect movesForScript(const Pair &pair)
{
    return boxMoves(pair).grown(3);
}

Result<PlacedMask> scriptHits(const Script &script, const Pair &pair, const IntRect &moves,
                              const Progress &progress)
{
    StopRecord stop;
    const Result<MoveVerdicts> verdicts = scriptMoves(script, {}, pair, moves, progress, stop);
    return verdicts ? Result<PlacedMask>(verdicts->hits) : verdicts.error();
}

} // namespace hitlab
