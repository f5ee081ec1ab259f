#include "core/analysis/reach.h"
#include "app/cli/output.h"
#include "app/cli/pair_inputs.h"
#include "core/collision/evaluate.h"

namespace hitlab::cli {
namespace {

Result<ReachSide> reachSideOf(const Subject &subject, const Arguments &arguments, const QString &tagFlag)
{
    const Result<Animation> animation = animationFlag(subject.asset, arguments, tagFlag);
    if (!animation)
        return animation.error();
    const bool isOneFrame = subject.isFramePicked && !arguments.has(tagFlag);
    return ReachSide{subject.asset, subject.name, subject.pose, subject.kinds(),
                     isOneFrame ? QList<StepRef>{subject.frame} : animation->stepRefs()};
}

Json sideJson(const ReachSide &side, QString &text)
{
    Json::Array frames;
    for (const StepRef &step : side.steps)
        frames.emplace_back(
            Json::Object{{"index", step.frame}, {"name", side.asset.art->frames[step.frame].name}});
    Json::Array flags;
    for (const FrameFlag &flag : flagFrames(side.asset, side.steps)) {
        const bool jumps = flag.problem == FrameFlag::Problem::Jumps;
        flags.emplace_back(Json::Object{{"frame", flag.frame},
                                        {"problem", QString(jumps ? "jumps" : "no-hitbox")},
                                        {"reason", flag.reason}});
        if (side.asset.hasHitboxes())
            text +=
                printable(Tr::tr("%1, frame %2: %3").arg(side.name, QString::number(flag.frame), flag.reason))
                + u'\n';
    }
    if (!side.asset.hasHitboxes())
        text += printable(Tr::tr("%1 has no hitboxes").arg(side.name)) + u'\n';
    return Json::Object{{"frames", std::move(frames)}, {"flags", std::move(flags)}};
}

Result<Report> runReach(const Arguments &arguments)
{
    const Result<SubjectPair> subjects = loadPair(arguments);
    if (!subjects)
        return subjects.error();
    const Result<ReachSide> a = reachSideOf(subjects->a, arguments, "tag-a");
    const Result<ReachSide> b = reachSideOf(subjects->b, arguments, "tag-b");
    const Result<ReachGrid> grid = a && b ? measureReach(*a, *b) : (a ? b : a).error();
    if (!grid)
        return grid.error();

    QList<QStringList> rows{{"A \\ B"}};
    for (const StepRef &step : b->steps)
        rows.first() += QString::number(step.frame);
    Json::Array pixels;
    Json::Array hitboxes;
    Json::Array strikes;
    for (size_t i = 0; i < grid->size(); ++i) {
        QStringList &row =
            rows.emplace_back(QStringList{QString::number(a->steps[static_cast<qsizetype>(i)].frame)});
        Json::Array counts;
        Json::Array verdicts;
        Json::Array strikers;
        for (const ReachCell &cell : (*grid)[i]) {
            counts.emplace_back(cell.pixels);
            verdicts.emplace_back(verdictId(cell.hitboxes));
            strikers.emplace_back(cell.strikers());
            row += cell.letters().isEmpty() ? QStringLiteral(".") : cell.letters();
        }
        pixels.emplace_back(std::move(counts));
        hitboxes.emplace_back(std::move(verdicts));
        strikes.emplace_back(std::move(strikers));
    }
    QString text = tableText(rows) + u'\n' + reachLegend(*grid) + u'\n';
    const Json::Object json{{"a", sideJson(*a, text)},
                            {"b", sideJson(*b, text)},
                            {"pixels", pixels},
                            {"hitboxes", hitboxes},
                            {"strikes", strikes}};
    return Report{json, text};
}

} // namespace

Command reachCommand()
{
    return {"reach",
            "A B",
            2,
            2,
            Tr::tr("Show which frames of two animations collide, by pixels and by hitboxes"),
            poseFlags()
                + QList<Flag>{{"tag-a", "NAME", Tr::tr("Only this animation of A")},
                              {"tag-b", "NAME", Tr::tr("Only this animation of B")}},
            runReach};
}

} // namespace hitlab::cli
