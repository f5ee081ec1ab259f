#include "core/export/export_plan.h"

#include "core/base/files.h"
#include "core/base/parallel.h"
#include "core/export/export_warnings.h"
#include "core/export/helper_files.h"
#include "core/export/joined_job.h"
#include "core/export/posed_asset.h"
#include "core/level/level_edits.h"
#include "core/level/outlines.h"

namespace hitlab {

namespace {

QString exportSubjectOf(const FlatAsset &asset)
{
    return asset.sources.size() == 1 ? asset.sources.first() : asset.name;
}

/// Returns the resolved path of the item's source file, which identifies the art whatever the working folder.
/// Empty for pasted art, which has no file.
QString artPathOf(const ExportItem &item)
{
    return item.asset.sources.isEmpty() ? QString() : realPath(item.asset.sources.first());
}

/// Collects the warnings or the refusals (chosen by `list`) of all frames. A message that applies to many
/// frames is listed once.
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
        const QString place = frameLabel(job.asset.animations, first, job.asset.frames[first].name);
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
    if (m_settings.exporter->helperRoot)
        m_plan.helperRoot = m_settings.exporter->helperRoot(m_settings.folder);
}

void ExportPlanner::warn(const FlatAsset &asset, const QStringList &messages)
{
    for (const QString &message : messages)
        m_plan.warnings.append(Error{message}.about(exportSubjectOf(asset)).message);
}

Result<ExportJob> ExportPlanner::jobFor(const ExportItem &item, const ExportNames::Name &name)
{
    if (!item.asset.error.isEmpty())
        return Error{item.asset.error};
    FlatAsset wanted = item.asset;
    if (!m_settings.exporter->rules)
        wanted.dropHitboxVariants();
    const Result<FlatAsset> asset = item.pose ? posedAsset(wanted, *item.pose) : wanted;
    if (!asset)
        return asset.error();

    ExportJob job{*asset, item.kinds, name.base, m_settings.folder};
    for (const ExportOption &option : m_settings.exporter->options)
        job.options[option.key] = m_settings.options.value(option.key, option.defaultValue);
    for (const Frame &frame : asset->frames) {
        for (const Hitbox &hitbox : frame.hitboxes) {
            if (asset->type == AssetType::Level)
                job.kinds.addForTiles(hitbox.kind);
            else
                job.kinds.add(hitbox.kind);
        }
    }
    m_plan.warnings += item.asset.warnings;
    if (!name.warning.isEmpty())
        warn(item.asset, {name.warning});
    const bool usesPivots = m_settings.exporter->rules && !m_settings.exporter->rewritesTilesets;
    if (usesPivots && !(item.pose && item.pose->pivot) && item.asset.type != AssetType::Tileset)
        warn(item.asset, jumpingPivotWarnings(item.asset));
    if (!m_settings.oneFile.isEmpty() && item.asset.type == AssetType::Tileset
        && m_settings.exporter->rewritesTilesets)
        warn(item.asset, {Tr::tr("in one file, a tileset keeps only its pictures, shapes and animations")});
    if (item.pose && item.asset.type == AssetType::Tileset && m_settings.exporter->rewritesTilesets)
        m_plan.warnings.append(
            Tr::tr("%1: a posed tileset is made anew, with only its pictures, shapes and animations")
                .arg(exportSubjectOf(item.asset)));
    m_plan.inputs += item.asset.files();
    return job;
}

FrameShaper ExportPlanner::shaperFor(ExportJob &job, const ExportItem &item) const
{
    return {job, *m_settings.exporter, item.fitting, m_settings.fit, m_settings.memo};
}

void ExportPlanner::shapeFrames(const QList<ExportItem> &items, std::vector<ExportJob> &jobs,
                                const Progress &progress)
{
    std::vector<FrameShaper> shapers;
    std::vector<std::pair<qsizetype, int>> frames;
    const bool hasLevel = std::ranges::any_of(
        items, [](const ExportItem &item) { return item.asset.type == AssetType::Level; });
    for (qsizetype i = 0; i < items.size(); ++i) {
        shapers.push_back(shaperFor(jobs[i], items[i]));
        shapers.back().setBesideLevel(hasLevel);
        for (int frame = 0; frame < jobs[i].asset.frameCount(); ++frame)
            frames.emplace_back(i, frame);
    }
    forEachInParallel(static_cast<int>(frames.size()), progress, [&](int index) {
        shapers[frames[index].first].shape(frames[index].second, progress.silent());
    });
    for (qsizetype i = 0; i < items.size(); ++i)
        warn(items[i].asset, shapers[i].warnings());
}

Result<ExportJob> ExportPlanner::preview(const ExportItem &item, int frame, const Progress &progress)
{
    Result<ExportJob> job = jobFor(item, {});
    if (job && m_settings.exporter->rules)
        shaperFor(*job, item).shape(frame, progress);
    return job;
}

void ExportPlanner::report(const ExportJob &job, const QStringList &warnings, const QStringList &refusals)
{
    warn(job.asset, warnings);
    for (const QString &message : refusals)
        m_plan.refusals.append(Error{message}.about(exportSubjectOf(job.asset)).message);
}

Status ExportPlanner::take(const ExportJob &job, const QString &artPath, const ExportOutput &output)
{
    report(job, output.warnings, output.refusals);
    const FileOrigin origin{artPath, job.asset.name, m_settings.exporter->id, job.baseName};
    for (const ExportFile &file : output.files) {
        // A format may add the same helper file for every asset, so check whether the file is already
        // planned.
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

std::vector<ExportNames::Name> ExportPlanner::namesFor(const QList<ExportItem> &items)
{
    std::vector<ExportNames::Name> names;
    if (!m_settings.oneFile.isEmpty()) {
        for (const ExportItem &item : items) {
            const QString name = m_joinedNames.claim(item.asset.name);
            names.push_back(
                {name, name == item.asset.name
                           ? QString()
                           : Tr::tr("exported as %1, because other art in the file has its name").arg(name)});
        }
        return names;
    }
    // Assign file names to previously exported items first, so that a new item cannot take one of those
    // names.
    std::vector<std::optional<ExportNames::Name>> earlier;
    for (const ExportItem &item : items)
        earlier.push_back(m_names.reclaim(artPathOf(item), item.asset.name));
    for (const ExportItem &item : items) {
        const std::optional<ExportNames::Name> &name = earlier[names.size()];
        names.push_back(name ? *name : m_names.claim(artPathOf(item), item.asset.name, item.naming));
    }
    return names;
}

Status ExportPlanner::makeFiles(const std::vector<ExportJob> &jobs, const QStringList &artPaths,
                                const Progress &progress)
{
    std::vector<Result<ExportOutput>> outputs(jobs.size(), Progress::cancelledError());
    // Once a job has failed, skip the later jobs. Otherwise an export script that timed out would time out
    // again for every job.
    std::atomic<int> failedAt = std::numeric_limits<int>::max();
    forEachInParallel(static_cast<int>(jobs.size()), progress, [&](int index) {
        if (index > failedAt)
            return;
        outputs[index] = m_settings.exporter->make(jobs[index]);
        if (!outputs[index])
            failedAt = index;
    });
    for (int i = 0; i < std::ssize(jobs); ++i) {
        if (const Status taken = outputs[i] ? take(jobs[i], artPaths[i], *outputs[i]) : outputs[i].error();
            !taken)
            return taken.error().about(exportSubjectOf(jobs[i].asset));
    }
    return Success{};
}

Result<std::vector<ExportJob>> ExportPlanner::add(const QList<ExportItem> &items, const Progress &progress)
{
    const std::vector<ExportNames::Name> names = namesFor(items);
    std::vector<ExportJob> jobs;
    QStringList artPaths;
    for (const ExportItem &item : items) {
        Result<ExportJob> job = jobFor(item, names[jobs.size()]);
        if (!job)
            return job.error().about(exportSubjectOf(item.asset));
        jobs.push_back(std::move(*job));
        artPaths += artPathOf(item);
    }
    const double shapingShare = m_settings.exporter->rules ? 0.9 : 0;
    if (m_settings.exporter->rules)
        shapeFrames(items, jobs, progress.stage(0, shapingShare));
    if (progress.isCancelled())
        return Progress::cancelledError();

    for (const ExportJob &job : jobs) {
        report(job, messagesOfFrames(job, &EngineFrame::warnings),
               messagesOfFrames(job, &EngineFrame::refusals));
        if (const Status joined = m_settings.oneFile.isEmpty() ? Success{} : appendJob(m_joined, job);
            !joined)
            return joined.error().about(exportSubjectOf(job.asset));
    }
    if (const Status made = m_settings.oneFile.isEmpty()
                                ? makeFiles(jobs, artPaths, progress.stage(shapingShare, 1))
                                : Success{};
        !made)
        return made.error();
    return jobs;
}

Result<ExportPlan> ExportPlanner::finish()
{
    if (m_joined.asset.frameCount() > 0) {
        // If a JSON format is given a name that already ends in ".json", use that name unchanged:
        // "physics.json", not "physics.json.phaser.json".
        const QString json = ".json";
        const QString ending = m_settings.exporter->ownEndings.value(0);
        const bool isWholeName =
            ending.endsWith(json) && m_settings.oneFile.endsWith(json) && m_settings.oneFile != json;
        m_joined.asset.name = m_settings.oneFile.chopped(isWholeName ? json.size() : 0);
        const ExportNames::Name name = m_names.claim({}, m_joined.asset.name, ExportNames::Claim::Always);
        m_joined.baseName = name.base;
        m_joined.folder = m_settings.folder;
        if (!name.warning.isEmpty())
            warn(m_joined.asset, {name.warning});
        UniqueNames frameNames;
        for (Frame &frame : m_joined.asset.frames) {
            if (const QString wanted = std::exchange(frame.name, frameNames.claim(frame.name));
                wanted != frame.name)
                warn(m_joined.asset,
                     {Tr::tr("exported as %1, because other art in the file has its name").arg(frame.name)});
        }
        if (const Status made = makeFiles({m_joined}, {QString()}, {}); !made)
            return made.error();
        for (auto &file : m_plan.files) {
            if (isWholeName && file.name == name.base + ending)
                file.name = name.base + json;
        }
    }
    dropHelpersOnDisk(m_plan);
    return m_plan;
}

ExportSettings settingsOf(const ExportTarget &target, const Exporter &exporter, const FitMemo &memo)
{
    return {&exporter, target.folder, target.options, {FitShape::Auto}, target.oneFile, memo};
}

QList<AssetId> usualAssetsFor(const Project &project, const Exporter &exporter)
{
    const bool takesTilesets = exporter.isForTilesets || !exporter.rules || !project.hasLevel();
    const bool takesOthers =
        !exporter.isForTilesets || std::ranges::count(project.assets, AssetType::Tileset, &Asset::type) == 0;
    QList<AssetId> ids;
    for (const Asset &asset : project.assets) {
        if (asset.type() == AssetType::Tileset ? takesTilesets : takesOthers)
            ids += asset.id;
    }
    return ids;
}

Result<PlannedTarget> planTarget(const Project &project, const ExportTarget &target, const Progress &progress,
                                 std::span<const Exporter> scripted, const FitMemo &memo)
{
    const Result<const Exporter *> exporter = findExporter(target, scripted);
    if (!exporter)
        return exporter.error();
    QList<ExportItem> items;
    for (Asset asset : project.assets) {
        if (!target.assets.isEmpty() && !target.assets.contains(asset.id))
            continue;
        if (!asset.art->error.isEmpty())
            return Error{asset.art->error};
        if (asset.type() == AssetType::Level)
            asset.outlines.value = outlinesOf(project, asset, progress.silent());
        items.append({FlatAsset::of(withShapesFromLevels(project, asset, progress.silent()), project.kinds),
                      project.kinds});
    }
    ExportPlanner planner(settingsOf(target, **exporter, memo));
    Result<std::vector<ExportJob>> jobs = planner.add(items, progress);
    const Result<ExportPlan> plan = jobs ? planner.finish() : jobs.error();
    if (!plan)
        return plan.error();
    PlannedTarget planned{*plan, std::move(*jobs)};
    planned.plan.inputs = project.artFiles();
    if (!(*exporter)->script.isEmpty())
        planned.plan.inputs += (*exporter)->script;
    return planned;
}

Result<QList<ExportPlan>> planAllTargets(const Project &project, const Progress &progress,
                                         std::span<const Exporter> scripted)
{
    QList<ExportPlan> plans;
    const FitMemo memo;
    const auto count = static_cast<double>(project.exports.size());
    for (const ExportTarget &target : project.exports) {
        const auto done = static_cast<double>(plans.size());
        const Result<PlannedTarget> planned =
            planTarget(project, target, progress.stage(done / count, (done + 1) / count), scripted, memo);
        if (!planned)
            return planned.error();
        plans.append(planned->plan);
    }
    dropRepeatedHelpers(plans);
    return plans;
}

} // namespace hitlab
