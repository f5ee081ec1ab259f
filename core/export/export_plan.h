#pragma once

#include "core/base/progress.h"
#include "core/base/text.h"
#include "core/export/export_names.h"
#include "core/export/frame_shaper.h"
#include "core/model/project.h"

namespace hitlab {

/// One asset to export, with the settings that apply only to it.
struct ExportItem {
    FlatAsset asset;
    KindTable kinds;
    /// If set, each frame is transformed by this pose and written at the size of its transformed bounds.
    std::optional<Pose> pose;
    Fitting fitting = Fitting::IfNoFrameHasHitboxes;
    /// Whether the item may use a file name that other art used in an earlier export to the folder. A
    /// project's assets may, because the user chose their names.
    ExportNames::Claim naming = ExportNames::Claim::Always;
};

struct ExportSettings {
    const Exporter *exporter = nullptr;
    QString folder;
    /// The values of the export options. Options that the format does not support are ignored.
    ExportValues options;
    FitOptions fit;
    /// The name of the single file that holds all items. Empty to write a file for each item.
    QString oneFile;
    /// A cache of fitted shapes. Exports that share it fit each picture only once.
    FitMemo memo;
};

ExportSettings settingsOf(const ExportTarget &target, const Exporter &exporter, const FitMemo &memo);

/// Everything that an export will write. Each message names the input that it is about.
struct ExportPlan : ExportOutput {
    QString folder;
    /// Support files, such as a loader script, must not be duplicated anywhere under this folder. See
    /// Exporter::helperRoot.
    QStringList inputs;
    /// The folder within which each helper file may exist only once. See Exporter::helperRoot.
    QString helperRoot;
};

/// Builds an ExportPlan. The items can be added in several batches, so that their art need not all be in
/// memory at once.
class ExportPlanner
{
public:
    explicit ExportPlanner(ExportSettings settings);

    /// Plans a batch of items in parallel. Returns the jobs that were passed to the format.
    Result<std::vector<ExportJob>> add(const QList<ExportItem> &items, const Progress &progress = {});
    /// Returns the finished plan. Call it once, after the last batch.
    Result<ExportPlan> finish();
    /// Use instead of add() for a preview. Returns the item's job, with shapes computed for this frame only.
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
    /// Used when exporting to one file: a single job that combines all items added so far, and the names that
    /// those items have in the file.
    ExportJob m_joined;
    UniqueNames m_joinedNames;
};

/// Returns the assets that are selected by default for a new export in this format. A tileset format selects
/// the tilesets. Other shape formats omit the tilesets if the project has a level, because the level already
/// includes their shapes.
QList<AssetId> usualAssetsFor(const Project &project, const Exporter &exporter);

struct PlannedTarget {
    ExportPlan plan;
    std::vector<ExportJob> jobs;
};
/// Plans the export of one of the project's targets. The art of the target's assets must be loaded.
Result<PlannedTarget> planTarget(const Project &project, const ExportTarget &target,
                                 const Progress &progress = {}, std::span<const Exporter> scripted = {},
                                 const FitMemo &memo = {});

Result<QList<ExportPlan>> planAllTargets(const Project &project, const Progress &progress = {},
                                         std::span<const Exporter> scripted = {});

} // namespace hitlab
