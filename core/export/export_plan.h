#pragma once

#include "core/base/progress.h"
#include "core/base/text.h"
#include "core/export/export_names.h"
#include "core/export/exporter.h"
#include "core/fit/fit.h"
#include "core/model/project.h"

namespace hitlab {

/// Which frames get a fitted body for a format of shapes.
enum class Fitting { IfNoFrameHasHitboxes, FramesWithoutHitboxes, FramesWithHitboxes, AllFrames };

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
};

/// All that an export will write. Its messages name their inputs.
struct ExportPlan : ExportOutput {
    QString folder;
    /// The files that it was made from.
    QStringList inputs;
};

/// Makes a plan from items that may come in several batches, so that not all art is in memory at once.
class ExportPlanner
{
public:
    explicit ExportPlanner(ExportSettings settings);

    /// On every core. Returns what the format was given.
    Result<std::vector<ExportJob>> add(const QList<ExportItem> &items, const Progress &progress = {});
    const ExportPlan &plan() const { return m_plan; }

private:
    Result<ExportJob> jobFor(const ExportItem &item, const ExportNames::Name &name);
    /// Gives the frames that are to be fitted their bodies, and every frame its shapes by the format's rules.
    void shapeFrames(const QList<ExportItem> &items, std::vector<ExportJob> &jobs, const Progress &progress);
    Status take(const ExportItem &item, const ExportJob &job, const ExportOutput &output);
    void warn(const FlatAsset &asset, const QStringList &messages);

    ExportSettings m_settings;
    ExportPlan m_plan;
    ExportNames m_names;
    QHash<QString, qsizetype> m_fileIndices;
};

struct PlannedTarget {
    ExportPlan plan;
    std::vector<ExportJob> jobs;
};
/// The art of the target's assets is loaded.
Result<PlannedTarget> planTarget(const Project &project, const ExportTarget &target,
                                 const Progress &progress = {});

Result<QList<ExportPlan>> planAllTargets(const Project &project, const Progress &progress = {});

} // namespace hitlab
