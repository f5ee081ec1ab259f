#include "app/window/art_commands.h"

#include "app/document/sprite_edits.h"
#include "app/panels/slice_dialog.h"
#include "core/import/color_key.h"
#include "core/import/import.h"
#include "core/import/slicing.h"

namespace hitlab {
namespace {

void reimportWith(const Workbench &bench, Asset recipe, const ImportSettings &settings)
{
    if (recipe.settings == settings)
        return;
    recipe.settings = settings;
    bench.tasks.start(Tr::tr("Slicing"), [bench, recipe](const Progress &progress) {
        return [bench, result = importAsset(recipe, progress)] {
            bench.notices.postProblems(result ? QStringList() : QStringList{result.error().message},
                                       result ? result->warnings : QStringList());
            if (!result || !bench.document.project().findAsset(result->asset.id))
                return;
            bench.document.edit(Tr::tr("Slice and Key"),
                                [&](Document::State &state) { state.project.replaceArt(result->asset); });
            bench.fitScene();
        };
    });
}

Result<SliceDialog::Start> sliceDialogStart(const Asset &asset, bool guess, const Progress &progress)
{
    Asset plain = asset;
    plain.settings = {};
    const Result<Imported> imported = importAsset(plain, progress);
    if (!imported)
        return imported.error();

    SliceDialog::Start start{asset.name, imported->asset.frames.first().art.image(), imported->isSheet,
                             asset.settings, imported->likelyKey.value_or(0xFFFF00FF)};
    const bool isUntouched =
        !asset.settings.colorKey && std::holds_alternative<Unsliced>(asset.settings.slicing);
    if (isUntouched)
        start.settings.colorKey = imported->likelyKey;
    if (guess && start.canSlice && std::holds_alternative<Unsliced>(asset.settings.slicing)) {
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
            QObject::connect(dialog, &QDialog::accepted, dialog,
                             [bench, asset, dialog] { reimportWith(bench, asset, dialog->settings()); });
            dialog->open();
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
            if (asset && !asset->sources.isEmpty()) {
                files += asset->sources;
                settings = {asset->settings.threshold, asset->settings.colorKey};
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

} // namespace hitlab
