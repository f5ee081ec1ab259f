#include "app/panels/import/art_commands.h"

#include "app/document/sprite_edits.h"
#include "app/panels/import/layers_dialog.h"
#include "app/panels/import/reimport.h"
#include "app/panels/import/relink.h"
#include "app/panels/import/slice_dialog.h"
#include "core/import/color_key.h"
#include "core/import/import.h"
#include "core/import/slicing.h"
#include "core/level/tile_index.h"
#include "core/level/level_warnings.h"
#include "core/model/review.h"

namespace hitlab {
namespace {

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
            AssetId added{};
            bench.document.edit(Tr::tr("Add Level"), [&](Document::State &state) {
                added = state.project.addAsset(level->asset);
                adoptFittedTiles(state.project, added);
                edits::placeAssets(state, {added});
            });
            Notice notice{Tone::Warning, level->warnings};
            if (const Asset *asset = bench.document.project().findAsset(added))
                notice.lines += levelWarnings(*asset, bench.document.project().kinds);
            if (const QStringList unused = unusedFileHitboxes(level->asset); !unused.isEmpty())
                notice.lines.prepend(
                    Tr::tr("The shapes on these object layers are not part of the level: %1.")
                        .arg(unused.mid(0, 6).join(u", ")));
            notice.actionText = Tr::tr("Choose Layers…");
            notice.action = [bench, added] { openLayersDialog(bench, added, false); };
            bench.notices.post(notice);
            bench.fitScene();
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
