#pragma once

#include "core/base/outputs.h"
#include "core/base/text.h"
#include "core/export/engine_shapes.h"
#include "core/export/flat_asset.h"
#include "core/model/export_target.h"

#include "core/model/game_engine.h"
#include <functional>
#include <span>

namespace hitlab {

/// An option of an export format: a number, an on/off switch or a choice. The command-line flags, the export
/// dialog and the project file's keys are generated from these options.
struct ExportOption {
    /// The option's flag, without the dashes.
    QString flag;
    /// The option's key in a project file, and in ExportValues.
    QString key;
    QString label;
    /// The flag's help text. Formats that share a flag must share its help and its range.
    QString help;
    double defaultValue = 0;
    double minimum = 0;
    double maximum = 0;

    /// Only for a choice: the ids used by the flag and the project file, and the labels shown in the dialog.
    /// The option's value is an index into these lists.
    QStringList choiceIds;
    QStringList choiceLabels;
    /// True for an on/off option, whose value is 0 or 1.
    bool isSwitch = false;

    static ExportOption switchOf(const QString &flag, const QString &label, const QString &help);
    Status check(double value) const;
    /// Parses a number, or one of choiceIds.
    Result<double> parse(const QString &text) const;
};

/// The option to export outlines as closed loops of edges instead of convex pieces.
ExportOption chainsOption();
/// The option for the game's scale. The limits in a format's ShapeRules depend on that scale.
ExportOption scaleOption(double defaultValue, const QString &label = Tr::tr("Pixels per metre"));

/// One asset, prepared for an export format to write.
struct ExportJob {
    /// The asset, with the hitboxes to write. If the export was given a pose, its frames are already
    /// transformed by that pose.
    FlatAsset asset;
    KindTable kinds;
    /// The prefix of each exported file's name. It is safe to use as a file name.
    QString baseName;
    /// The output folder, for computing relative paths.
    QString folder;
    /// A value for each of the format's options.
    ExportValues options;
    /// The shapes of each frame, adapted to the format's rules. Empty for a format that exports masks.
    std::vector<EngineFrame> shapes;

    /// The value of scaleOption(), or 0 for a format without it.
    double pixelsPerMeter() const;
};

using ExportFile = OutputFile;

struct ExportOutput {
    /// The files to write. ExportPlanner fills in their `origin`.
    QList<ExportFile> files;
    QStringList warnings;
    /// A message for each engine limit that the asset exceeds.
    QStringList refusals;
};

/// One export format. It produces the files' contents in memory; writeExports() writes them to disk.
struct Exporter {
    QString id;
    QString name;
    QString summary;
    /// The engine's rules for shapes. Empty for a format that exports masks.
    std::optional<ShapeRules> rules;
    QList<ExportOption> options;
    /// True if the format exports an imported tileset by writing the shapes into a copy of its file, so that
    /// the rest of the tileset's data is kept.
    bool rewritesTilesets = false;
    /// The word by which PhysicsEditor files name this format's engine, such as "matter". If imported bodies
    /// were made for that engine, the export dialog preselects this format.
    QString engineWord;
    /// The names of the support files, such as a loader script, that the format adds to every export
    /// regardless of the assets.
    QStringList helperFiles;
    /// Name endings that identify this format's output files and folders. When a whole folder is exported,
    /// files with these endings are skipped, so that earlier output is not used as input.
    QStringList ownEndings;
    /// Returns true if the file at `path` was written by this format. It is needed for output that cannot be
    /// told from source art by its name. May be null.
    bool (*hasWritten)(const QString &path, const QString &outputFolder) = nullptr;
    std::function<Result<ExportOutput>(const ExportJob &job)> make;
    /// Adjusts the rules where they depend on the job's options or art. May be null.
    void (*adjustRules)(ShapeRules &rules, const ExportJob &job) = nullptr;
    /// Returns the folder under which the game must have only one copy of each of `helperFiles`. It is
    /// `outputFolder` or one of its parents, or empty if there is no such folder. The pointer may be null.
    QString (*helperRoot)(const QString &outputFolder) = nullptr;
    /// The path of the user's script that defines this format. Empty for a built-in format.
    QString script;
    /// The physics engine with which the drop test simulates bodies exported in this format. Empty if the
    /// drop test does not support the format's engine.
    std::optional<PhysicsEngine> physics;
    /// The export dialog preselects this format for users of these engines.
    QList<GameEngine> usualFor;

    /// True if the format describes tiles, and so does not suit a prop or a level.
    bool isForTilesets = false;

    /// The rules for this job, after adjustRules. `rules` must be set.
    ShapeRules rulesFor(const ExportJob &job) const;
};

/// Returns all built-in export formats. They are listed in core/formats/exporters.cpp.
const std::vector<Exporter> &allExporters();
/// Finds a format by id, among the built-in and the scripted ones. The error lists the ids that exist.
Result<const Exporter *> findExporter(const QString &id, std::span<const Exporter> scripted = {});
/// Finds the format of an export target. If several scripts define it, the target's own script is preferred.
Result<const Exporter *> findExporter(const ExportTarget &target, std::span<const Exporter> scripted);
/// Returns the shape rules that satisfy both Box2D 2.4 and Box2D 3.
const ShapeRules &box2dRules();
/// Returns the options of all formats. A flag that several formats share is listed once.
QList<ExportOption> allExportOptions();
/// True if an export made this file or folder, so that the next export must not use it as input.
bool isExportOutput(const QString &path, const QString &outputFolder);

} // namespace hitlab
