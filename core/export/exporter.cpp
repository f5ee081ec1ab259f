#include "core/export/exporter.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/export/formats/formats.h"

namespace hitlab {
namespace {

const QString scaleKey = QStringLiteral("pixelsPerMeter");

} // namespace

const std::vector<Exporter> &allExporters()
{
    using namespace exporters;
    static const std::vector<Exporter> list{godot4(),  godot3(), tiled(),   phaser(),     box2d(),
                                            love(),    libgdx(), unity(),   shapesJson(), maskPng(),
                                            maskPbm(), maskC(),  maskJson()};
    return list;
}

Result<const Exporter *> findExporter(const QString &id)
{
    QStringList ids;
    for (const Exporter &exporter : allExporters()) {
        if (exporter.id == id)
            return &exporter;
        ids.append(exporter.id);
    }
    return Error{Tr::tr("there is no format '%1'; the formats are %2").arg(id, ids.join(u", "))};
}

Status ExportOption::check(double value) const
{
    if (value >= minimum && value <= maximum)
        return Success{};
    return Error{Tr::tr("expected a number from %1 to %2")
                     .arg(numberText(minimum), countText(static_cast<qint64>(maximum)))};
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
