#include "core/import/import.h"

#include "core/import/importer.h"

#include <QFileInfo>

namespace hitlab {

Result<Imported> importAsset(const QString &path, const ImportSettings &settings, const Progress &progress)
{
    const Result<Decoded> decoded = decodeFile(path, false, progress);
    if (!decoded)
        return decoded.error().about(path);

    Imported imported{
        {.name = assetNameOf(path), .sources = {QFileInfo(path).absoluteFilePath()}, .settings = settings}};
    for (const DecodedFrame &frame : decoded->frames)
        imported.asset.frames.append({frame.name, Art(frame.image), frame.pivot, frame.duration});
    for (const QString &warning : decoded->warnings)
        imported.warnings.append(Error{warning}.about(path).message);
    return imported;
}

QString assetNameOf(const QString &path)
{
    const QFileInfo file(path);
    const QLatin1String doubleExtension(".atlas.txt");
    const QString name = file.fileName().endsWith(doubleExtension, Qt::CaseInsensitive)
                             ? file.fileName().chopped(doubleExtension.size())
                             : file.completeBaseName();
    return name.isEmpty() ? file.fileName() : name;
}

QStringList importNamePatterns()
{
    QStringList patterns;
    for (const Importer &importer : allImporters()) {
        for (const QString &extension : importer.extensions)
            patterns.append("*." + extension);
    }
    patterns.removeDuplicates();
    return patterns;
}

} // namespace hitlab
