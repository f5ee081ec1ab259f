#include "app/panels/fit/fitted.h"

#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/fit/fit_memo.h"
#include "core/mask/faint_rim.h"

#include <map>

namespace hitlab {

QList<Fitted> fitFrames(const Project &project, const QList<FrameRef> &frames, const FitOptions &options,
                        const Progress &progress)
{
    std::vector<std::vector<Shape>> shapes(frames.size());
    const FitMemo memo;
    forEachInParallel(static_cast<int>(frames.size()), progress, [&](int index) {
        shapes[index] =
            memo.fit(project.findAsset(frames[index].asset)->silhouette(frames[index].frame)->mask(), options,
                     progress.silent());
    });
    std::map<AssetId, FrameShapes> byAsset;
    for (qsizetype index = 0; index < frames.size(); ++index)
        byAsset[frames[index].asset][frames[index].frame] = std::move(shapes[index]);
    QList<Fitted> fits;
    for (const auto &[id, own] : byAsset)
        fits.append({*project.findAsset(id), own, {options}});
    return fits;
}

Status checkStillValid(const Fitted &fit, const Project &project)
{
    const Asset &before = fit.before;
    const Asset *now = project.findAsset(before.id);
    if (!before.art->error.isEmpty())
        return Error{Tr::tr("%1 cannot be fitted while its art is missing.").arg(before.name)};
    const auto isAsItWas = [&](int frame) {
        return now->art == before.art && now->frame(frame).art == before.frame(frame).art;
    };
    if (!now || !std::ranges::all_of(fit.shapes.keys(), isAsItWas))
        return Error{Tr::tr("%1 changed while it was being fitted; please fit it again.").arg(before.name)};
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
        return Tr::tr("The fit has no shape left for %1. Undo brings them back.").arg(dropped.join(u", "));
    if (frames > 1 && replaced > 0)
        return Tr::tr("The fit replaced the %1 hitboxes on %2 of %3 frames. Undo brings them back.")
            .arg(kind, countText(replaced), countText(frames));
    if (fits.size() > 1)
        return Tr::tr("Fitted %1 frames.").arg(countText(frames));
    return {};
}

QList<Fitted> withFaintRim(QList<Fitted> fits)
{
    fits.removeIf([](const Fitted &fit) {
        return fit.shapes.isEmpty()
               || !findFaintRim(fit.before.art->frames[fit.shapes.firstKey()].art.image(),
                                fit.before.recipe.settings.threshold);
    });
    return fits;
}

bool isAsFitted(const Fitted &fit, const QString &kind, const Project &project)
{
    const Asset *now = project.findAsset(fit.before.id);
    return checkStillValid(fit, project)
           && now->recipe.settings.threshold == fit.before.recipe.settings.threshold
           && std::ranges::all_of(fit.shapes.keys(), [&](int frame) {
                  return std::ranges::is_permutation(
                      shapesOfKind(now->frame(stepsShowing(*now, frame, fit.animation).first()).hitboxes,
                                   kind),
                      fit.shapes[frame]);
              });
}

} // namespace hitlab
