#include "app/cli/fit_flags.h"
#include "app/cli/fit_saving.h"
#include "app/cli/inputs.h"
#include "app/cli/output.h"
#include "app/cli/values.h"
#include "core/base/files.h"
#include "core/fit/fit_score.h"
#include "core/model/hitbox_edits.h"
#include "core/render/hitbox_painter.h"

namespace hitlab::cli {
namespace {

Result<FrameShapes> fitChosenFrames(const Asset &asset, const FitOptions &options, const Arguments &arguments)
{
    if (arguments.has("frame") && arguments.has("tag"))
        return Error{Tr::tr("give --frame or --tag, not both")};
    if (arguments.has("frame")) {
        const Result<int> frame = wholeNumberFlag(arguments, "frame", 0, asset.frameCount() - 1);
        if (!frame)
            return frame.error();
        return fitEachFrame(asset, {*frame}, options);
    }

    const Result<Animation> animation = animationFlag(asset, arguments, "tag");
    if (!animation)
        return animation.error();
    if (arguments.has("tag") || arguments.has("union"))
        return fitUnion(asset, animation->frames, options);
    return fitEachFrame(asset, animation->frames, options);
}

Status writeFitPicture(const Arguments &arguments, const Subject &subject, const QString &kind,
                       const FrameShapes &shapes)
{
    Asset asset = subject.asset;
    replaceHitboxes(asset, kind, shapes);
    QList<PosedSprite> frames;
    for (const int index : shapes.keys())
        frames.append({asset.name,
                       asset.frame(index),
                       asset.recipe.settings.threshold,
                       {.pivot = Vec2{}},
                       subject.kinds()});
    return writeForFlag(arguments, "picture", encodePng(fitPicture(frames, kind)));
}

Report fitReport(const Asset &asset, const FrameShapes &shapes)
{
    Json::Array frames;
    QList<QStringList> rows{{Tr::tr("Frame"), Tr::tr("Shapes"), Tr::tr("Vertices"), Tr::tr("Missed"),
                             Tr::tr("Extra"), Tr::tr("Wrong")}};
    for (const auto &[index, own] : shapes.asKeyValueRange()) {
        Json::Array list;
        for (const Shape &shape : own)
            list.emplace_back(shapeToJson(shape));
        const int vertices = vertexCount(own);
        const FitScore score = scoreFit(asset.silhouette(index)->mask(), own);
        const QString &name = asset.art->frames[index].name;
        frames.emplace_back(Json::Object{{"name", name},
                                         {"shapes", std::move(list)},
                                         {"vertices", vertices},
                                         {"missed", score.missed},
                                         {"extra", score.extra},
                                         {"solid", score.solid}});
        rows.append({name, countText(std::ssize(own)), countText(vertices), countText(score.missed),
                     countText(score.extra), percentText(score.wrongShare())});
    }
    return {Json::Object{{"frames", std::move(frames)}}, tableText(rows)};
}

Result<Report> runFit(const Arguments &arguments)
{
    const Result<FitOptions> options = fitOptionsFrom(arguments);
    if (!options)
        return options.error();
    Result<Subject> subject = loadSubject(arguments.inputs.first(), arguments);
    if (!subject)
        return subject.error();
    if (const Status safe = checkNotAnInput(arguments, "picture", subject->protectedFiles()); !safe)
        return safe.error();
    if (const Status ready = arguments.has("save") ? prepareSave(*subject, arguments) : Success{}; !ready)
        return ready.error();

    const Result<FrameShapes> shapes = fitChosenFrames(subject->asset, *options, arguments);
    if (!shapes)
        return shapes.error();
    const QString kind = arguments.has("kind") ? arguments.value("kind") : subject->kinds().solidKind();
    if (arguments.has("save")) {
        if (const Status saved = saveFit(*subject, kind, *shapes, arguments); !saved)
            return saved.error();
    }
    if (arguments.has("picture")) {
        if (const Status written = writeFitPicture(arguments, *subject, kind, *shapes); !written)
            return written.error();
    }
    return fitReport(subject->asset, *shapes);
}

} // namespace

Command fitCommand()
{
    return {
        "fit",
        "FILE",
        1,
        1,
        Tr::tr("Fit hitboxes to each frame, and say how good they are"),
        fitFlags()
            + QList<Flag>{{"frame", "N", Tr::tr("Fit only this frame, counted from 0")},
                          {"tag", "NAME", Tr::tr("Fit the union of this animation's frames")},
                          {"union", {}, Tr::tr("Fit the union of all frames")},
                          {"kind", "NAME", Tr::tr("The kind of the saved hitboxes (default body)")},
                          {"save", "P.hitlab",
                           Tr::tr("Save them in a project, in place of the hitboxes of that kind")},
                          {"picture", "F.png", Tr::tr("Draw the shapes with their missed and extra pixels")}},
        runFit};
}

} // namespace hitlab::cli
