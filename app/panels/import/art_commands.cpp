#include "app/panels/import/art_commands.h"

#include "app/document/sprite_edits.h"
#include "app/panels/import/layers_dialog.h"
#include "app/panels/import/review_dialog.h"
#include "app/panels/import/slice_dialog.h"
#include "app/workbench/file_choice.h"
#include "core/import/color_key.h"
#include "core/import/import.h"
#include "core/import/slicing.h"
#include "core/matching/art_change.h"

#include <QDir>
#include <QSet>

namespace hitlab {
namespace {

/// Newly read art, matched with what the asset had.
struct Reimport {
    AssetId asset{};
    ArtChange change;
    QStringList warnings;
};

Result<Reimport> reimport(const Asset &asset, const Recipe &recipe, const Progress &progress)
{
    const Result<Imported> imported = importAsset({.name = asset.name, .recipe = recipe}, progress);
    if (!imported)
        return imported.error();
    return Reimport{asset.id, compareArt(asset, imported->asset, progress), imported->warnings};
}

void takeReimports(const Workbench &bench, const QString &text, const QList<Reimport> &reimports)
{
    bench.document.edit(text, [&](Document::State &state) {
        for (const Reimport &one : reimports) {
            if (state.project.findAsset(one.asset))
                takeArt(state, one.asset, one.change);
        }
    });
}

void reimportWith(const Workbench &bench, AssetId id, const ImportSettings &settings, const QString &text)
{
    const Asset *found = bench.document.project().findAsset(id);
    if (!found || found->recipe.settings == settings)
        return;
    bench.tasks.start(Tr::tr("Reading"), [bench, text, asset = *found, settings](const Progress &progress) {
        return [bench, text,
                result = reimport(
                    asset, {asset.recipe.sources, asset.recipe.pasted, settings, asset.recipe.textReading},
                    progress)] {
            if (!result) {
                bench.notices.postProblems({result.error().message});
                return;
            }
            takeReimports(bench, text, {*result});
            bench.notices.post(artNotice(bench, result->warnings));
            bench.fitScene();
        };
    });
}

QStringList allReviewWarnings(const Project &project)
{
    QStringList warnings;
    for (const Asset &asset : project.assets)
        warnings += reviewWarnings(asset);
    return warnings;
}

void openReview(const Workbench &bench)
{
    bench.player.stopAll();
    auto *dialog = new ReviewDialog(bench.document, &bench.window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

/// The recipes for `id` with `file` in place of its first, and for other missing art that moved with it.
QList<Asset> relinkRecipes(const Project &project, AssetId id, const QString &file)
{
    const QDir oldFolder = QFileInfo(project.findAsset(id)->recipe.sources.value(0)).dir();
    const QDir folder = QFileInfo(file).dir();
    QHash<QString, QSet<QString>> pathsByName;
    for (const Asset &asset : project.assets) {
        for (const QString &source : asset.recipe.sources)
            pathsByName[QFileInfo(source).fileName()].insert(source);
    }
    const auto moved = [&](const QString &source) {
        const QString alike = QDir::cleanPath(folder.filePath(oldFolder.relativeFilePath(source)));
        const QString name = QFileInfo(source).fileName();
        // Where names repeat, the name alone could lead to another asset's art.
        return QFileInfo::exists(alike) || pathsByName[name].size() > 1 ? alike : folder.filePath(name);
    };

    QList<Asset> recipes;
    for (Asset asset : project.assets) {
        for (QString &source : asset.recipe.sources)
            source = moved(source);
        if (asset.id == id && asset.recipe.sources.size() <= 1)
            asset.recipe.sources = {file};
        if (asset.id == id
            || (!asset.art->error.isEmpty() && QFileInfo::exists(asset.recipe.sources.value(0))))
            recipes.append(asset);
    }
    return recipes;
}

Result<SliceDialog::Start> sliceDialogStart(const Asset &asset, bool guess, const Progress &progress)
{
    Asset plain = asset;
    plain.recipe.settings = {.layers = asset.recipe.settings.layers};
    const Result<Imported> imported = importAsset(plain, progress);
    if (!imported)
        return imported.error();

    SliceDialog::Start start{asset.name, imported->asset.art->frames.first().art.image(), imported->isSheet,
                             asset.recipe.settings, imported->likelyKey.value_or(ColorKey{0xFFFF00FF})};
    const bool isUntouched =
        !asset.recipe.settings.colorKey && std::holds_alternative<Unsliced>(asset.recipe.settings.slicing);
    if (isUntouched)
        start.settings.colorKey = imported->likelyKey;
    if (guess && start.canSlice && std::holds_alternative<Unsliced>(asset.recipe.settings.slicing)) {
        QImage keyed = start.sheet;
        if (start.settings.colorKey)
            applyColorKey(keyed, *start.settings.colorKey);
        start.settings.slicing = guessSlicing(keyed);
    }
    return start;
}

} // namespace

Notice artNotice(const Workbench &bench, const QStringList &warnings)
{
    const QStringList toReview = allReviewWarnings(bench.document.project());
    QStringList lines = toReview + warnings;
    lines.removeDuplicates();
    if (toReview.isEmpty())
        return {Tone::Warning, lines};
    return {Tone::Warning, lines, Tr::tr("Review…"), [bench] { openReview(bench); },
            [bench] { return !allReviewWarnings(bench.document.project()).isEmpty(); }};
}

void openSliceDialog(const Workbench &bench, AssetId id, bool guess)
{
    const Asset *found = bench.document.project().findAsset(id);
    if (!found)
        return;
    bench.tasks.start(Tr::tr("Reading"), [bench, asset = *found, guess](const Progress &progress) {
        return [bench, asset, start = sliceDialogStart(asset, guess, progress)] {
            if (!start) {
                bench.notices.postProblems({start.error().message});
                return;
            }
            auto *dialog = new SliceDialog(*start, &bench.window);
            dialog->setAttribute(Qt::WA_DeleteOnClose);
            QObject::connect(dialog, &QDialog::accepted, dialog, [bench, asset, dialog] {
                reimportWith(bench, asset.id, dialog->settings(), Tr::tr("Slice and Key"));
            });
            dialog->open();
        };
    });
}

void openLayersDialog(const Workbench &bench, AssetId id, bool suggestsHitboxes)
{
    const Asset *asset = bench.document.project().findAsset(id);
    if (!asset)
        return;
    auto *dialog = new LayersDialog(*asset, suggestsHitboxes, &bench.window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QDialog::accepted, dialog,
                     [bench, id, dialog, settings = asset->recipe.settings]() mutable {
                         settings.layers = dialog->choice();
                         reimportWith(bench, id, settings, Tr::tr("Choose Layers"));
                     });
    dialog->open();
}

void addLevelOf(const Workbench &bench, AssetId id)
{
    const Asset *tiles = bench.document.project().findAsset(id);
    if (!tiles)
        return;
    const Asset unread{
        .name = QStringLiteral("%1 level").arg(tiles->name),
        .recipe = {.sources = tiles->recipe.sources, .settings = {.layers = {.makesLevel = true}}}};
    bench.tasks.start(Tr::tr("Merging the level"), [bench, unread](const Progress &progress) {
        return [bench, level = importAsset(unread, progress)] {
            if (!level) {
                bench.notices.postProblems({level.error().message});
                return;
            }
            bench.document.edit(Tr::tr("Add Level"), [&](Document::State &state) {
                edits::placeAssets(state, {state.project.addAsset(level->asset)});
            });
            bench.notices.postProblems({}, level->warnings);
            bench.fitScene();
        };
    });
}

void relinkArt(const Workbench &bench, AssetId id)
{
    const Asset *asset = bench.document.project().findAsset(id);
    if (!asset)
        return;
    const QString title =
        Tr::tr("Find %1").arg(QFileInfo(asset->recipe.sources.value(0, asset->name)).fileName());
    const QString file = chooseFilesToOpen(bench.window, title, Tr::tr("All files (*)")).value(0);
    if (file.isEmpty() || !bench.document.project().findAsset(id))
        return;
    const Project project = bench.document.project();
    bench.tasks.start(Tr::tr("Relinking"), [bench, project, moved = relinkRecipes(project, id, file)](
                                               const Progress &progress) {
        QList<Reimport> found;
        QStringList errors;
        for (const Asset &one : moved) {
            if (const Result<Reimport> read = reimport(*project.findAsset(one.id), one.recipe, progress))
                found.append(*read);
            else
                errors.append(read.error().message);
        }
        return [bench, found, errors] {
            takeReimports(bench, Tr::tr("Relink"), found);
            QStringList missing;
            for (const Asset &each : bench.document.project().assets)
                missing += each.art->error.isEmpty() ? QStringList() : QStringList{each.art->error};
            Notice notice = artNotice(bench, errors + missing);
            notice.tone = errors.isEmpty() ? Tone::Warning : Tone::Error;
            bench.notices.post(notice);
        };
    });
}

void combineIntoAnimations(const Workbench &bench, const QList<QList<AssetId>> &sequences)
{
    QList<Asset> recipes;
    QList<AssetId> replaced;
    for (const QList<AssetId> &sequence : sequences) {
        QStringList files;
        ImportSettings settings;
        for (const AssetId id : sequence) {
            const Asset *asset = bench.document.project().findAsset(id);
            if (asset && !asset->recipe.sources.isEmpty()) {
                files += asset->recipe.sources;
                settings = {asset->recipe.settings.threshold, asset->recipe.settings.colorKey};
                replaced.append(id);
            }
        }
        if (!files.isEmpty())
            recipes.append(sequenceRecipe(files, settings));
    }

    bench.tasks.start(
        Tr::tr("Importing"), [bench, recipes, replaced](const Progress &progress) -> TaskRunner::Finish {
            QList<Asset> animations;
            for (const Asset &recipe : recipes) {
                const Result<Imported> imported = importAsset(recipe, progress);
                if (!imported)
                    return [bench, error = imported.error()] { bench.notices.postProblems({error.message}); };
                animations.append(imported->asset);
            }
            return [bench, animations, replaced] {
                bench.document.edit(Tr::tr("Make Animation"), [&](Document::State &state) {
                    edits::replaceAssets(state, replaced, animations);
                });
                bench.fitScene();
            };
        });
}

void addArtActions(const Workbench &bench, QMenu &menu)
{
    const Document &document = bench.document;
    bench.enableWithSelection(bench.registry.addAction(
        menu, {ActionId::Slice, Tr::tr("Sli&ce and Key…"), {QKeySequence(Tr::tr("Ctrl+K"))}},
        [bench] { openSliceDialog(bench, bench.document.currentSprite()->asset, true); }));

    bench.enableWhile(bench.registry.addAction(
                          menu, {ActionId::Layers, Tr::tr("Layers and the File's Hitb&oxes…")},
                          [bench] { openLayersDialog(bench, bench.document.currentSprite()->asset, false); }),
                      [&document] {
                          const ArtSource *art =
                              document.currentSprite()
                                  ? document.project().assetOf(*document.currentSprite()).art.get()
                                  : nullptr;
                          return art && !(art->layers.isEmpty() && art->slices.isEmpty());
                      });
    bench.enableWhile(
        bench.registry.addAction(menu, {ActionId::AddLevel, Tr::tr("Add This Map as a Level")},
                                 [bench] { addLevelOf(bench, bench.document.currentSprite()->asset); }),
        [&document] {
            const Asset *asset =
                document.currentSprite() ? &document.project().assetOf(*document.currentSprite()) : nullptr;
            return asset && asset->art->isMap && !asset->recipe.settings.layers.makesLevel;
        });
    bench.enableWithSelection(
        bench.registry.addAction(menu, {ActionId::Relink, Tr::tr("Relin&k Art…")},
                                 [bench] { relinkArt(bench, bench.document.currentSprite()->asset); }));

    bench.enableWhile(bench.registry.addAction(menu, {ActionId::Review, Tr::tr("Revie&w Changed Art…")},
                                               [bench] { openReview(bench); }),
                      [&document] {
                          return std::ranges::any_of(document.project().assets, [](const Asset &asset) {
                              return hasReviewItems(asset);
                          });
                      });
    const auto selectedStills = [&document] {
        QList<AssetId> stills;
        for (const SpriteId id : document.selection()) {
            const Asset &asset = document.project().assetOf(*document.project().findSprite(id));
            if (asset.frameCount() == 1 && asset.recipe.sources.size() == 1 && !stills.contains(asset.id))
                stills.append(asset.id);
        }
        return stills;
    };
    bench.enableWhile(bench.registry.addAction(
                          menu, {ActionId::Combine, Tr::tr("Make &One Animation")},
                          [bench, selectedStills] { combineIntoAnimations(bench, {selectedStills()}); }),
                      [selectedStills] { return selectedStills().size() > 1; });
}

} // namespace hitlab
