#include "app/panels/import/art_commands.h"

#include "app/document/sprite_edits.h"
#include "app/panels/import/layers_dialog.h"
#include "app/panels/import/reimport.h"
#include "app/panels/import/relink.h"
#include "app/panels/import/slice_dialog.h"
#include "core/import/character.h"
#include "core/import/color_key.h"
#include "core/import/import.h"
#include "core/import/slicing.h"
#include "core/model/review.h"

#include "app/panels/import/solid_layers_dialog.h"
#include <QFileInfo>

namespace hitlab {
namespace {

Result<SliceDialog::Start> sliceDialogStart(const Asset &asset, bool guess, const Progress &progress)
{
    Asset plain = asset;
    const bool isCharacter = asset.recipe.settings.openAs == OpenAs::Character;
    plain.recipe.settings.colorKey.reset();
    if (!isCharacter)
        plain.recipe.settings.slicing = Unsliced{};
    const Result<Imported> imported = importAsset(plain, progress);
    if (!imported)
        return imported.error();

    SliceDialog::Start start{asset.name, imported->asset.art->frames.first().art.image(), imported->isSheet,
                             asset.recipe.settings, imported->likelyKey.value_or(ColorKey{0xFFFF00FF})};
    if (isCharacter && !imported->strip.isNull()) {
        start.sheet = imported->strip;
        start.canSlice = true;
        start.settings.slicing = GridSlicing{imported->stripCell};
        return start;
    }
    const bool isUntouched =
        !asset.recipe.settings.colorKey && std::holds_alternative<Unsliced>(asset.recipe.settings.slicing);
    if (isUntouched)
        start.settings.colorKey = imported->likelyKey;
    if (guess && start.canSlice && std::holds_alternative<Unsliced>(asset.recipe.settings.slicing)) {
        QImage keyed = start.sheet;
        if (start.settings.colorKey)
            applyColorKey(keyed, *start.settings.colorKey);
        start.settings.slicing = guessSlicing(keyed, QFileInfo(asset.recipe.sources.value(0)).fileName());
    }
    return start;
}

void openSolidLayersDialog(const Workbench &bench, const Asset &level)
{
    auto *dialog = new SolidLayersDialog(level, &bench.window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QDialog::accepted, dialog, [bench, id = level.id, dialog] {
        bench.document.edit(Tr::tr("Choose Solid Layers"), [&](Document::State &state) {
            if (state.project.findAsset(id))
                state.project.editAsset(id).work.layerUses = dialog->choices();
        });
    });
    dialog->open();
}

} // namespace

void openSliceDialog(const Workbench &bench, AssetId id, bool guess)
{
    const Asset *found = bench.document.project().findAsset(id);
    if (!found)
        return;
    bench.tasks.start(Tr::tr("Reading the art"), [bench, asset = *found, guess](const Progress &progress) {
        return [bench, asset, start = sliceDialogStart(asset, guess, progress)] {
            if (!start) {
                bench.notices.postProblems({start.error().message});
                return;
            }
            auto *dialog = new SliceDialog(*start, &bench.window);
            dialog->setAttribute(Qt::WA_DeleteOnClose);
            QObject::connect(dialog, &QDialog::accepted, dialog, [bench, asset, dialog] {
                reimportWith(bench, asset.id, dialog->settings(), Tr::tr("Slice Sprite Sheet"));
            });
            dialog->open();
        };
    });
}

void openLayersDialog(const Workbench &bench, AssetId id)
{
    const Asset *asset = bench.document.project().findAsset(id);
    if (!asset)
        return;
    if (asset->type() == AssetType::Level) {
        openSolidLayersDialog(bench, *asset);
        return;
    }
    auto *dialog = new LayersDialog(*asset, &bench.window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QDialog::accepted, dialog,
                     [bench, id, dialog, settings = asset->recipe.settings]() mutable {
                         settings.layers = dialog->choice();
                         reimportWith(bench, id, settings, Tr::tr("Choose Layers"));
                     });
    dialog->open();
}

void showScriptShapes(const Workbench &bench, AssetId id)
{
    if (const Asset *asset = bench.document.project().findAsset(id)) {
        ImportSettings settings = asset->recipe.settings;
        settings.layers.showsScriptShapes = true;
        reimportWith(bench, id, settings, Tr::tr("Show Shapes That Scripts Turn On"));
    }
}

void makeCharacter(const Workbench &bench, const QStringList &paths, const QList<AssetId> &replaced)
{
    const Asset *first = bench.document.project().findAsset(replaced.value(0));
    const ImportSettings settings =
        first ? ImportSettings{first->recipe.settings.threshold, first->recipe.settings.colorKey}
              : ImportSettings();
    bench.tasks.start(Tr::tr("Importing"), [bench, replaced, unread = characterRecipe(paths, settings)](
                                               const Progress &progress) {
        return [bench, replaced, character = importAsset(unread, progress)] {
            if (!character) {
                bench.notices.postProblems({character.error().message});
                return;
            }
            bench.document.edit(Tr::tr("Combine into One Character"), [&](Document::State &state) {
                edits::replaceAssets(state, replaced, {character->asset});
                edits::playFirstAnimation(state);
            });
            bench.registry.showWorkspace(WorkspaceId::Animate);
            bench.notices.post({Tone::Warning, character->warnings});
            bench.fitScene();
        };
    });
}

void addArtActions(const Workbench &bench, QMenu &menu)
{
    const Document &document = bench.document;
    bench.enableWithSelection(bench.registry.addAction(
        menu, {ActionId::Slice, Tr::tr("Sli&ce Sprite Sheet…"), {QKeySequence(Tr::tr("Ctrl+K"))}},
        [bench] { openSliceDialog(bench, bench.document.currentSprite()->asset, true); }));

    bench.enableWhile(
        bench.registry.addAction(menu, {ActionId::Layers, Tr::tr("&Layers…")},
                                 [bench] { openLayersDialog(bench, bench.document.currentSprite()->asset); }),
        [&document] {
            const ArtSource *art = document.currentSprite()
                                       ? document.project().assetOf(*document.currentSprite()).art.get()
                                       : nullptr;
            return art
                   && (art->level() || !art->layers.isEmpty() || !art->slices.isEmpty()
                       || !art->scriptShapes.isEmpty());
        });
    bench.enableWithSelection(
        bench.registry.addAction(menu, {ActionId::Relink, Tr::tr("Relin&k Missing Art…")},
                                 [bench] { relinkArt(bench, bench.document.currentSprite()->asset); }));

    bench.enableWhile(bench.registry.addAction(menu, {ActionId::Review, Tr::tr("Revie&w Changed Art…")},
                                               [bench] { openReview(bench); }),
                      Part::Art | Part::Work, [&document] {
                          return std::ranges::any_of(document.project().assets, [](const Asset &asset) {
                              return !reviewItems(asset).isEmpty();
                          });
                      });
    const auto selectedImages = [&document] {
        QMap<QString, AssetId> images;
        for (const SpriteId id : document.selection()) {
            const Asset &asset = document.project().assetOf(*document.project().findSprite(id));
            if (asset.recipe.sources.size() == 1 && hasImageExtension(asset.recipe.sources.first()))
                images[asset.recipe.sources.first()] = asset.id;
        }
        return images;
    };
    bench.enableWhile(bench.registry.addAction(menu,
                                               {ActionId::Combine,
                                                Tr::tr("Combine into &One Character"),
                                                {},
                                                Tr::tr("animation frames strips combine")},
                                               [bench, selectedImages] {
                                                   makeCharacter(bench, selectedImages().keys(),
                                                                 selectedImages().values());
                                               }),
                      [selectedImages] { return selectedImages().size() > 1; });
}

} // namespace hitlab
