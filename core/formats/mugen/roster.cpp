#include "core/formats/mugen/roster.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/formats/mugen/groups.h"
#include <QDir>

namespace hitlab::mugen {

namespace {

/// The `data` folder of the game that the character is in. Empty if there is none.
QString dataFolderOf(const QString &character)
{
    constexpr int mostLevels = 4;
    QDir folder = QFileInfo(character).absoluteDir();
    for (int level = 0; level < mostLevels && folder.cdUp(); ++level) {
        if (const QStringList found = folder.entryList({"data"}, QDir::Dirs); !found.isEmpty())
            return folder.filePath(found.first());
    }
    return {};
}

/// The ends of the listed characters' paths, in lower case. Each motif may have a select.def of its own.
QStringList rosterIn(const QString &dataFolder)
{
    QStringList roster;
    for (const QString &path : filesBelow(dataFolder, {"select*.def"})) {
        const Result<QByteArray> text = readFile(path, limits::mugenTextBytes);
        for (const QString &line : text ? linesOf(*text) : QStringList()) {
            // "kfm" stands for kfm/kfm.def.
            const QString entry =
                QDir::cleanPath(line.section(u',', 0, 0).trimmed().toLower().replace(u'\\', u'/'));
            roster +=
                u'/' + (entry.endsWith(u".def") ? entry : entry + u'/' + entry.section(u'/', -1) + ".def");
        }
    }
    roster.removeDuplicates();
    return roster;
}

} // namespace

QSet<QString> charactersOffRoster(const QStringList &paths)
{
    QHash<QString, QStringList> charactersOfGame;
    for (const QString &path : paths) {
        if (path.endsWith(u".def", Qt::CaseInsensitive))
            charactersOfGame[dataFolderOf(path)] += path;
    }
    charactersOfGame.remove({});
    QSet<QString> unlisted;
    for (auto [dataFolder, characters] : charactersOfGame.asKeyValueRange()) {
        const QStringList roster = rosterIn(dataFolder);
        const auto isListed = [&](const QString &path) {
            const QString whole = QFileInfo(path).absoluteFilePath().toLower();
            return std::ranges::any_of(roster, [&](const QString &end) { return whole.endsWith(end); });
        };
        if (characters.removeIf(isListed) > 0)
            unlisted += QSet(characters.begin(), characters.end());
    }
    return unlisted;
}

} // namespace hitlab::mugen
