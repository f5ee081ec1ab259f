#pragma once

#include "core/base/progress.h"
#include "core/base/text.h"
#include "core/export/export_names.h"
#include "core/export/frame_shaper.h"
#include "core/model/project.h"

namespace hitlab {

/// What to export of one asset.
struct ExportItem {
    FlatAsset asset;
    KindTable kinds;
    /// Each frame is written as posed, over its posed box.
    std::optional<Pose> pose;
    Fitting fitting = Fitting::IfNoFrameHasHitboxes;
    /// A project gives its assets their names, and a file only happens to have one.
    ExportNames::Claim naming = ExportNames::Claim::Always;
};

struct ExportSettings {
    const Exporter *exporter = nullptr;
    QString folder;
    /// Values for options that the format lacks are ignored.
    ExportValues options;
    FitOptions fit;
    /// The name of the one file that takes all the items; empty for a file each.
    QString oneFile;
    /// Exports that share it fit each picture once.
    FitMemo memo;
};

ExportSettings settingsOf(const ExportTarget &target, const Exporter &exporter, const FitMemo &memo);

/// All that an export will write. Its messages name their inputs.
struct ExportPlan : ExportOutput {
    QString folder;
    /// The files that it was made from.
    QStringList inputs;
    /// From Exporter::helperRoot.
    QString helperRoot;
};

/// Makes a plan from items that may come in several batches, so that not all art is in memory at once.
class ExportPlanner
{
public:
    explicit ExportPlanner(ExportSettings settings);

    /// On every core. Returns what the format was given.
    Result<std::vector<ExportJob>> add(const QList<ExportItem> &items, const Progress &progress = {});
    /// Call it once, after the last batch.
    Result<ExportPlan> finish();
    /// In place of add(): the item's job, in which only this frame has its shapes.
    Result<ExportJob> preview(const ExportItem &item, int frame, const Progress &progress);

private:
    Result<ExportJob> jobFor(const ExportItem &item, const ExportNames::Name &name);
    FrameShaper shaperFor(ExportJob &job, const ExportItem &item) const;
    void shapeFrames(const QList<ExportItem> &items, std::vector<ExportJob> &jobs, const Progress &progress);
    std::vector<ExportNames::Name> namesFor(const QList<ExportItem> &items);
    void report(const ExportJob &job, const QStringList &warnings, const QStringList &refusals);
    Status makeFiles(const std::vector<ExportJob> &jobs, const QStringList &artPaths,
                     const Progress &progress);
    Status take(const ExportJob &job, const QString &artPath, const ExportOutput &output);
    void warn(const FlatAsset &asset, const QStringList &messages);

    ExportSettings m_settings;
    ExportPlan m_plan;
    ExportNames m_names;
    QHash<QString, qsizetype> m_fileIndices;
    /// For one file: all items so far, and their names in it.
    ExportJob m_joined;
    UniqueNames m_joinedNames;
};

struct PlannedTarget {
    ExportPlan plan;
    std::vector<ExportJob> jobs;
};
/// The art of the target's assets is loaded.
Result<PlannedTarget> planTarget(const Project &project, const ExportTarget &target,
                                 const Progress &progress = {}, std::span<const Exporter> scripted = {},
                                 const FitMemo &memo = {});

Result<QList<ExportPlan>> planAllTargets(const Project &project, const Progress &progress = {},
                                         std::span<const Exporter> scripted = {});

} // namespace hitlab
