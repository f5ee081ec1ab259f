#include "core/import/page_finder.h"

#include "core/base/text.h"
#include "core/import/import.h"

namespace hitlab {
namespace {

/// Normalises a file name for comparison, including its accents, which macOS stores as separate characters.
QString foldedFileName(const QString &name)
{
    return name.normalized(QString::NormalizationForm_C).toCaseFolded();
}

} // namespace

PageFinder::PageFinder(const QString &atlasPath, bool isSolePage)
    : m_atlas(atlasPath), m_isSolePage(isSolePage)
{
}

QStringList PageFinder::candidatesFor(const QString &written) const
{
    const QString path = written.trimmed().replace(u'\\', u'/');
    const QString name = path.section(u'/', -1);
    QStringList candidates;
    if (!name.isEmpty())
        candidates = {path, name, QFileInfo(name).completeBaseName() + ".png", name + ".png"};
    if (m_isSolePage) {
        const QString suffix = QFileInfo(name).suffix();
        for (const QString &stem : {assetNameOf(m_atlas.fileName()), m_atlas.completeBaseName()})
            candidates += {stem + ".png", stem + '.' + (suffix.isEmpty() ? "png" : suffix)};
    }
    return candidates;
}

QString PageFinder::findInAnyCase(const QString &relativePath)
{
    QString path = m_atlas.absolutePath();
    for (const QString &part : relativePath.split(u'/', Qt::SkipEmptyParts)) {
        const QDir folder(path);
        if (!folder.exists(part) && !m_listings.contains(path)) {
            QHash<QString, QString> &listing = m_listings[path];
            for (const QString &entry :
                 folder.entryList(QDir::AllEntries | QDir::NoDotAndDotDot, QDir::Name | QDir::Reversed))
                listing.insert(foldedFileName(entry), entry);
        }
        const QString entry = folder.exists(part) ? part : m_listings[path].value(foldedFileName(part));
        if (entry.isEmpty())
            return {};
        path = QDir::cleanPath(folder.filePath(entry));
    }
    return QFileInfo(path).isFile() && path != m_atlas.absoluteFilePath() ? path : QString();
}

QString PageFinder::findOwnImage()
{
    for (const QString &candidate : candidatesFor({})) {
        if (QString path = findInAnyCase(candidate); !path.isEmpty())
            return path;
    }
    return {};
}

Result<QString> PageFinder::find(const QString &written, QStringList &warnings)
{
    // Never look up a network path: even checking that it exists would contact the other computer.
    const bool isRemote = written.startsWith(u"//") || written.startsWith(u"\\\\");
    const QFileInfo asWritten(m_atlas.absoluteDir(), written);
    if (!isRemote && !written.isEmpty() && asWritten.isFile())
        return QDir::cleanPath(asWritten.absoluteFilePath());

    for (const QString &candidate : candidatesFor(written)) {
        const QString path = findInAnyCase(candidate);
        if (path.isEmpty())
            continue;
        const QString used = m_atlas.absoluteDir().relativeFilePath(path);
        warnings.append(
            written.isEmpty()
                ? Tr::tr("it names no image; using %1").arg(used)
                : Tr::tr("it names the image '%1', which is not there; using %2").arg(written, used));
        return path;
    }
    if (written.isEmpty())
        return Error{Tr::tr("it names no image, and there is no %1.png beside it")
                         .arg(assetNameOf(m_atlas.fileName()))};
    return Error{Tr::tr("its page '%1' is missing").arg(written)};
}

} // namespace hitlab
