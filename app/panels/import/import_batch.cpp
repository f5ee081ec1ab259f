#include "app/panels/import/import_batch.h"

#include "core/base/natural_order.h"
#include "core/base/text.h"
#include "core/import/art_folder.h"
#include "core/import/character.h"
#include "core/import/character_layout.h"
#include "core/import/color_key.h"
#include "core/import/slicing.h"
#include "core/level/outlines.h"

#include "core/base/files.h"
#include <QDir>

namespace hitlab {

namespace {

/// The guessed slicing of a sheet, or no slicing if the guess finds too few frames to be worth suggesting.
Slicing confidentGuess(const Imported &imported)
{
    if (!imported.isSheet)
        return Unsliced{};
    QImage sheet = imported.asset.art->frames.first().art.image();
    if (imported.likelyKey)
        applyColorKey(sheet, *imported.likelyKey);
    const Slicing guess = guessSlicing(sheet, QFileInfo(imported.asset.recipe.sources.value(0)).fileName());
    const Result<std::vector<IntRect>> frames = sliceRects(sheet, guess);
    return frames && frames->size() >= (std::holds_alternative<GridSlicing>(guess) ? 4 : 10) ? guess
                                                                                             : Unsliced{};
}

/// Lists the art files directly in a folder, sorted so that "2" comes before "10".
QStringList artFilesIn(const QDir &folder)
{
    QStringList files = folder.entryList(importNamePatterns(), QDir::Files);
    files.removeIf(isDotName);
    std::ranges::sort(files, naturalLess);
    for (QString &file : files)
        file = folder.filePath(file);
    files.removeIf(isMadeOfOtherArt);
    return files;
}

/// True if the images are named like a character's animations or like numbered frames.
bool isNamedLikeCharacter(const QStringList &paths)
{
    const Result<CharacterSources> sources = findCharacterSources(paths);
    if (!sources || sources->files.size() < 2 || !std::ranges::all_of(sources->files, hasImageExtension))
        return false;
    QStringList patterns;
    std::ranges::transform(sources->relativePaths(), std::back_inserter(patterns), numberingPattern);
    QHash<QString, int> uses;
    for (const QString &pattern : std::as_const(patterns))
        ++uses[pattern];
    // Require at least half of the files to belong to numbered sequences. A few numbered files among many
    // others, such as three enemy ships, are probably not the frames of one character.
    const auto numbered = std::ranges::count_if(
        patterns, [&](const QString &pattern) { return !pattern.isEmpty() && uses[pattern] > 1; });
    return 2 * numbered >= patterns.size() || mayBeCharacter(sources->relativePaths());
}

void addArrival(ImportBatch &batch, const Asset &unread, bool guesses, const Progress &progress)
{
    if (const Result<Imported> imported = importAsset(unread, progress))
        batch.arrivals.append({*imported, guesses ? confidentGuess(*imported) : Unsliced{}});
    else
        batch.errors.append(imported.error().message);
}

/// Adds a map and its tilesets to the batch. If the map cannot be a level (an isometric one, say), adds only
/// the tilesets.
void addMap(ImportBatch &batch, const QString &path, const Project &project, const Progress &progress)
{
    Result<Imported> level = importAsset(path, {.openAs = OpenAs::Level}, progress);
    const Result<Imported> map = level ? level : importAsset(path, {}, progress);
    if (!map) {
        batch.errors.append(map.error().message);
        return;
    }
    QStringList warnings =
        level ? QStringList()
              : map->warnings
                    + QStringList{
                        Tr::tr("%1. Only the map's tilesets were opened.").arg(level.error().message)};
    for (const TilesetSource &source :
         level ? level->asset.art->level()->tilesets : map->asset.art->tilesets()) {
        if (Result<Imported> tileset = importAsset(tilesetRecipe(source), progress)) {
            // Drop the tileset's own warnings, because the map's warnings already include them.
            batch.arrivals.append({{tileset->asset, std::exchange(warnings, {})}, {}, !level});
        }
    }
    if (level) {
        level->asset.outlines.value = outlinesOf(project, level->asset, progress);
        batch.arrivals.append({*level});
    }
}

} // namespace

ImportBatch importPaths(const QStringList &paths, Folders folders, const Project &project,
                        const Progress &progress)
{
    ImportBatch batch;
    QStringList files;
    for (const QString &path : paths) {
        const QStringList inside = QFileInfo(path).isDir() ? artFilesIn(path) : QStringList{path};
        const bool hasOnlyImages = std::ranges::all_of(inside, hasImageExtension);
        if (QFileInfo(path).isDir() && folders == Folders::MayBeCharacters && hasOnlyImages
            && isLikelyCharacter({path}, progress)) {
            addArrival(batch, characterRecipe({path}), false, progress);
        } else if (const Result<CharacterSources> below =
                       inside.isEmpty() ? findCharacterSources({path}) : Error{}) {
            files += below->files;
        } else if (inside.isEmpty()) {
            batch.errors += Error{Tr::tr("there is no image or atlas in this folder")}.about(path).message;
        } else {
            files += inside;
        }
    }
    // When importing a folder, skip the images that the project already uses, so that they are not added
    // twice.
    if (const QStringList known = project.artFiles();
        folders == Folders::MayBeCharacters && !files.isEmpty()) {
        const QSet<QString> had(known.begin(), known.end());
        files.removeIf([&](const QString &file) {
            return hasImageExtension(file) && !paths.contains(file)
                   && had.contains(QFileInfo(file).absoluteFilePath());
        });
        if (files.isEmpty())
            batch.errors += Error{Tr::tr("the project already has all the art in this folder")}
                                .about(paths.first())
                                .message;
    }
    const bool isOneGroup =
        !files.isEmpty() && (paths.size() == 1 || std::ranges::all_of(paths, hasImageExtension));
    if (batch.arrivals.isEmpty() && folders == Folders::MayBeCharacters && isOneGroup
        && std::ranges::all_of(files, hasImageExtension) && isNamedLikeCharacter(paths))
        batch.possibleCharacter = paths;

    for (qsizetype i = 0; i < files.size() && !progress.isCancelled(); ++i) {
        progress.report(i, files.size());
        if (isTiledMap(files[i]))
            addMap(batch, files[i], project, progress);
        else
            addArrival(batch, {.name = assetNameOf(files[i]), .recipe = {.sources = {files[i]}}},
                       files.size() <= 8, progress);
    }
    // Do not import an image separately if it is a page of an atlas in the same batch.
    QSet<QString> pages;
    for (const Arrival &arrival : std::as_const(batch.arrivals))
        pages.unite({arrival.imported.asset.art->pages.begin(), arrival.imported.asset.art->pages.end()});
    batch.arrivals.removeIf([&](const Arrival &arrival) {
        const Asset &asset = arrival.imported.asset;
        return asset.type() == AssetType::Sprite && pages.contains(asset.recipe.sources.value(0));
    });
    return batch;
}

ImportBatch importImage(const QImage &image, const Progress &progress)
{
    ImportBatch batch;
    addArrival(batch, {.name = QStringLiteral("pasted"), .recipe = {.pasted = image}}, true, progress);
    return batch;
}

} // namespace hitlab
