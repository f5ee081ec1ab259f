#include "app/cli/export_inputs.h"
#include "app/cli/fit_flags.h"
#include "app/cli/fit_saving.h"
#include "app/cli/inputs.h"
#include "app/cli/output.h"
#include "app/cli/progress_line.h"
#include "app/cli/values.h"
#include "core/base/files.h"
#include "core/base/parallel.h"
#include "core/edits/fitting.h"
#include "core/export/export_warnings.h"
#include "core/fit/fit_score.h"
#include "core/render/hitbox_painter.h"

namespace hitlab::cli {
namespace {

Result<FrameShapes> fitChosenFrames(const Asset &asset, const FitOptions &options, const Arguments &arguments,
                                    const Progress &progress)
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
        return fitUnion(asset, animation->frames, options, progress);
    return fitEachFrame(asset, animation->frames, options, progress);
}

/// The frames as they would be with the shapes.
QList<PosedSprite> fittedFrames(const Subject &subject, const QString &kind, const FrameShapes &shapes)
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
    return frames;
}

/// What has been fitted so far.
struct FitResults {
    Json::Array frames;
    QList<QStringList> rows{{Tr::tr("File"), Tr::tr("Frame"), Tr::tr("Shapes"), Tr::tr("Vertices"),
                             Tr::tr("Missed"), Tr::tr("Extra"), Tr::tr("Wrong")}};

    void add(const QString &file, const Asset &asset, const FrameShapes &shapes)
    {
        for (const auto &[index, own] : shapes.asKeyValueRange()) {
            Json::Array list;
            for (const Shape &shape : own)
                list.emplace_back(shapeToJson(shape));
            const int vertices = vertexCount(own);
            const FitScore score = scoreFit(asset.silhouette(index)->mask(), own);
            const QString &name = asset.art->frames[index].name;
            frames.emplace_back(Json::Object{{"name", name},
                                             {"file", file},
                                             {"shapes", std::move(list)},
                                             {"vertices", vertices},
                                             {"missed", score.missed},
                                             {"extra", score.extra},
                                             {"solid", score.solid}});
            rows.append({file, name, countText(std::ssize(own)), countText(vertices), countText(score.missed),
                         countText(score.extra), percentText(score.wrongShare())});
        }
    }
};

struct FittedInput {
    Subject subject;
    FrameShapes shapes;
    QStringList warnings;
    QStringList notes;
};

/// Threads may call it side by side.
Result<FittedInput> fitInput(const QString &input, const FitOptions &options, const Arguments &given,
                             const Progress &progress)
{
    FittedInput fitted;
    Arguments arguments = given;
    arguments.warn = [&](const QString &warning) { fitted.warnings += warning; };
    arguments.note = [&](const QString &note) { fitted.notes += note; };
    Result<Subject> subject = loadSubject(input, arguments);
    Status ready =
        subject ? checkNotAnInput(arguments, "picture", subject->protectedFiles()) : subject.error();
    if (ready && arguments.has("save"))
        ready = prepareSave(*subject, arguments);
    if (!ready)
        return ready.error();
    const bool isLevel = subject->asset.isLevel();
    if (isLevel && (arguments.hasAnyOf(fitFlags()) || arguments.has("kind")))
        fitted.warnings +=
            Error{Tr::tr("a level is merged from its tiles, so the fit options do not apply to it")}
                .about(input)
                .message;
    const Result<FrameShapes> shapes =
        isLevel
            ? FrameShapes{{0, shapesOfKind(subject->asset.frame(0).hitboxes, subject->kinds().solidKind())}}
            : fitChosenFrames(subject->asset, options, arguments, progress);
    if (!shapes)
        return given.inputs == QStringList{input} ? shapes.error() : shapes.error().about(input);
    for (const int frame : options.shape == FitShape::Auto && !isLevel ? shapes->keys() : QList<int>()) {
        for (const QString &warning : faintRimWarnings(subject->asset.art->frames[frame].art.image(),
                                                       subject->asset.recipe.settings.threshold))
            fitted.warnings += Error{warning}.about(input).message;
    }
    fitted.warnings.removeDuplicates();
    fitted.subject = *subject;
    fitted.shapes = *shapes;
    return fitted;
}

/// Nothing is saved unless all inputs can be fitted.
Result<std::vector<FittedInput>> fitInputs(const QStringList &inputs, const FitOptions &options,
                                           const Arguments &arguments)
{
    std::vector<Result<FittedInput>> results(inputs.size(), Progress::cancelledError());
    {
        const ProgressLine line(arguments.terminal, Tr::tr("Fitting"));
        const Progress &progress = line.progress();
        if (inputs.size() == 1)
            results[0] = fitInput(inputs[0], options, arguments, progress);
        else
            forEachInParallel(static_cast<int>(inputs.size()), progress, [&](int index) {
                results[index] = fitInput(inputs[index], options, arguments, progress.silent());
            });
    }
    std::vector<FittedInput> fitted;
    for (Result<FittedInput> &one : results) {
        if (!one)
            return one.error();
        report({one->warnings, one->notes}, arguments);
        fitted.push_back(std::move(*one));
    }
    return fitted;
}

Result<Report> runFit(const Arguments &arguments)
{
    const Result<FitOptions> options = fitOptionsFrom(arguments);
    const Result<QStringList> inputs = options ? expandFolders(arguments) : options.error();
    const Result<std::vector<FittedInput>> fitted =
        inputs ? fitInputs(*inputs, *options, arguments) : inputs.error();
    if (!fitted)
        return fitted.error();

    FitResults results;
    QList<PosedSprite> pictured;
    QString kind;
    for (qsizetype index = 0; const FittedInput &one : *fitted) {
        kind = arguments.has("kind") ? arguments.value("kind") : one.subject.kinds().solidKind();
        if (const Status saved =
                arguments.has("save") ? saveFit(one.subject, kind, one.shapes, arguments) : Success{};
            !saved)
            return saved.error();
        if (arguments.has("picture"))
            pictured += fittedFrames(one.subject, kind, one.shapes);
        results.add(inputs->at(index++), one.subject.asset, one.shapes);
    }
    if (const Status written = arguments.has("picture")
                                   ? writeForFlag(arguments, "picture", encodePng(fitPicture(pictured, kind)))
                                   : Success{};
        !written)
        return written.error();
    if (inputs->size() == 1) {
        for (QStringList &row : results.rows)
            row.removeFirst();
    }
    return Report{Json::Object{{"frames", std::move(results.frames)}}, tableText(results.rows)};
}

} // namespace

Command fitCommand()
{
    return {
        "fit",
        "INPUT...",
        1,
        INT_MAX,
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
