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
    /// For the flag's help. Formats that share a flag share this, and the range too.
    QString help;
    double defaultValue = 0;
    double minimum = 0;
    double maximum = 0;

    /// For a choice, whose value is an index: the words of the flag and of the project file, and those of the
    /// dialog.
    QStringList choiceIds;
    QStringList choiceLabels;
    /// A switch is 0 or 1.
    bool isSwitch = false;

    static ExportOption switchOf(const QString &flag, const QString &label, const QString &help);
    Status check(double value) const;
    /// From a number, or the word of a choice.
    Result<double> parse(const QString &text) const;
};

/// Outlines as closed loops in place of convex pieces.
ExportOption chainsOption();
/// The game's scale, which the limits of a format's ShapeRules depend on.
ExportOption scaleOption(double defaultValue, const QString &label = Tr::tr("Pixels per metre"));

/// One asset, ready for a format.
struct ExportJob {
    /// With the hitboxes to write, and posed if that was asked for.
    FlatAsset asset;
    KindTable kinds;
    /// Safe as a file name. Each file's name starts with it.
    QString baseName;
    /// Where the files will be, for paths that lead from there.
    QString folder;
    /// A value for each of the format's options.
    ExportValues options;
    /// The shapes of each frame, by the format's rules. Empty for a format of masks.
    std::vector<EngineFrame> shapes;

    /// The value of scaleOption(), or 0 for a format without it.
    double pixelsPerMeter() const;
};

using ExportFile = OutputFile;

struct ExportOutput {
    /// The planner fills in their origins.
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
    /// Nothing for a format of masks.
    std::optional<ShapeRules> rules;
    QList<ExportOption> options;
    /// Whether it writes an opened tileset as a copy that keeps the tileset's other data.
    bool rewritesTilesets = false;
    /// A word by which other tools know its engine. Art that was set up for that engine starts with this
    /// format.
    QString engineWord;
    /// The files that it adds to every export, which belong to no asset.
    QStringList helperFiles;
    /// How the names of its files and folders end, where no art is named like that. An export of a folder
    /// skips them.
    QStringList ownEndings;
    /// Recognises what it wrote under a name that art could have too. May be null.
    bool (*hasWritten)(const QString &path, const QString &outputFolder) = nullptr;
    std::function<Result<ExportOutput>(const ExportJob &job)> make;
    /// Where the rules depend on the job's options or art. May be null.
    void (*adjustRules)(ShapeRules &rules, const ExportJob &job) = nullptr;
    /// The folder around an output folder under which each helper file may exist only once, or nothing. May
    /// be null.
    QString (*helperRoot)(const QString &outputFolder) = nullptr;
    /// The path of the user's script that it comes from; empty for a built-in format.
    QString script;
    /// The engine that simulates its bodies, if the drop test knows that engine.
    std::optional<PhysicsEngine> physics;
    /// The export dialog starts on this format for the users of these engines.
    QList<GameEngine> usualFor;

    /// Requires `rules`.
    ShapeRules rulesFor(const ExportJob &job) const;
};

/// The list is in core/formats/exporters.cpp.
const std::vector<Exporter> &allExporters();
/// Among the built-in formats and those of scripts. The error lists the ids that exist.
Result<const Exporter *> findExporter(const QString &id, std::span<const Exporter> scripted = {});
/// The same for a target. Of several scripts with its format, its own is preferred.
Result<const Exporter *> findExporter(const ExportTarget &target, std::span<const Exporter> scripted);
/// The shapes that Box2D 2.4 and 3 both take.
const ShapeRules &box2dRules();
/// The options of all formats, once for each flag.
QList<ExportOption> allExportOptions();
/// Whether an export made this file or folder, so that it is no input of the next.
bool isExportOutput(const QString &path, const QString &outputFolder);

} // namespace hitlab
