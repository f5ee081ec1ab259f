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

/// A number, a switch or a choice that a format asks for. The command line, the dialog and the project file
/// are built from these.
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

    /// For a choice, whose value is an index into these lists: the ids for the flag and the project file, and
    /// the labels for the dialog.
    QStringList choiceIds;
    QStringList choiceLabels;
    /// True for an on/off option, whose value is 0 or 1.
    bool isSwitch = false;

    static ExportOption switchOf(const QString &flag, const QString &label, const QString &help);
    Status check(double value) const;
    /// Parses a number, or one of choiceIds.
    Result<double> parse(const QString &text) const;
};

/// Outlines as closed loops in place of convex pieces.
ExportOption chainsOption();
/// The game's scale, which the limits of a format's ShapeRules depend on.
ExportOption scaleOption(double defaultValue, const QString &label = Tr::tr("Pixels per metre"));

/// One asset, ready for a format.
struct ExportJob {
    /// The asset with the hitboxes to write, posed if a pose was requested.
    FlatAsset asset;
    KindTable kinds;
    /// Safe as a file name. Each file's name starts with it.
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
    /// Limits of the engine that the asset breaks.
    QStringList refusals;
};

/// One export format. It makes bytes; writeExports() does the writing.
struct Exporter {
    QString id;
    QString name;
    QString summary;
    /// The engine's rules for shapes. Empty for a format that exports masks.
    std::optional<ShapeRules> rules;
    QList<ExportOption> options;
    /// Whether it writes an opened tileset as a copy that keeps the tileset's other data.
    bool rewritesTilesets = false;
    /// The word by which other tools name this format's engine. Art that was set up for that engine defaults
    /// to this format.
    QString engineWord;
    /// The files that it adds to every export, which belong to no asset.
    QStringList helperFiles;
    /// Name endings that only this format's output files and folders have. Exporting a folder skips inputs
    /// with these endings.
    QStringList ownEndings;
    /// Recognises this format's output among files whose names could also be art. May be null.
    bool (*hasWritten)(const QString &path, const QString &outputFolder) = nullptr;
    std::function<Result<ExportOutput>(const ExportJob &job)> make;
    /// Adjusts the rules where they depend on the job's options or art. May be null.
    void (*adjustRules)(ShapeRules &rules, const ExportJob &job) = nullptr;
    /// Returns the folder, at or above `outputFolder`, in which each helper file may exist only once; empty
    /// if there is none. May be null.
    QString (*helperRoot)(const QString &outputFolder) = nullptr;
    /// The path of the user's script that it comes from; empty for a built-in format.
    QString script;
    /// The engine that simulates its bodies, if the drop test knows that engine.
    std::optional<PhysicsEngine> physics;
    /// The export dialog starts on this format for the users of these engines.
    QList<GameEngine> usualFor;

    /// True if the format describes tiles, and so does not suit a prop or a level.
    bool isForTilesets = false;

    /// The rules for this job, after adjustRules. `rules` must be set.
    ShapeRules rulesFor(const ExportJob &job) const;
};

/// The list is in core/formats/exporters.cpp.
const std::vector<Exporter> &allExporters();
/// Finds a format by id, among the built-in and the scripted ones. The error lists the ids that exist.
Result<const Exporter *> findExporter(const QString &id, std::span<const Exporter> scripted = {});
/// Finds the format of an export target. If several scripts define it, the target's own script is preferred.
Result<const Exporter *> findExporter(const ExportTarget &target, std::span<const Exporter> scripted);
/// The shapes that Box2D 2.4 and 3 both take.
const ShapeRules &box2dRules();
/// The options of all formats, once for each flag.
QList<ExportOption> allExportOptions();
/// True if an export made this file or folder, so that the next export must not use it as input.
bool isExportOutput(const QString &path, const QString &outputFolder);

} // namespace hitlab
