#include "core/project/relinking.h"

#include "core/base/text.h"

#include "core/base/files.h"
#include <QDir>

namespace hitlab {

namespace {

bool isMissing(const Asset &asset)
{
    return !std::ranges::all_of(asset.recipe.sources, qOverload<const QString &>(&QFileInfo::exists));
}

/// How many trailing components the two paths share.
qsizetype sharedEnding(const QString &one, const QString &other)
{
    const QStringList a = one.split(u'/');
    const QStringList b = other.split(u'/');
    return std::mismatch(a.rbegin(), a.rend(), b.rbegin(), b.rend()).first - a.rbegin();
}

Result<QString> bestMatch(const QString &missing, const QStringList &namesakes)
{
    QStringList best;
    for (const QString &path : namesakes) {
        const qsizetype lead =
            best.isEmpty() ? 1 : sharedEnding(path, missing) - sharedEnding(best.first(), missing);
        if (lead > 0)
            best.clear();
        if (lead >= 0)
            best += path;
    }
    if (best.size() == 1)
        return best.first();
    const QString name = QFileInfo(missing).fileName();
    best.sort();
    return Error{best.isEmpty() ? Tr::tr("%1 is not there").arg(name)
                                : Tr::tr("%1 is there more than once: %2").arg(name, listText(best, 4))};
}

} // namespace

QMap<AssetId, Recipe> relinkedRecipes(const Project &project, AssetId id, const QString &path)
{
    const QDir oldFolder = QFileInfo(project.findAsset(id)->recipe.sources.value(0)).dir();
    const QDir folder = QFileInfo(QDir::cleanPath(QFileInfo(path).absoluteFilePath())).dir();
    QHash<QString, QSet<QString>> pathsByName;
    for (const Asset &asset : project.assets) {
        for (const QString &source : asset.recipe.sources)
            pathsByName[QFileInfo(source).fileName()].insert(source);
    }
    const auto moved = [&](const QString &source) {
        const QString alike = QDir::cleanPath(folder.filePath(oldFolder.relativeFilePath(source)));
        const QString name = QFileInfo(source).fileName();
        // Look for the file at the same relative path under the new folder, or else directly in that folder.
        // Skip the second option if several source files share this name, because it could pick another
        // asset's art.
        return QFileInfo::exists(alike) || pathsByName[name].size() > 1 ? alike : folder.filePath(name);
    };

    QMap<AssetId, Recipe> recipes;
    for (Asset asset : project.assets) {
        const bool wasMissing = isMissing(asset) || !asset.art->error.isEmpty();
        for (QString &source : asset.recipe.sources)
            source = moved(source);
        if (asset.id == id && (asset.recipe.sources.size() <= 1 || QFileInfo(path).isDir()))
            asset.recipe.sources = {path};
        if (asset.id == id || (wasMissing && !isMissing(asset)))
            recipes[asset.id] = asset.recipe;
    }
    return recipes;
}

FoundArt findMissingArt(const Project &project, const QString &folder)
{
    const QString top = QDir::cleanPath(QFileInfo(folder).absoluteFilePath());
    QHash<QString, QStringList> pathsByName{{QFileInfo(top).fileName(), {top}}};
    for (const QString &path : filesBelow(top, {}, true))
        pathsByName[QFileInfo(path).fileName()] += path;
    FoundArt found;
    for (Asset asset : project.assets) {
        if (!isMissing(asset))
            continue;
        Status all = Success{};
        for (QString &source : asset.recipe.sources) {
            const Result<QString> match =
                QFileInfo::exists(source)
                    ? Result<QString>(source)
                    : bestMatch(source, pathsByName.value(QFileInfo(source).fileName()));
            if (match)
                source = *match;
            else
                all = match.error();
        }
        if (all)
            found.recipes[asset.id] = asset.recipe;
        else
            found.problems += all.error().about(asset.name).message;
    }
    return found;
}

void followMovedFolder(Project &project, const QString &from, const QString &to)
{
    const auto moved = [&](const QString &path) {
        return QDir::cleanPath(QDir(to).absoluteFilePath(QDir(from).relativeFilePath(path)));
    };
    const auto follow = [&](QString &path) {
        if (!path.isEmpty() && !path.startsWith(u':') && !QFileInfo::exists(path)
            && QFileInfo::exists(moved(path)))
            path = moved(path);
    };
    if (from == to)
        return;
    for (Asset &asset : project.assets)
        std::ranges::for_each(asset.recipe.sources, follow);
    for (ExportTarget &target : project.exports) {
        follow(target.script);
        if (!QFileInfo::exists(from) && !QFileInfo::exists(target.folder))
            target.folder = moved(target.folder);
    }
}

} // namespace hitlab
