#include "core/scripting/script_methods.h"

#include "core/base/parallel.h"
#include "core/collision/method_list.h"
#include "core/collision/moves.h"

#include <QThread>
#include <mutex>

namespace hitlab {

namespace {

constexpr std::chrono::seconds testLimit(2);

/// Alpha is 0 exactly where the sprite is not solid, so a script need not know of thresholds and mask edits.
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

/// The method's id and both sprites.
Result<QVariantList> testArguments(const QString &id, const Pair &pair)
{
    const Result<QVariantMap> a = spriteForScript(pair.a());
    const Result<QVariantMap> b = a ? spriteForScript(pair.b()) : a;
    return b ? Result<QVariantList>(QVariantList{id, *a, *b}) : b.error();
}

Outcome runScript(const Script &script, const QString &id, const Pair &pair, Trial &trial)
{
    const Result<QVariantList> arguments = testArguments(id, pair);
    ScriptEngine engine(script);
    const Status loaded = arguments ? engine.load() : arguments.error();
    trial.restartClock();
    const Result<QVariant> result = loaded ? engine.call("__test", *arguments, testLimit) : loaded.error();
    trial.stopClock();
    if (!result)
        return {.reason = result.error().message, .line = engine.failedLine() - 1};
    const bool isHit = result->toList().value(0).toBool();
    const bool hasReturned = result->toList().value(1).toBool();
    return {.verdict = hitIf(isHit),
            .reason = isHit         ? Tr::tr("test(a, b) returned true.")
                      : hasReturned ? Tr::tr("test(a, b) returned false.")
                                    : Tr::tr("test(a, b) returned nothing, which counts as a miss."),
            .line = noLine};
}

/// Tries every move at which the boxes overlap or are within 2 px, which shows a test that is off by one.
Result<MoveVerdicts> scriptMoves(const Script &script, const QString &id, const Pair &pair,
                                 const Progress &progress)
{
    const Result<QVariantList> arguments = testArguments(id, pair);
    if (!arguments)
        return arguments.error();
    const IntRect area = boxMoves(pair).grown(3);
    PlacedMask hits(area);
    std::atomic<int> nextRow = 0;
    std::mutex mutex;
    Status status = Success{};
    const auto tryRows = [&]() -> Status {
        ScriptEngine engine(script);
        if (Status loaded = engine.load(); !loaded)
            return loaded;
        for (int y = nextRow++; y < area.height; y = nextRow++) {
            progress.report(y, area.height);
            for (int x = 0; x < area.width;) {
                const Result<QVariant> part =
                    progress.isCancelled()
                        ? Progress::cancelledError()
                        : engine.call("__testMoves",
                                      *arguments + QVariantList{area.x + x, area.right(), area.y + y},
                                      testLimit);
                if (!part)
                    return part.error();
                for (const QChar verdict : part->toString().leftJustified(1).left(area.width - x)) {
                    hits.bits.fill(y, {x, x + 1}, verdict == u'1');
                    ++x;
                }
            }
        }
        return Success{};
    };
    forEachInParallel(QThread::idealThreadCount(), progress.silent(), [&](int /*worker*/) {
        if (const Status tried = tryRows(); !tried) {
            nextRow = area.height;
            const std::scoped_lock lock(mutex);
            status = tried;
        }
    });
    if (progress.isCancelled())
        return Progress::cancelledError();
    return status ? Result<MoveVerdicts>(MoveVerdicts{hits}) : status.error();
}

Method scriptMethod(const Script &script, const QString &id, const QString &name, const QString &summary)
{
    return {
        .id = id.isEmpty() ? QStringLiteral("mine") : id,
        .name = name,
        .group = MethodGroup::Own,
        .summary = summary.isEmpty() ? Tr::tr("Your own test(a, b), in JavaScript.") : summary,
        .run = [script, id](const Pair &pair, Trial &trial) { return runScript(script, id, pair, trial); },
        .moves = [script, id](const Pair &pair, const Trial &,
                              const Progress &progress) { return scriptMoves(script, id, pair, progress); },
        .code = script.text.split(u'\n')};
}

} // namespace

Method firstMethodOf(const Script &script, const QString &name)
{
    return scriptMethod(script, {}, name, {});
}

Result<std::vector<Method>> methodsOf(const Script &script)
{
    ScriptEngine engine(script);
    const Status loaded = engine.load();
    const Result<QVariant> list = loaded ? engine.call("__listMethods", {}, testLimit) : loaded.error();
    if (!list)
        return list.error();
    std::vector<Method> methods;
    for (const QVariant &entry : list->toList()) {
        const QStringList facts = entry.toStringList();
        if (findMethod(facts.value(0)))
            return Error{Tr::tr("the method '%1' is built in; give yours another id").arg(facts.value(0))}
                .about(script.path);
        methods.push_back(scriptMethod(script, facts.value(0), facts.value(1), facts.value(2)));
    }
    return methods;
}

} // namespace hitlab
