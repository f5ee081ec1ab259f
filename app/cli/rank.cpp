#include "app/cli/output.h"
#include "app/cli/pair_inputs.h"
#include "app/cli/progress_line.h"
#include "core/analysis/advice.h"
#include "core/collision/evaluate.h"
#include "core/collision/method_list.h"

namespace hitlab::cli {

namespace {

/// The engine named by --engine, or else the one chosen in A's or B's project.
Result<std::optional<GameEngine>> chosenEngine(const Arguments &arguments, const SubjectPair &subjects)
{
    if (!arguments.has("engine")) {
        const std::optional<GameEngine> ofA = subjects.a.scene.value_or(Scene{}).project.engine;
        return ofA ? ofA : subjects.b.scene.value_or(Scene{}).project.engine;
    }
    if (const std::optional<GameEngine> engine = gameEngineWithId(arguments.value("engine")))
        return engine;
    return arguments.badValue("engine", {Tr::tr("expected one of: %1").arg(gameEngineIds().join(u", "))});
}

Json rankedJson(const RankedMethod &entry, Vec2 position)
{
    Json::Object options;
    for (const OptionSpec &option : entry.method->options)
        options.push_back({option.id, option.toJson(entry.method->valueOf(option, entry.options))});
    return Json::Object{{"id", entry.method->id},
                        {"options", std::move(options)},
                        {"falseHits", entry.falseHits},
                        {"falseMisses", entry.falseMisses},
                        {"falseHitShare", entry.falseHitShare},
                        {"falseMissShare", entry.falseMissShare},
                        {"worst", entry.worst ? Json(Json::Object{
                                      {"position", toJson(position + Vec2::of(entry.worst->move))},
                                      {"pixels", entry.worst->pixels}})
                                              : Json()},
                        {"work", entry.work},
                        {"workUnit", workUnitId(entry.method->workUnit)},
                        {"microseconds", entry.microseconds}};
}

QStringList rankedRow(const RankedMethod &entry, Vec2 position)
{
    const Vec2 place = position + Vec2::of(entry.worst.value_or(WorstCase{}).move);
    const auto counted = [](qint64 count, double share) {
        return QStringLiteral("%1 (%2)").arg(countText(count), percentText(share));
    };
    QString name = entry.method->id;
    for (const OptionSpec &option : entry.method->options) {
        if (option.isGameSetting)
            name += u' ' + option.choiceIds[static_cast<int>(entry.method->valueOf(option, entry.options))];
    }
    return {name,
            counted(entry.falseHits, entry.falseHitShare),
            counted(entry.falseMisses, entry.falseMissShare),
            entry.worst
                ? Tr::tr("%1 px, with --b x=%2,y=%3")
                      .arg(numberText(entry.worst->pixels, 1), numberText(place.x, 6), numberText(place.y, 6))
                : QStringLiteral("-"),
            workText(entry.work, entry.method->workUnit),
            durationText(entry.microseconds)};
}

Result<Report> runRank(const Arguments &arguments)
{
    const Result<SubjectPair> subjects = loadPair(arguments);
    const Result<std::optional<GameEngine>> engine =
        subjects ? chosenEngine(arguments, *subjects) : subjects.error();
    if (!engine)
        return engine.error();
    const Pair pair = subjects->posed();
    const Result<Ranking> ranking =
        rankMethods(pair, subjects->options, arguments.methods,
                    ProgressLine(arguments.terminal, Tr::tr("Ranking")).progress());
    if (!ranking)
        return ranking.error();

    const Vec2 position = pair.b().pose().position;
    Json::Array methods;
    Json::Array alternatives;
    QList<QStringList> rows{{Tr::tr("Method"), Tr::tr("False hits"), Tr::tr("False misses"),
                             Tr::tr("Worst error"), Tr::tr("Work"), Tr::tr("Time")}};
    for (const RankedMethod &entry : ranking->ranked) {
        (entry.isAlternative ? alternatives : methods).push_back(rankedJson(entry, position));
        rows.append(rankedRow(entry, position));
    }
    QString text = tableText(rows) + u'\n';
    Json::Array unranked;
    for (const auto &[method, reason] : ranking->unranked) {
        if (method->group == MethodGroup::Own)
            return Error{reason};
        unranked.emplace_back(Json::Object{{"id", method->id}, {"reason", reason}});
        text += printable(Tr::tr("%1 is n/a: %2").arg(method->id, reason)) + u'\n';
    }
    const Advice advice = adviceFor(*engine, *ranking, pair, subjects->options);
    for (const QString &line : QString(advice.text + u'\n' + advice.code).split(u'\n', Qt::SkipEmptyParts))
        text += printable(line) + u'\n';
    return Report{Json::Object{{"colliding", ranking->colliding},
                               {"methods", std::move(methods)},
                               {"alternatives", std::move(alternatives)},
                               {"notApplicable", std::move(unranked)},
                               {"advice", advice.text},
                               {"code", advice.code}},
                  text};
}

} // namespace

Command rankCommand()
{
    return {"rank",
            "A B",
            2,
            2,
            Tr::tr("Try every method at every offset of B, and say which to use"),
            poseFlags()
                + QList<Flag>{{"engine", "ID",
                               Tr::tr("Give advice for one of: %1").arg(gameEngineIds().join(u", "))},
                              optionFlag()},
            runRank};
}

} // namespace hitlab::cli
