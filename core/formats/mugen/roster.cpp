#include "core/formats/mugen/roster.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/formats/mugen/groups.h"
#include <QDir>

namespace hitlab::mugen {

namespace {

/// The nearest `data` folder in this folder or a few levels above it. Empty if there is none.
QString dataFolderFrom(QDir folder)
{
    constexpr int mostLevels = 4;
    for (int level = 0; level < mostLevels; ++level, folder.cdUp()) {
        for (const char *name : {"data", "Data", "DATA"}) {
            if (QFileInfo(folder.filePath(name)).isDir())
                return folder.filePath(name);
        }
    }
    return {};
}

/// The ends of the listed characters' paths, in lower case. Each motif may have a select.def of its own.
QSet<QString> rosterIn(const QString &dataFolder)
{
    QSet<QString> roster;
    for (const QString &path : filesBelow(dataFolder, {"select*.def"})) {
        const Result<QByteArray> text = readFile(path, limits::mugenTextBytes);
        bool isInList = false;
        for (const QString &line : text ? linesOf(*text) : QStringList()) {
            const QString entry =
                QDir::cleanPath(line.section(u',', 0, 0).trimmed().toLower().replace(u'\\', u'/'));
            // "kfm" stands for kfm/kfm.def.
            if (entry.startsWith(u'[') && entry.endsWith(u']') && !entry.contains(u'/'))
                isInList = entry == u"[characters]";
            else if (isInList)
                roster += entry.endsWith(u".def") ? entry : entry + u'/' + entry.section(u'/', -1) + ".def";
        }
    }
    return roster;
}

bool isListed(const QString &path, const QSet<QString> &roster)
{
    QString end = path.toLower();
    while (!end.isEmpty() && !roster.contains(end))
        end = end.section(u'/', 1);
    return !end.isEmpty();
}

} // namespace

QSet<QString> charactersOffRoster(const QStringList &paths)
{
    QHash<QString, QStringList> charactersOfGame;
    for (const QString &path : paths) {
        const QString whole = QDir::cleanPath(QFileInfo(path).absoluteFilePath());
        if (whole.endsWith(u".def", Qt::CaseInsensitive))
            charactersOfGame[dataFolderFrom(whole.section(u'/', 0, -3))] += whole;
    }
    charactersOfGame.remove({});
    QSet<QString> unlisted;
    for (auto [dataFolder, characters] : charactersOfGame.asKeyValueRange()) {
        const QSet<QString> roster = rosterIn(dataFolder);
        if (characters.removeIf([&](const QString &path) { return isListed(path, roster); }) > 0)
            unlisted += QSet(characters.begin(), characters.end());
    }
    return unlisted;
}

} // namespace hitlab::mugen
