#include "app/cli/output.h"
#include "app/cli/pair_inputs.h"
#include "app/cli/values.h"
#include "core/analysis/frame_data.h"
#include "core/base/limits.h"

namespace hitlab::cli {

namespace {

Result<double> ticksPerSecondFrom(const Arguments &arguments)
{
    if (!arguments.has("fps"))
        return usualTicksPerSecond;
    const Result<double> rate = parseNumber(arguments.value("fps"));
    if (rate && *rate >= limits::minTicksPerSecond && *rate <= limits::maxTicksPerSecond)
        return rate;
    return arguments.badValue("fps", {Tr::tr("expected a number from %1 to %2")
                                          .arg(limits::minTicksPerSecond)
                                          .arg(limits::maxTicksPerSecond)});
}

Result<Report> runMoves(const Arguments &arguments)
{
    const Result<double> rate = ticksPerSecondFrom(arguments);
    const Result<SubjectPair> subjects = rate ? loadPair(arguments) : rate.error();
    if (!subjects)
        return subjects.error();
    const Subject &a = subjects->a;
    for (const Frame &frame : a.asset.art->frames) {
        if (const Status valid = checkPose(a.pose, frame.art.size()); !valid)
            return valid.error().about(a.name);
    }
    const PosedSprite target = subjects->b.posed();
    const int side = facingSign(a.asset, a.pose, a.kinds());
    const QList<Move> moves = measureMoves({a.asset, a.pose, a.kinds(), side}, target, *rate);
    if (moves.isEmpty())
        arguments.warn(Error{noMovesText(a.asset, a.kinds())}.about(a.name).message);
    else if (target.frame().hitboxes.isEmpty())
        arguments.warn(
            Tr::tr("%1: it has no hitbox on this frame, so nothing can land on it").arg(target.name()));
    if (a.scene && !arguments.has("fps") && a.scene->project.ticksPerSecond != *rate)
        arguments.warn(
            Tr::tr("%1: these are ticks at %2 a second; for the project's own rate give --fps %3")
                .arg(a.projectPath, numberText(*rate), numberText(a.scene->project.ticksPerSecond)));

    Json::Array list;
    QList<QStringList> rows{{Tr::tr("Move"), Tr::tr("Startup"), Tr::tr("Active"), Tr::tr("Recovery"),
                             Tr::tr("Nearest"), Tr::tr("Farthest"), Tr::tr("Total"), Tr::tr("Damage"),
                             Tr::tr("On hit"), Tr::tr("On block")}};
    for (const Move &move : moves) {
        QStringList &row =
            rows.emplace_back(QStringList{move.animation.isEmpty() ? a.asset.name : move.animation});
        Json::Object object{{"name", row.first()}};
        const QMap<QString, qint64> figures = move.figures();
        for (const QString &id : moveFigureIds()) {
            object.push_back({id, figures.contains(id) ? Json(figures[id]) : Json()});
            row += figures.contains(id) ? QString::number(figures[id]) : QStringLiteral("-");
        }
        for (const auto &[id, value] : {std::pair("total", std::optional(static_cast<double>(move.total()))),
                                        {"damage", move.damage},
                                        {"onHit", move.advantage(move.hitstun)},
                                        {"onBlock", move.advantage(move.blockstun)}}) {
            object.push_back({id, value ? Json(*value) : Json()});
            row += value ? numberText(*value) : QStringLiteral("-");
        }
        list.emplace_back(std::move(object));
    }
    return Report{
        Json::Object{{"fps", *rate}, {"facing", facingIds()[side > 0 ? 0 : 1]}, {"moves", std::move(list)}},
        tableText(rows)
            + (side > 0
                   ? Tr::tr("\nTicks at %1 a second. Distances are B.x - A.x, in pixels.\n")
                   : Tr::tr("\nTicks at %1 a second. A faces left, so distances are A.x - B.x, in pixels.\n"))
                  .arg(numberText(*rate))};
}

} // namespace

Command movesCommand()
{
    return {"moves",
            "A B",
            2,
            2,
            Tr::tr("Give the frame data of A's attacks, and the distances at which they land on B"),
            poseFlags() + QList<Flag>{{"fps", "N", Tr::tr("Ticks a second (default 60)")}},
            runMoves};
}

} // namespace hitlab::cli
