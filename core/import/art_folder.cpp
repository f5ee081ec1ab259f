#include "core/import/art_folder.h"

#include "core/base/files.h"
#include "core/base/natural_order.h"
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/import/import.h"
#include "core/import/importer.h"

#include "core/base/file_set.h"
#include <QDir>

namespace hitlab {

namespace {

void listArtFiles(const QDir &folder, const std::function<bool(const QString &)> &isWanted,
                  QStringList &files)
{
    QStringList names = folder.entryList(importNamePatterns(),
                                         QDir::Files | QDir::AllDirs | QDir::NoDotAndDotDot, QDir::Name);
    std::ranges::stable_sort(names, naturalLess);
    for (const QString &name : std::as_const(names)) {
        const QFileInfo entry(folder.filePath(name));
        if (isDotName(name) || !isWanted(entry.filePath()))
            continue;
        if (!entry.isDir())
            files.append(entry.filePath());
        else if (!entry.isSymLink())
            listArtFiles(entry.filePath(), isWanted, files);
    }
}

bool hasAtlasExtension(const QString &path)
{
    return std::ranges::any_of(allImporters(), [&](const Importer &importer) {
        return importer.kind == Importer::Kind::Atlas
               && std::ranges::any_of(importer.extensions, [&](const QString &extension) {
                      return path.endsWith(u'.' + extension, Qt::CaseInsensitive);
                  });
    });
}

} // namespace

bool isMadeOfOtherArt(const QString &path)
{
    const QString extension = QFileInfo(path).suffix().toLower();
    const auto isOfGame = [&](const Importer &importer) {
        return importer.isOfGame && importer.extensions.contains(extension);
    };
    return extension == u"pes" || std::ranges::any_of(allImporters(), isOfGame) || isTiledMap(path);
}

FolderArt findArtIn(const QString &folder, const std::function<bool(const QString &path)> &isWanted)
{
    QStringList files;
    listArtFiles(folder, isWanted, files);
    files.removeIf(isMadeOfOtherArt);
    std::vector<Result<QStringList>> pagesOf(files.size(), QStringList());
    forEachInParallel(static_cast<int>(files.size()), {}, [&](int index) {
        if (!hasAtlasExtension(files.at(index)))
            return;
        const Result<Decoded> atlas = decodeFile(files.at(index), false, {});
        pagesOf[index] = atlas ? Result<QStringList>(atlas->pages) : atlas.error();
    });

    FileSet pages;
    for (const Result<QStringList> &own : pagesOf) {
        for (const QString &page : own ? *own : QStringList())
            pages.insert(page);
    }
    FolderArt art;
    for (qsizetype i = 0; i < files.size(); ++i) {
        if (!pagesOf[i])
            art.warnings.append(Tr::tr("%1: skipped: %2").arg(files[i], pagesOf[i].error().message));
        else if (!pages.contains(files[i]))
            art.files.append(files[i]);
    }
    return art;
}

} // namespace hitlab
