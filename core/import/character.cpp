#include "core/import/character.h"

#include "core/base/limits.h"
#include "core/base/natural_order.h"
#include "core/base/text.h"
#include "core/import/character_layout.h"
#include "core/import/import.h"

#include "core/base/files.h"
#include "core/import/character_names.h"
#include <QDir>

namespace hitlab {

namespace {

/// Adds the contents of the folder and its subfolders to `sources`. Hidden entries, links to folders and
/// earlier exports are skipped.
void listCharacterFolder(const QDir &folder, CharacterSources &sources)
{
    for (const QFileInfo &entry : folder.entryInfoList(QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot)) {
        const QString path = entry.absoluteFilePath();
        if (sources.inside.size() > limits::frames || isDotName(entry.fileName()) || isExportedFile(path)
            || (entry.isDir() ? entry.isSymLink() : !hasImageExtension(path)))
            continue;
        sources.inside += path;
        if (entry.isDir())
            listCharacterFolder(path, sources);
        else
            sources.files += path;
    }
}

QString commonFolderOf(const QStringList &paths)
{
    QStringList common;
    for (const QString &path : paths) {
        const QFileInfo entry(path);
        const QStringList own =
            QDir::cleanPath(entry.isDir() ? entry.absoluteFilePath() : entry.absolutePath()).split(u'/');
        common = common.isEmpty() ? own : own.first(std::ranges::mismatch(own, common).in1 - own.begin());
    }
    return common.join(u'/') + u'/';
}

QList<CharacterFile> characterFilesOf(const CharacterSources &sources, const QList<Decoded> &files)
{
    QList<CharacterFile> all;
    for (const QString &path : sources.relativePaths()) {
        QList<QImage> images;
        for (const Frame &frame : files[all.size()].frames)
            images.append(frame.art.image());
        all.append({path, images});
    }
    return all;
}

} // namespace

QStringList CharacterSources::relativePaths() const
{
    QStringList paths;
    for (const QString &file : files)
        paths += QDir(folder).relativeFilePath(file);
    return paths;
}

Result<CharacterSources> findCharacterSources(const QStringList &paths)
{
    CharacterSources sources{commonFolderOf(paths)};
    for (const QString &path : paths) {
        const QFileInfo entry(path);
        if (!entry.exists())
            return Error{Tr::tr("there is no such file or folder")}.about(path);
        if (entry.isDir())
            listCharacterFolder(QDir::cleanPath(entry.absoluteFilePath()), sources);
        else
            sources.files += QDir::cleanPath(entry.absoluteFilePath());
    }
    if (sources.files.isEmpty())
        return Error{Tr::tr("there is no image in this folder")}.about(paths.first());
    if (const Status few = limits::checkFrameTotals(std::max(sources.files.size(), sources.inside.size()), 0);
        !few)
        return few.error().about(paths.first());
    sources.files.removeDuplicates();
    sources.inside.removeDuplicates();
    std::ranges::sort(sources.files, naturalLess);
    return sources;
}

Asset characterRecipe(QStringList paths, ImportSettings settings)
{
    for (QString &path : paths)
        path = QDir::cleanPath(path);
    std::ranges::sort(paths, naturalLess);
    settings.openAs = OpenAs::Character;
    // Name the character after the nearest meaningful folder: "Monk/png" gives "Monk".
    QStringList folders = QDir(commonFolderOf(paths)).absolutePath().split(u'/', Qt::SkipEmptyParts);
    while (folders.size() > 1 && isStorageWord(folders.last().toLower()))
        folders.removeLast();
    const QString folder = folders.value(folders.size() - 1);
    return {.name = folder.isEmpty() ? assetNameOf(paths.first()) : folder,
            .recipe = {.sources = paths, .settings = settings}};
}

bool isLikelyCharacter(const QStringList &paths, const Progress &progress)
{
    const Result<CharacterSources> sources = findCharacterSources(paths);
    if (!sources || !std::ranges::all_of(sources->files, hasImageExtension)
        || !mayBeCharacter(sources->relativePaths()))
        return false;
    QList<Decoded> files;
    qint64 pixels = 0;
    for (const QString &path : sources->files) {
        const Result<Decoded> one = decodeFile(path, false, progress.silent());
        for (const Frame &frame : one ? one->frames : QList<Frame>())
            pixels += IntRect::of(frame.art.size()).area();
        if (!one || progress.isCancelled() || !limits::checkFrameTotals(0, pixels))
            return false;
        files.append(*one);
    }
    return looksLikeCharacter(characterFilesOf(*sources, files));
}

Result<JoinedCharacter> joinCharacter(const CharacterSources &sources, const QList<Decoded> &files,
                                      std::optional<QSize> cell)
{
    const Result<CharacterLayout> layout = layOutCharacter(characterFilesOf(sources, files), cell);
    if (!layout)
        return layout.error();
    JoinedCharacter joined{{{.pages = sources.inside}, layout->warnings}};
    qsizetype longest = 0;
    for (const CharacterAnimation &found : layout->animations) {
        Animation &animation = joined.art.animations.emplace_back(Animation{found.name});
        for (const CharacterFrame &part : found.frames) {
            Frame frame = files[part.file].frames[part.frame];
            frame.name = part.name;
            if (const QImage whole = frame.art.image(); part.area != IntRect::of(whole.size())) {
                frame = {part.name, Art(whole.copy(part.area.toQt()))};
                if (found.frames.size() > longest) {
                    longest = found.frames.size();
                    joined.strip = whole;
                    joined.cell = part.area.size();
                }
            }
            animation.steps.append(AnimationStep{static_cast<int>(joined.art.frames.size())});
            joined.art.frames.append(frame);
        }
    }
    return joined;
}

} // namespace hitlab
