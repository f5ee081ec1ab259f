#include "core/export/export_plan.h"

#include "core/base/files.h"
#include "core/base/parallel.h"
#include "core/export/export_warnings.h"
#include "core/export/posed_asset.h"
#include "core/import/atlas.h"
#include "core/import/tile_objects.h"
#include "core/model/hitbox_edits.h"

namespace hitlab {

namespace {

QString exportSubjectOf(const FlatAsset &asset)
{
    return asset.sources.size() == 1 ? asset.sources.first() : asset.name;
}

/// The same from every working folder. Empty for pasted art.
QString artPathOf(const ExportItem &item)
{
    return item.asset.sources.isEmpty() ? QString() : realPath(item.asset.sources.first());
}

bool hasSolidHitbox(const Frame &frame, const KindTable &kinds)
{
    return std::ranges::any_of(frame.hitboxes,
                               [&](const Hitbox &hitbox) { return kinds[hitbox.kind].role == Role::Solid; });
}

/// A message that holds for many frames is said once.
QStringList messagesOfFrames(const ExportJob &job, QStringList EngineFrame::*list)
{
    QStringList messages;
    QHash<QString, std::pair<int, int>> firstAndCount;
    for (int frame = 0; frame < std::ssize(job.shapes); ++frame) {
        for (const QString &message : job.shapes[frame].*list) {
            if (!firstAndCount.contains(message)) {
                messages.append(message);
                firstAndCount[message].first = frame;
            }
            ++firstAndCount[message].second;
        }
    }
    for (QString &message : messages) {
        const auto [first, count] = firstAndCount.value(message);
        const QString place = framePlace(job.asset.frames[first].name);
        message = Error{message}
                      .about(count == 1 ? place : Tr::tr("%1 and %2 more").arg(place, countText(count - 1)))
                      .message;
    }
    constexpr qsizetype kept = 20;
    if (const qsizetype more = messages.size() - kept; more > 0)
        messages = messages.first(kept) << Tr::tr("and %1 more like these").arg(countText(more));
    return messages;
}

} // namespace

ExportPlanner::ExportPlanner(ExportSettings settings)
    : m_settings(std::move(settings)), m_names(m_settings.folder, m_settings.exporter->id)
{
    m_plan.folder = m_settings.folder;
}

void ExportPlanner::warn(const FlatAsset &asset, const QStringList &messages)
{
    for (const QString &message : messages)
        m_plan.warnings.append(Error{message}.about(exportSubjectOf(asset)).message);
}

Result<ExportJob> ExportPlanner::jobFor(const ExportItem &item, const ExportNames::Name &name)
{
    const Result<FlatAsset> asset = item.pose ? posedAsset(item.asset, *item.pose) : item.asset;
    if (!asset)
        return asset.error();

    ExportJob job{*asset, item.kinds, name.base, m_settings.folder};
    for (const ExportOption &option : m_settings.exporter->options)
        job.options[option.key] = m_settings.options.value(option.key, option.defaultValue);
    for (const Frame &frame : asset->frames) {
        for (const Hitbox &hitbox : frame.hitboxes)
            job.kinds.add(hitbox.kind);
    }
    m_plan.warnings += item.asset.warnings;
    if (!name.warning.isEmpty())
        warn(item.asset, {name.warning});
    const bool usesPivots = m_settings.exporter->rules && !m_settings.exporter->rewritesTilesets;
    if (usesPivots && !(item.pose && item.pose->pivot) && item.asset.tilesets.isEmpty())
        warn(item.asset, jumpingPivotWarnings(item.asset));
    if (item.pose && !item.asset.tilesets.isEmpty() && m_settings.exporter->rewritesTilesets)
        m_plan.warnings.append(
            Tr::tr("%1: a posed tileset is made anew, with only its pictures, shapes and animations")
                .arg(exportSubjectOf(item.asset)));
    m_plan.inputs += item.asset.files();
    return job;
}

void ExportPlanner::shapeFrames(const QList<ExportItem> &items, std::vector<ExportJob> &jobs,
                                const Progress &progress)
{
    struct FrameTask {
        const ExportJob *job;
        int index;
        Frame *frame;
        EngineFrame *shapes;
        FitScore *score;
        bool isFitted;
    };
    std::vector<FrameTask> work;
    std::vector<std::vector<FitScore>> scores(jobs.size());
    for (qsizetype i = 0; i < items.size(); ++i) {
        ExportJob &job = jobs[i];
        const Fitting fitting = items[i].fitting;
        // An artist who draws hit and hurt boxes in Aseprite leaves the body to the picture.
        const bool wantsBody =
            items[i].asset.settings.layers.givesHitboxes
            && std::ranges::none_of(std::as_const(job.asset.frames),
                                    [&](const Frame &frame) { return hasSolidHitbox(frame, job.kinds); });
        const bool fillsIn = fitting == Fitting::FramesWithoutHitboxes || !job.asset.hasHitboxes();
        job.shapes.resize(job.asset.frames.size());
        scores[i].resize(job.asset.frames.size());
        const QSet<QString> leftAlone = tilesWithOtherCollision(job.asset.tilesets);
        for (int index = 0; index < job.asset.frameCount(); ++index) {
            Frame &frame = job.asset.frames[index];
            const bool isBare = frame.hitboxes.isEmpty() && !leftAlone.contains(frame.name);
            work.push_back({&job, index, &frame, &job.shapes[index], &scores[i][index],
                            fitting == Fitting::AllFrames || wantsBody || (fillsIn && isBare)});
        }
    }
    forEachInParallel(static_cast<int>(work.size()), progress, [&](int index) {
        const FrameTask &one = work[index];
        QList<Hitbox> &hitboxes = one.frame->hitboxes;
        const auto solid = one.frame->art.silhouette(one.job->asset.settings.threshold);
        const KindTable &kinds = one.job->kinds;
        const auto hasSolid = [&] { return hasSolidHitbox(*one.frame, kinds); };
        if (one.isFitted) {
            // A tile whose objects all have a class of their own keeps that.
            const bool hasOwnClass = !one.job->asset.tilesets.isEmpty() && !hitboxes.isEmpty() && !hasSolid()
                                     && kinds[hitboxes.first().kind].followsArt;
            const QString kind = hasOwnClass ? hitboxes.first().kind : kinds.solidKind();
            hitboxes.removeIf([&](const Hitbox &hitbox) { return hitbox.kind == kind; });
            const std::vector<Shape> shapes = fitFrame(solid->mask(), !one.job->asset.tilesets.isEmpty(),
                                                       m_settings.fit, progress.silent());
            *one.score = progress.isCancelled() ? FitScore() : scoreFit(solid->mask(), shapes);
            appendHitboxes(hitboxes, kind, shapes);
        }
        if (!progress.isCancelled())
            *one.shapes =
                shapesForEngine(hitboxes, kinds, *m_settings.exporter->rules, one.job->pixelsPerMeter());
        if (hitboxes.isEmpty() && solid->solidCount() > 0 && one.job->asset.tilesets.isEmpty())
            one.shapes->warnings.append(Tr::tr("it has no hitbox, so nothing will collide with it"));
        if (!one.job->asset.tilesets.isEmpty() && !m_settings.exporter->rewritesTilesets
            && !hitboxes.isEmpty() && !hasSolid())
            one.shapes->warnings.append(
                Tr::tr("its objects have the class '%1', and only those with none or '%2' are solid")
                    .arg(hitboxes.first().kind, kinds.solidKind()));
    });
    for (qsizetype i = 0; i < items.size(); ++i)
        warn(items[i].asset, poorFitWarnings(jobs[i].asset, scores[i], m_settings.fit));
}

Status ExportPlanner::take(const ExportItem &item, const ExportJob &job, const ExportOutput &output)
{
    warn(job.asset, messagesOfFrames(job, &EngineFrame::warnings) + output.warnings);
    for (const QString &message : messagesOfFrames(job, &EngineFrame::refusals) + output.refusals)
        m_plan.refusals.append(Error{message}.about(exportSubjectOf(job.asset)).message);
    const FileOrigin origin{artPathOf(item), item.asset.name, m_settings.exporter->id, job.baseName};
    for (const ExportFile &file : output.files) {
        // A format may add the same helper to every asset.
        const qsizetype known = m_fileIndices.value(file.name.toCaseFolded(), -1);
        if (known >= 0 && m_plan.files[known].bytes != file.bytes)
            return Error{Tr::tr("two inputs need the file %1; rename one of them").arg(file.name)};
        if (known < 0) {
            m_fileIndices.insert(file.name.toCaseFolded(), m_plan.files.size());
            m_plan.files.append(
                {file.name, file.bytes,
                 m_settings.exporter->helperFiles.contains(file.name) ? FileOrigin() : origin});
        }
    }
    return Success{};
}

Result<std::vector<ExportJob>> ExportPlanner::add(const QList<ExportItem> &items, const Progress &progress)
{
    // Those that have been exported before come first, so that no newcomer takes their names.
    std::vector<std::optional<ExportNames::Name>> names;
    for (const ExportItem &item : items)
        names.push_back(m_names.reclaim(artPathOf(item), item.asset.name));

    std::vector<ExportJob> jobs;
    for (const ExportItem &item : items) {
        const std::optional<ExportNames::Name> &name = names[jobs.size()];
        Result<ExportJob> job =
            jobFor(item, name ? *name : m_names.claim(artPathOf(item), item.asset.name, item.naming));
        if (!job)
            return job.error().about(exportSubjectOf(item.asset));
        jobs.push_back(std::move(*job));
    }
    const double shapingShare = m_settings.exporter->rules ? 0.9 : 0;
    if (m_settings.exporter->rules)
        shapeFrames(items, jobs, progress.stage(0, shapingShare));

    std::vector<Result<ExportOutput>> outputs(jobs.size(), Progress::cancelledError());
    forEachInParallel(static_cast<int>(jobs.size()), progress.stage(shapingShare, 1),
                      [&](int index) { outputs[index] = m_settings.exporter->make(jobs[index]); });
    for (size_t i = 0; i < jobs.size(); ++i) {
        if (const Status taken = outputs[i] ? take(items[static_cast<qsizetype>(i)], jobs[i], *outputs[i])
                                            : outputs[i].error();
            !taken)
            return taken.error().about(exportSubjectOf(jobs[i].asset));
    }
    return jobs;
}

Result<PlannedTarget> planTarget(const Project &project, const ExportTarget &target, const Progress &progress)
{
    const Result<const Exporter *> exporter = findExporter(target.format);
    if (!exporter)
        return exporter.error();
    QList<ExportItem> items;
    for (const Asset &asset : project.assets) {
        if (!target.assets.isEmpty() && !target.assets.contains(asset.id))
            continue;
        if (!asset.art->error.isEmpty())
            return Error{asset.art->error};
        items.append({FlatAsset::of(asset, project.kinds), project.kinds});
    }
    ExportPlanner planner({*exporter, target.folder, target.options});
    Result<std::vector<ExportJob>> jobs = planner.add(items, progress);
    if (!jobs)
        return jobs.error();
    PlannedTarget planned{planner.plan(), std::move(*jobs)};
    planned.plan.inputs = project.artFiles();
    return planned;
}

Result<QList<ExportPlan>> planAllTargets(const Project &project, const Progress &progress)
{
    QList<ExportPlan> plans;
    const auto count = static_cast<double>(project.exports.size());
    for (const ExportTarget &target : project.exports) {
        const auto done = static_cast<double>(plans.size());
        const Result<PlannedTarget> planned =
            planTarget(project, target, progress.stage(done / count, (done + 1) / count));
        if (!planned)
            return planned.error();
        plans.append(planned->plan);
    }
    return plans;
}

} // namespace hitlab
