#include "core/import/import.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/natural_order.h"
#include "core/import/color_key.h"
#include "core/import/guessed_animations.h"
#include "core/import/importer.h"
#include "core/import/slicing.h"
#include "core/model/drawn_hitboxes.h"

#include <QFileInfo>

#include <numeric>

namespace hitlab {
namespace {

constexpr qsizetype warningsKept = 50;

/// Errors and warnings are led by the file that they are about.
Result<Decoded> decodeNamed(const QString &path, const Recipe &recipe, const Progress &progress)
{
    const LayerChoice &layers = recipe.settings.layers;
    Result<Decoded> decoded = decodeFile(path, false, progress, recipe.textReading, layers);
    if (!decoded)
        return decoded.error().about(path);
    if (const Status taken = layers.givesHitboxes ? decoded->takeHitboxesFromSlices() : Success{}; !taken)
        return taken.error().about(path);
    if (decoded->layers.isEmpty() && !(layers.only + layers.without).isEmpty())
        decoded->warnings.prepend(
            Tr::tr("it has no layers to choose from; only an Aseprite file or a level has"));
    if (layers.makesLevel && !decoded->isMap)
        decoded->warnings.prepend(Tr::tr("it is not a Tiled map, so it is not read as a level"));
    if (const qsizetype more = decoded->warnings.size() - warningsKept; more > 0) {
        decoded->warnings.resize(warningsKept);
        decoded->warnings.append(Tr::tr("and %1 more warnings").arg(countText(more)));
    }
    for (QString &warning : decoded->warnings)
        warning = Error{warning}.about(path).message;
    return decoded;
}

Result<Decoded> decodeSequence(const QString &name, const Recipe &recipe, const Progress &progress)
{
    Decoded all;
    qint64 pixels = 0;
    for (qsizetype i = 0; i < recipe.sources.size(); ++i) {
        progress.report(i, recipe.sources.size());
        const Result<Decoded> one = progress.isCancelled() ? Progress::cancelledError()
                                                           : decodeNamed(recipe.sources[i], recipe, progress);
        if (!one)
            return one.error();
        for (const DecodedFrame &frame : one->frames)
            pixels += IntRect::of(frame.image.size()).area();
        all.frames += one->frames;
        all.pages += one->pages;
        all.warnings += one->warnings;
        all.dependsOnGuess = all.dependsOnGuess || one->dependsOnGuess;
        if (const Status totals = limits::checkFrameTotals(all.frames.size(), pixels); !totals)
            return totals.error().about(recipe.sources[i]);
    }
    QList<int> order(all.frames.size());
    std::iota(order.begin(), order.end(), 0);
    all.animations = {{name, order}};
    return all;
}

Result<Decoded> decodeRecipe(const QString &name, const Recipe &recipe, const Progress &progress)
{
    if (recipe.sources.isEmpty())
        return Decoded{.frames = {{name, recipe.pasted.convertToFormat(QImage::Format_ARGB32)}}};
    return recipe.sources.size() == 1 ? decodeNamed(recipe.sources.first(), recipe, progress)
                                      : decodeSequence(name, recipe, progress);
}

Status applySettings(Decoded &decoded, const ImportSettings &settings, const QString &subject,
                     Imported &imported, ArtSource &art)
{
    const auto warn = [&](const QString &cause) {
        imported.warnings.append(Error{cause}.about(subject).message);
    };
    if (settings.colorKey) {
        if (settings.colorKey->tolerance == 0)
            imported.neededTolerance =
                neededKeyTolerance(decoded.frames.first().image, settings.colorKey->color);
        bool found = false;
        for (DecodedFrame &frame : decoded.frames)
            found = applyColorKey(frame.image, *settings.colorKey) || found;
        if (!found)
            warn(Tr::tr("no pixel has the key colour %1").arg(colorKeyText(settings.colorKey->color)));
    } else if (!decoded.areBodies
               && std::ranges::all_of(decoded.frames, isFullyOpaque, &DecodedFrame::image)) {
        imported.likelyKey = likelyColorKey(decoded.frames.first().image);
    }

    imported.isSheet = decoded.frames.size() == 1 && decoded.tilesets.isEmpty() && !decoded.areBodies;
    if (std::holds_alternative<Unsliced>(settings.slicing))
        return Success{};
    if (!imported.isSheet) {
        warn(
            Tr::tr("it has %1 frames of its own, so it is not sliced").arg(countText(decoded.frames.size())));
        return Success{};
    }
    const Result<QList<QImage>> cells = sliceImages(decoded.frames.first().image, settings.slicing);
    if (!cells)
        return cells.error().about(subject);
    if (const auto *grid = std::get_if<GridSlicing>(&settings.slicing))
        art.guessedAnimations =
            rowAnimations(*cells, gridShape(decoded.frames.first().image.size(), *grid).width());
    decoded = {.pages = decoded.pages};
    for (const QImage &cell : *cells)
        decoded.appendNumbered(cell, 0);
    return Success{};
}

/// A name that repeats gets a suffix, and never one that another item has by right.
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
    // Taken first, so that a change during the reading is noticed afterwards.
    const size_t sourceStamp = diskStampOf(recipe.sources);
    Result<Decoded> decoded = decodeRecipe(unread.name, recipe, progress);
    if (!decoded)
        return decoded.error();

    Imported imported{{.id = unread.id, .name = unread.name, .recipe = recipe}, decoded->warnings};
    if (!decoded->dependsOnGuess)
        imported.asset.recipe.textReading = TextReading::Declared;
    ArtSource art;
    if (const Status applied =
            applySettings(*decoded, recipe.settings, recipe.sources.value(0, unread.name), imported, art);
        !applied)
        return applied.error();

    for (QString &path : imported.asset.recipe.sources)
        path = QFileInfo(path).absoluteFilePath();
    art.pages = decoded->pages;
    art.diskStamp = sourceStamp ^ diskStampOf(art.pages);
    for (const DecodedFrame &frame : std::as_const(decoded->frames))
        art.frames.append({frame.name,
                           Art(frame.image),
                           frame.pivot,
                           frame.duration,
                           frame.hitboxes,
                           frame.hitboxes,
                           {},
                           {},
                           {},
                           frame.properties,
                           decoded->level != nullptr});
    for (int index = 0; index < decoded->frames.size(); ++index) {
        if (const std::optional<FrameCorrection> &correction = decoded->frames[index].correction)
            art.corrections[index] = *correction;
    }
    art.animations = decoded->animations;
    art.slices = decoded->slices;
    art.layers = decoded->layers;
    art.areBodies = decoded->areBodies;
    art.engine = decoded->engine;
    art.isMap = decoded->isMap;
    art.level = decoded->level;
    if (art.level)
        art.mergedTiles = art.level->fileHitboxes();
    art.tilesets = decoded->tilesets;
    makeNamesUnique(art.frames);
    makeNamesUnique(art.animations);
    art.isGuessedFromNames =
        art.animations.isEmpty() && !imported.isSheet && art.tilesets.isEmpty() && !art.areBodies;
    if (art.isGuessedFromNames)
        art.guessedAnimations = numberedAnimations(art.frames);
    imported.asset.setArt(shareArt(std::move(art)));
    return imported;
}

QStringList unusedFileHitboxes(const Asset &asset)
{
    const LayerChoice &choice = asset.recipe.settings.layers;
    QStringList names;
    for (const ArtLayer &layer : asset.art->layers) {
        const QStringList chosen = choice.only + choice.without;
        if (!layer.kind.isEmpty() && !chosen.contains(layer.path)
            && !chosen.contains(layer.path.section(u'/', -1)))
            names += layer.path;
    }
    for (const Slice &slice : asset.art->slices) {
        if (!kindOfSlice(slice.name, KindTable().solidKind()).isEmpty())
            names += slice.name;
    }
    return choice.givesHitboxes ? QStringList() : names;
}

Asset sequenceRecipe(QStringList paths, const ImportSettings &settings)
{
    std::ranges::sort(paths, naturalLess);
    const QString stem = withoutNumbering(assetNameOf(paths.first()));
    const QString folder = QFileInfo(QFileInfo(paths.first()).absolutePath()).fileName();
    return {.name = stem.isEmpty() ? folder : stem, .recipe = {.sources = paths, .settings = settings}};
}

QList<QStringList> numberedGroups(const QStringList &paths)
{
    QMap<QString, QStringList> groups;
    for (const QString &path : paths) {
        const QFileInfo file(path);
        const QString pattern = numberingPattern(file.fileName().toCaseFolded());
        if (!pattern.isEmpty())
            groups[file.absolutePath() + '/' + pattern].append(path);
    }
    QList<QStringList> found = groups.values();
    found.removeIf([](const QStringList &group) { return group.size() < 2; });
    return found;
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
