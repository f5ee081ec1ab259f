#include "app/cli/wildcards.h"
#include <QDir>
#include <QRegularExpression>

namespace hitlab::cli {

namespace {

QStringList pathsMatching(const QString &pattern)
{
    static const QRegularExpression wildcard("[*?]");
    const qsizetype first = pattern.indexOf(wildcard);
    if (QFileInfo::exists(pattern))
        return {pattern};
    if (first < 0)
        return {};
    const QString folder = pattern.left(pattern.lastIndexOf(u'/', first) + 1);
    const QString part = pattern.mid(folder.size()).section(u'/', 0, 0);
    const QString rest = pattern.mid(folder.size() + part.size());
    QStringList paths;
    // Escape '[', which is an ordinary character in a Windows shell but a wildcard to QDir.
    for (const QString &name : QDir(folder).entryList({QString(part).replace(u'[', "[[]")},
                                                      QDir::AllEntries | QDir::NoDotAndDotDot, QDir::Name)) {
        // Skip hidden files. Also skip names that themselves contain * or ? (possible outside Windows),
        // because expanding them would recurse for ever.
        if (!name.startsWith(u'.') && !name.contains(wildcard))
            paths += pathsMatching(folder + name + rest);
    }
    return paths;
}

} // namespace

QStringList expandWildcards(const QStringList &paths)
{
    QStringList all;
    for (const QString &given : paths) {
        const QString path = QDir::fromNativeSeparators(given);
        const QStringList matches = pathsMatching(path);
        all += matches.isEmpty() ? QStringList{path} : matches;
    }
    return all;
}

} // namespace hitlab::cli
