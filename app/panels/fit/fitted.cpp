#include "app/panels/fit/fitted.h"

#include "core/base/parallel.h"
#include "core/base/text.h"

#include "core/edits/frame_fitter.h"
#include <map>

namespace hitlab {

QList<Fitted> fitFrames(const Project &project, const QList<FrameRef> &frames, const FitOptions &options,
                        const Progress &progress)
{
    std::vector<std::vector<Shape>> shapes(frames.size());
    const FitMemo memo;
    std::map<AssetId, FrameFitter> fitters;
    for (const FrameRef frame : frames)
        fitters.try_emplace(frame.asset, *project.findAsset(frame.asset), options, memo);
    forEachInParallel(static_cast<int>(frames.size()), progress, [&](int index) {
        const auto [asset, frame] = frames[index];
        shapes[index] = fitters.at(asset).fit(project.findAsset(asset)->editedArt(frame), progress.silent());
    });
    std::map<AssetId, FrameShapes> byAsset;
    for (qsizetype index = 0; index < frames.size(); ++index)
        byAsset[frames[index].asset][frames[index].frame] = std::move(shapes[index]);
    QList<Fitted> fits;
    for (const auto &[id, own] : byAsset)
        fits.append({*project.findAsset(id), own, {options}});
    return fits;
}

Result<QList<Fitted>> fitAnimations(const QList<std::pair<Asset, Animation>> &animations, bool asUnion,
                                    const FitOptions &options, const Progress &progress)
{
    QList<Fitted> fits;
    for (const auto &[asset, animation] : animations) {
        const double share = 1 / static_cast<double>(animations.size());
        const double start = share * static_cast<double>(fits.size());
        const Progress stage = progress.stage(start, start + share);
        const Result<FrameShapes> shapes = asUnion ? fitUnion(asset, animation.frames(), options, stage)
                                                   : fitEachFrame(asset, animation.frames(), options, stage);
        if (!shapes)
            return shapes.error();
        fits.append({asset,
                     *shapes,
                     {options, asUnion ? std::optional(animation.name) : std::nullopt},
                     animation.name});
    }
    return fits;
}

Status checkStillValid(const Fitted &fit, const Project &project)
{
    const Asset &before = fit.before;
    const Asset *now = project.findAsset(before.id);
    if (!before.art->error.isEmpty())
        return Error{Tr::tr("Hitboxes cannot be fitted to %1 while its art is missing.").arg(before.name)};
    const auto isAsItWas = [&](int frame) {
        return now->art == before.art && now->frame(frame).art == before.frame(frame).art;
    };
    if (!now || !std::ranges::all_of(fit.shapes.keys(), isAsItWas))
        return Error{Tr::tr("%1 changed while its hitboxes were being fitted. Please run Auto-Fit again.")
                         .arg(before.name)};
    return Success{};
}

QString fitReport(const QList<Fitted> &fits, const QString &kind, const QStringList &dropped)
{
    qint64 frames = 0;
    qint64 replaced = 0;
    for (const Fitted &fit : fits) {
        frames += fit.shapes.size();
        for (const auto &[frame, shapes] : fit.shapes.asKeyValueRange()) {
            const std::vector<Shape> old = shapesOfKind(
                fit.before.frame(stepsShowing(fit.before, frame, fit.animation).first()).hitboxes, kind);
            replaced += !old.empty() && old != shapes ? 1 : 0;
        }
    }
    if (!dropped.isEmpty())
        return Tr::tr("Auto-fit made fewer shapes than there were before, so it removed these hitboxes: %1. "
                      "Undo brings them back.")
            .arg(dropped.join(u", "));
    if (frames > 1 && replaced > 0)
        return Tr::
            tr("Auto-fit replaced the hitboxes of type %1 on %2 of %3 frames. Undo brings the old ones back.")
                .arg(kind, countText(replaced), countText(frames));
    const auto leavesFramesBare = [](const Fitted &fit) {
        return fit.shapes.size() == 1 && fit.before.type() == AssetType::Sprite && fit.before.frameCount() > 1
               && !fit.before.hasHitboxes();
    };
    if (fits.size() > 1 && std::ranges::any_of(fits, leavesFramesBare))
        return Tr::tr("Fitted hitboxes to the %1 frames on the canvas. For the sprites' other frames, choose "
                      "Hitbox > Auto-Fit the Animation.")
            .arg(countText(frames));
    if (fits.size() > 1)

        return Tr::tr("Fitted hitboxes to %1 frames.").arg(countText(frames));
    return {};
}

} // namespace hitlab
