#include "core/export/exporter.h"

#include "core/base/limits.h"
#include "core/base/text.h"

namespace hitlab {
namespace {

const QString scaleKey = QStringLiteral("pixelsPerMeter");

} // namespace

Result<const Exporter *> findExporter(const QString &id, std::span<const Exporter> scripted)
{
    QStringList ids;
    for (const std::span<const Exporter> list : {std::span(allExporters()), scripted}) {
        for (const Exporter &exporter : list) {
            if (exporter.id == id)
                return &exporter;
            ids.append(exporter.id);
        }
    }
    return Error{Tr::tr("there is no format '%1'; the formats are %2").arg(id, ids.join(u", "))};
}

Result<const Exporter *> findExporter(const ExportTarget &target, std::span<const Exporter> scripted)
{
    for (const Exporter &exporter : scripted) {
        if (exporter.id == target.format && exporter.script == target.script)
            return &exporter;
    }
    return findExporter(target.format, scripted);
}

const ShapeRules &box2dRules()
{
    // Box2D 3 merges vertices that are within four times its linear slop (0.005 m) of each other, and drops a
    // vertex within twice the slop of the line between its neighbours. Shapes that meet these limits are
    // valid in Box2D 2.4 too.
    static const ShapeRules rules{.weldDistance = 0.02, .flatDistance = 0.01, .sumsInFloats = true};
    return rules;
}

Status ExportOption::check(double value) const
{
    if (value >= minimum && value <= maximum)
        return Success{};
    return Error{Tr::tr("expected a number from %1 to %2")
                     .arg(numberText(minimum), countText(static_cast<qint64>(maximum)))};
}

Result<double> ExportOption::parse(const QString &text) const
{
    if (choiceIds.contains(text))
        return static_cast<double>(choiceIds.indexOf(text));
    if (!choiceIds.isEmpty())
        return Error{Tr::tr("expected one of %1").arg(choiceIds.join(u", "))};
    bool isNumber = false;
    const double value = text.toDouble(&isNumber);
    if (const Status valid = check(isNumber ? value : std::numeric_limits<double>::quiet_NaN()); !valid)
        return valid.error();
    return value;
}

ExportOption ExportOption::switchOf(const QString &flag, const QString &label, const QString &help)
{
    return {.flag = flag, .key = flag, .label = label, .help = help, .maximum = 1, .isSwitch = true};
}

ExportOption chainsOption()
{
    return ExportOption::switchOf(
        "chains", Tr::tr("Outlines as chains"),
        Tr::tr("Write outlines as closed loops, so that nothing catches on a level's seams"));
}

ShapeRules Exporter::rulesFor(const ExportJob &job) const
{
    ShapeRules own = *rules;
    if (job.options.value(chainsOption().key) != 0)
        own.polygons = ShapeRules::Polygons::Chains;
    if (adjustRules)
        adjustRules(own, job);
    return own;
}

ExportOption scaleOption(double defaultValue, const QString &label)
{
    return {"pixels-per-meter",         scaleKey,     label,
            Tr::tr("The game's scale"), defaultValue, limits::minPixelsPerMeter,
            limits::maxPixelsPerMeter};
}

double ExportJob::pixelsPerMeter() const
{
    return options.value(scaleKey);
}

QList<ExportOption> allExportOptions()
{
    QList<ExportOption> options;
    for (const Exporter &exporter : allExporters()) {
        for (const ExportOption &option : exporter.options) {
            if (std::ranges::count(options, option.flag, &ExportOption::flag) == 0)
                options.append(option);
        }
    }
    return options;
}

bool isExportOutput(const QString &path, const QString &outputFolder)
{
    return std::ranges::any_of(allExporters(), [&](const Exporter &exporter) {
        return std::ranges::any_of(exporter.ownEndings,
                                   [&](const QString &ending) { return path.endsWith(ending); })
               || (exporter.hasWritten && exporter.hasWritten(path, outputFolder));
    });
}

} // namespace hitlab
