#include "core/import/import.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/natural_order.h"
#include "core/import/character.h"
#include "core/import/color_key.h"
#include "core/import/guessed_animations.h"
#include "core/import/importer.h"
#include "core/import/slicing.h"
#include "core/model/drawn_hitboxes.h"

#include <QDir>
#include <QFileInfo>

#include <numeric>

namespace hitlab {
namespace {

constexpr qsizetype warningsKept = 50;

/// Decodes a file, and prefixes its errors and warnings with the file's name.
Result<Decoded> decodeNamed(const QString &path, const Recipe &recipe, const Progress &progress)
{
    const LayerChoice &layers = recipe.settings.layers;
    Result<Decoded> decoded = decodeFile(path, false, progress, recipe);
    if (!decoded)
        return decoded.error().about(path);
    if (const Status taken = layers.givesHitboxes ? decoded->takeHitboxesFromSlices() : Success{}; !taken)
        return taken.error().about(path);
    for (Frame &frame : decoded->frames) {
        if (!layers.givesHitboxes)
            frame.hitboxes.clear();
    }
    if (decoded->layers.isEmpty() && decoded->type() != AssetType::Level
        && !(layers.only + layers.without).isEmpty())
        decoded->warnings.prepend(
            Tr::tr("it has no layers to choose from; only an Aseprite file or a level has"));
    if (recipe.settings.openAs == OpenAs::Level && decoded->type() != AssetType::Level)
        decoded->warnings.prepend(Tr::tr("it is not a Tiled map, so it is not read as a level"));
    if (const qsizetype more = decoded->warnings.size() - warningsKept; more > 0) {
        decoded->warnings.resize(warningsKept);
        decoded->warnings.append(Tr::tr("and %1 more warnings").arg(countText(more)));
    }
    for (QString &warning : decoded->warnings)
        warning = Error{warning}.about(path).message;
    return decoded;
}

/// Decodes each file and passes the result to the callback `take`. Fails once the total number of frames or
/// pixels exceeds Hitlab's limits.
template <typename Take>
Status decodeEach(const QStringList &paths, const Recipe &recipe, const Progress &progress, Take take)
{
    qint64 frames = 0;
    qint64 pixels = 0;
    for (qsizetype i = 0; i < paths.size(); ++i) {
        progress.report(i, paths.size());
        const Result<Decoded> one = progress.isCancelled() ? Progress::cancelledError()
                                                           : decodeNamed(paths[i], recipe, progress.silent());
        if (!one)
            return one.error();
        for (const Frame &frame : one->frames)
            pixels += IntRect::of(frame.art.size()).area();
        frames += one->frames.size();
        if (const Status totals = limits::checkFrameTotals(frames, pixels); !totals)
            return totals.error().about(paths[i]);
        take(*one);
    }
    return Success{};
}

Result<Decoded> decodeSequence(const QString &name, const Recipe &recipe, const Progress &progress)
{
    Decoded all;
    const Status read = decodeEach(recipe.sources, recipe, progress, [&](const Decoded &one) {
        all.frames += one.frames;
        all.pages += one.pages;
        all.warnings += one.warnings;
    });
    if (!read)
        return read.error();
    all.animations = {{name, animationNamed({}, {}, static_cast<int>(all.frames.size())).steps}};
    return all;
}

/// Applies the colour key. If none is set, guesses the key that the art is likely to need.
void applyKey(Decoded &decoded, const ImportSettings &settings, const QString &subject, Imported &imported)
{
    const QImage first = decoded.frames.first().art.image();
    if (!settings.colorKey) {
        const auto isOpaque = [](const Frame &frame) { return isFullyOpaque(frame.art.image()); };
        if (decoded.type() != AssetType::BodySet && decoded.type() != AssetType::Level
            && !decoded.hasOneSetOfHitboxes

            && std::ranges::all_of(std::as_const(decoded.frames), isOpaque))
            imported.likelyKey = likelyColorKey(first);
        return;
    }
    if (settings.colorKey->tolerance == 0)
        imported.neededTolerance = neededKeyTolerance(first, settings.colorKey->color);
    bool found = false;
    for (Frame &frame : decoded.frames) {
        QImage keyed = frame.art.image();
        found = applyColorKey(keyed, *settings.colorKey) || found;
        frame.art = Art(keyed);
    }
    if (!found)
        decoded.warnings +=
            Error{Tr::tr("no pixel has the key colour %1").arg(colorKeyText(settings.colorKey->color))}
                .about(subject)
                .message;
}

Status applySlicing(Decoded &decoded, const Slicing &slicing, const QString &subject, Imported &imported)
{
    imported.isSheet =
        decoded.frames.size() == 1 && decoded.type() == AssetType::Sprite && !decoded.hasOneSetOfHitboxes;
    if (std::holds_alternative<Unsliced>(slicing))
        return Success{};
    if (!imported.isSheet) {
        decoded.warnings += Error{Tr::tr("it has %1 frames of its own, so it is not sliced")
                                      .arg(countText(decoded.frames.size()))}
                                .about(subject)
                                .message;
        return Success{};
    }
    const QImage sheet = decoded.frames.first().art.image();
    const Result<QList<QImage>> cells = sliceImages(sheet, slicing);
    if (!cells)
        return cells.error().about(subject);
    decoded = {{.pages = decoded.pages}, decoded.warnings};
    if (const auto *grid = std::get_if<GridSlicing>(&slicing))
        decoded.guessedAnimations = rowAnimations(*cells, gridShape(sheet.size(), *grid).width());
    for (const QImage &cell : *cells)
        decoded.appendNumbered(cell, 0);
    return Success{};
}

Result<Decoded> decodeCharacter(const Recipe &recipe, const Progress &progress, Imported &imported)
{
    const QString subject = recipe.sources.first();
    const Result<CharacterSources> sources = findCharacterSources(recipe.sources);
    if (!sources)
        return sources.error();
    Decoded whole;
    QList<Decoded> files;
    const Status read = decodeEach(sources->files, recipe, progress, [&](const Decoded &one) {
        files.append(one);
        whole.frames += one.frames;
        whole.warnings += one.warnings;
    });
    if (!read)
        return read.error();
    // Apply the colour key first, because cells are found from the transparent gaps between the figures.
    applyKey(whole, recipe.settings, subject, imported);
    for (qsizetype first = 0; Decoded & file : files) {
        file.frames = whole.frames.mid(first, file.frames.size());
        first += file.frames.size();
    }
    const auto *grid = std::get_if<GridSlicing>(&recipe.settings.slicing);
    const Result<JoinedCharacter> character =
        joinCharacter(*sources, files, grid ? std::optional(grid->cell) : std::nullopt);
    if (!character)
        return character.error().about(subject);
    imported.strip = character->strip;
    imported.stripCell = character->cell;
    Decoded decoded = character->art;
    for (QString &warning : decoded.warnings)
        warning = Error{warning}.about(subject).message;
    decoded.warnings = whole.warnings + decoded.warnings;
    return decoded;
}

/// Decodes the asset's source files, applies the colour key and slices the image into frames. Also stores
/// hints for the user in `imported`, such as the likely colour key.
Result<Decoded> decodeRecipe(const Asset &unread, const Progress &progress, Imported &imported)
{
    const Recipe &recipe = unread.recipe;
    if (recipe.settings.openAs == OpenAs::Character && !recipe.sources.isEmpty())
        return decodeCharacter(recipe, progress, imported);
    Result<Decoded> decoded =
        recipe.sources.isEmpty()     ? Decoded{{.frames = {{unread.name, Art(recipe.pasted)}}}}
        : recipe.sources.size() == 1 ? decodeNamed(recipe.sources.first(), recipe, progress)
                                     : decodeSequence(unread.name, recipe, progress);
    if (!decoded)
        return decoded;
    const QString subject = recipe.sources.value(0, unread.name);
    applyKey(*decoded, recipe.settings, subject, imported);
    const Status sliced = applySlicing(*decoded, recipe.settings.slicing, subject, imported);
    return sliced ? decoded : sliced.error();
}

/// Makes the items' names unique by adding a suffix to each duplicate. The first item with each name keeps
/// that name.
template <typename Item>
void makeNamesUnique(QList<Item> &items)
{
    UniqueNames names;
    QSet<QString> seen;
    QList<Item *> repeats;
    for (Item &item : items) {
        if (seen.contains(item.name))
            repeats.append(&item);
        else
            seen.insert(names.claim(item.name));
    }
    for (Item *item : repeats)
        item->name = names.claim(item->name);
}

} // namespace

Result<Imported> importAsset(const QString &path, const ImportSettings &settings, const Progress &progress)
{
    return importAsset({.name = assetNameOf(path), .recipe = {.sources = {path}, .settings = settings}},
                       progress);
}

Result<Imported> importAsset(const Asset &unread, const Progress &progress)
{
    const Recipe &recipe = unread.recipe;
    // Record the files' sizes and times before reading, so that a file that changes during the read is
    // noticed afterwards.
    const size_t sourceStamp = diskStampOf(recipe.sources);
    Imported imported{{.id = unread.id, .name = unread.name, .recipe = recipe}};
    Result<Decoded> decoded = decodeRecipe(unread, progress, imported);
    if (!decoded)
        return decoded.error();

    imported.warnings = decoded->warnings;
    for (QString &path : imported.asset.recipe.sources)
        path = QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    ArtSource &art = *decoded;
    art.diskStamp = sourceStamp ^ diskStampOf(art.pages);
    makeNamesUnique(art.frames);
    makeNamesUnique(art.animations);
    art.isGuessedFromNames = art.animations.isEmpty() && !imported.isSheet && art.type() == AssetType::Sprite;
    if (art.isGuessedFromNames)
        art.guessedAnimations = numberedAnimations(art.frames);
    imported.asset.setArt(shareArt(std::move(art)));
    return imported;
}

Asset tilesetRecipe(const TilesetSource &tileset, ImportSettings settings)
{
    settings.openAs = OpenAs::File;
    settings.tileset = tileset.embeddedName;
    return {.name = tileset.embeddedName.isEmpty() ? assetNameOf(tileset.path) : tileset.embeddedName,
            .recipe = {.sources = {tileset.path}, .settings = settings}};
}

bool holdsMapTiles(const Asset &asset)
{
    const QList<TilesetSource> tilesets = asset.art->tilesets();
    return !tilesets.isEmpty() && asset.recipe.settings.tileset.isEmpty()
           && (!tilesets.first().embeddedName.isEmpty()
               || tilesets.first().path != asset.recipe.sources.value(0));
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

bool hasImageExtension(const QString &path)
{
    const QString extension = QFileInfo(path).suffix().toLower();
    return std::ranges::any_of(allImporters(), [&](const Importer &importer) {
        return !importer.isAtlas() && importer.extensions.contains(extension);
    });
}

QStringList importNamePatterns()
{
    QStringList patterns;
    for (const Importer &importer : allImporters()) {
        for (const QString &extension : importer.extensions)
            patterns += {"*." + extension, "*." + extension.toUpper()};
    }
    return patterns;
}

} // namespace hitlab
