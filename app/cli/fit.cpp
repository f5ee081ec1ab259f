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
#include "core/fit/fit_score.h"
#include "core/model/seen_pixels.h"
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
        return fitUnion(asset, animation->frames(), options, progress);
    return fitEachFrame(asset, animation->frames(), options, progress);
}

/// Returns the frames as sprites, with the fitted shapes applied as hitboxes.
QList<PosedSprite> fittedFrames(const FittedSubject &fit, const FrameShapes &shapes)
{
    Asset asset = fit.subject.asset;
    replaceHitboxes(asset, fit.kind, fit.shapes, fit.recipe);
    QList<PosedSprite> frames;
    for (const int index : shapes.keys()) {
        const int threshold = asset.recipe.settings.threshold;
        frames.append({asset.name,
                       asset.frame(index, fit.subject.kinds()),
                       fitsSeenPixels(fit.recipe.options) ? seenThreshold(asset.editedArt(index), threshold)
                                                          : threshold,
                       {.pivot = Vec2{}},
                       fit.subject.kinds()});
    }
    return frames;
}

/// The results of the fits so far, as JSON and as table rows.
struct FitResults {
    Json::Array frames;
    QList<QStringList> rows{{Tr::tr("File"), Tr::tr("Frame"), Tr::tr("Shapes"), Tr::tr("Vertices"),
                             Tr::tr("Missed"), Tr::tr("Extra"), Tr::tr("Wrong")}};

    void add(const QString &file, const Asset &asset, const FrameShapes &shapes, const FitOptions &options)
    {
        for (const auto &[index, own] : shapes.asKeyValueRange()) {
            Json::Array list;
            for (const Shape &shape : own)
                list.emplace_back(shapeToJson(shape));
            const int vertices = vertexCount(own);
            const FitScore score = scoreFit(
                pixelsToFit(asset.editedArt(index), asset.recipe.settings.threshold, options)->mask(), own);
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

/// Loads the assets that the inputs name, in parallel. No shapes are fitted yet.
Result<QList<FittedSubject>> loadForFit(const QStringList &inputs, const FitOptions &options,
                                        const Arguments &arguments)
{
    std::vector<Result<QList<Subject>>> loaded(inputs.size(), Progress::cancelledError());
    std::vector<ArtMessages> messages(inputs.size());
    forEachInParallel(static_cast<int>(inputs.size()), {}, [&](int index) {
        Arguments collecting = arguments;
        // With --save, accept a level whose solid layers are not known yet: the project being saved to may
        // say which layers are solid.
        collecting.takesUnfinishedLevels = arguments.has("save");
        collecting.warn = [&](const QString &warning) { messages[index].warnings += warning; };
        collecting.note = [&](const QString &note) { messages[index].notes += note; };
        loaded[index] = loadSubjects(inputs[index], collecting);
    });
    const bool isUnion = arguments.has("tag") || arguments.has("union");
    const FitRecipe recipe{options, isUnion && !arguments.has("frame") ? std::optional(arguments.value("tag"))
                                                                       : std::nullopt};
    QList<FittedSubject> subjects;
    for (qsizetype index = 0; index < inputs.size(); ++index) {
        if (!loaded[index])
            return loaded[index].error();
        if (loaded[index]->isEmpty())
            return Error{Tr::tr("it has no art to fit")}.about(inputs[index]);
        if (const Status safe =
                checkNotAnInput(arguments, "picture", loaded[index]->first().protectedFiles());
            !safe)
            return safe.error();
        report(messages[index], arguments);
        for (const Subject &subject : std::as_const(*loaded[index])) {
            const QString input =
                loaded[index]->size() > 1 ? QString(inputs[index] + u'#' + subject.name) : inputs[index];
            subjects.append({input, subject,
                             arguments.has("kind") ? arguments.value("kind") : subject.kinds().solidKind(),
                             recipe});
        }
    }
    return subjects;
}

QStringList fitWarnings(const FittedSubject &fit, const Arguments &arguments)
{
    const Asset &asset = fit.subject.asset;
    QStringList warnings;
    if (asset.type() == AssetType::Level && !fit.subject.scene
        && (arguments.hasAnyOf(fitFlags()) || arguments.has("kind")))
        warnings += Tr::tr("a level is merged from its tiles, so the fit options do not apply to it");
    for (QString &warning : warnings)
        warning = Error{warning}.about(fit.input).message;
    return warnings;
}

Status fitAll(QList<FittedSubject> &subjects, const Arguments &arguments)
{
    std::vector<Result<FrameShapes>> results(subjects.size(), FrameShapes());
    const auto fit = [&](int index, const Progress &progress) {
        if (const FittedSubject &one = subjects.at(index); one.subject.asset.type() != AssetType::Level)
            results[index] = fitChosenFrames(one.subject.asset, one.recipe.options, arguments, progress);
    };
    if (const ProgressLine line(arguments.terminal, Tr::tr("Fitting hitboxes")); subjects.size() == 1)
        fit(0, line.progress());
    else
        forEachInParallel(static_cast<int>(subjects.size()), line.progress(),
                          [&](int index) { fit(index, line.progress().silent()); });
    for (size_t index = 0; FittedSubject & one : subjects) {
        const Result<FrameShapes> &shapes = results[index++];
        if (!shapes)
            return arguments.inputs == QStringList{one.input} ? shapes.error()
                                                              : shapes.error().about(one.input);
        one.shapes = *shapes;
        std::ranges::for_each(fitWarnings(one, arguments), arguments.warn);
    }
    return Success{};
}

/// Nothing is saved unless all inputs can be fitted.
Result<QList<FittedSubject>> fitAndSave(const Arguments &arguments)
{
    if (arguments.has("replace") && !arguments.has("save"))
        return Error{Tr::tr("--replace needs --save")};
    const Result<FitOptions> options = fitOptionsFrom(arguments);
    const Result<QStringList> inputs = options ? expandFolders(arguments) : options.error();
    Result<QList<FittedSubject>> fits = inputs ? loadForFit(*inputs, *options, arguments) : inputs.error();
    if (!fits)
        return fits;
    Status done = arguments.has("save") ? prepareSave(*fits, arguments) : Success{};
    if (done)
        done = fitAll(*fits, arguments);
    if (done && arguments.has("save"))
        done = saveFits(*fits, arguments);
    return done ? fits : done.error();
}

Result<Report> runFit(const Arguments &arguments)
{
    const Result<QList<FittedSubject>> fits = fitAndSave(arguments);
    if (!fits)
        return fits.error();

    FitResults results;
    QList<PosedSprite> pictured;
    for (const FittedSubject &fit : *fits) {
        const Asset &asset = fit.subject.asset;
        const FrameShapes shapes =
            asset.type() == AssetType::Level
                ? FrameShapes{{0, shapesOfKind(asset.frame(0).hitboxes, fit.subject.kinds().solidKind())}}
                : fit.shapes;
        if (arguments.has("picture"))
            pictured += fittedFrames(fit, shapes);
        results.add(fit.input, asset, shapes, fit.recipe.options);
    }
    if (const Status written = arguments.has("picture") ? writeForFlag(
                                   arguments, "picture", encodePng(fitPicture(pictured, fits->last().kind)))
                                                        : Success{};
        !written)
        return written.error();
    if (fits->size() == 1) {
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
            + QList<
                Flag>{{"frame", "N", Tr::tr("Fit only this frame, counted from 0")},
                      {"tag", "NAME", Tr::tr("Fit the union of this animation's frames")},
                      {"union", {}, Tr::tr("Fit the union of all frames")},
                      {"kind", "NAME", Tr::tr("The type of the saved hitboxes (default body)")},
                      {"save", "P.hitlab",
                       Tr::tr("Save them in a project, in place of the fitted hitboxes of that type")},
                      {"replace",
                       {},
                       Tr::tr("With --save: also replace those that were drawn, edited or read from a file")},
                      {"picture", "F.png", Tr::tr("Draw the shapes with their missed and extra pixels")}},
        runFit};
}

} // namespace hitlab::cli
