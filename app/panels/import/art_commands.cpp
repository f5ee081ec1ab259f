#include "app/panels/import/art_commands.h"

#include "app/document/sprite_edits.h"
#include "app/panels/import/slice_dialog.h"
#include "app/workbench/file_choice.h"
#include "core/import/color_key.h"
#include "core/import/import.h"
#include "core/import/slicing.h"

#include <QDir>
#include <QSet>

namespace hitlab {
namespace {

void reimportWith(const Workbench &bench, Asset recipe, const ImportSettings &settings)
{
    if (recipe.settings == settings)
        return;
    recipe.settings = settings;
    bench.tasks.start(Tr::tr("Slicing"), [bench, recipe](const Progress &progress) {
        return [bench, result = importAsset(recipe, progress)] {
            if (!result)
                bench.notices.postProblems({result.error().message});
            if (!result || !bench.document.project().findAsset(result->asset.id))
                return;
            bench.document.edit(Tr::tr("Slice and Key"),
                                [&](Document::State &state) { state.project.replaceArt(result->asset); });
            bench.notices.postProblems(
                {}, result->warnings
                        + bench.document.project().findAsset(result->asset.id)->changedArtWarnings());
            bench.fitScene();
        };
    });
}

/// The recipes for `id` with `file` in place of its first, and for other missing art that moved with it.
QList<Asset> relinkRecipes(const Project &project, AssetId id, const QString &file)
{
    const QDir oldFolder = QFileInfo(project.findAsset(id)->sources.value(0)).dir();
    const QDir folder = QFileInfo(file).dir();
    QHash<QString, QSet<QString>> pathsByName;
    for (const Asset &asset : project.assets) {
        for (const QString &source : asset.sources)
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
        for (QString &source : asset.sources)
            source = moved(source);
        if (asset.id == id && asset.sources.size() <= 1)
            asset.sources = {file};
        if (asset.id == id || (!asset.artError.isEmpty() && QFileInfo::exists(asset.sources.value(0))))
            recipes.append(asset);
    }
    return recipes;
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

void relinkArt(const Workbench &bench, AssetId id)
{
    const Asset *asset = bench.document.project().findAsset(id);
    if (!asset)
        return;
    const QString title = Tr::tr("Find %1").arg(QFileInfo(asset->sources.value(0, asset->name)).fileName());
    const QString file = chooseFilesToOpen(bench.window, title, Tr::tr("All files (*)")).value(0);
    if (file.isEmpty() || !bench.document.project().findAsset(id))
        return;
    bench.tasks.start(Tr::tr("Relinking"), [bench, recipes = relinkRecipes(bench.document.project(), id,
                                                                           file)](const Progress &progress) {
        QList<Asset> found;
        QStringList errors;
        for (const Asset &recipe : recipes) {
            if (const Result<Imported> imported = importAsset(recipe, progress))
                found.append(imported->asset);
            else
                errors.append(imported.error().message);
        }
        return [bench, found, errors] {
            bench.document.edit(Tr::tr("Relink"), [&](Document::State &state) {
                for (const Asset &fresh : found) {
                    if (state.project.findAsset(fresh.id))
                        state.project.replaceArt(fresh);
                }
            });
            QStringList warnings;
            for (const Asset &each : bench.document.project().assets)
                warnings += each.artError.isEmpty() ? each.changedArtWarnings() : QStringList{each.artError};
            bench.notices.postProblems(errors, warnings);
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

void addArtActions(const Workbench &bench, QMenu &menu)
{
    const Document &document = bench.document;
    bench.enableWithSelection(bench.registry.addAction(
        menu, {ActionId::Slice, Tr::tr("Sli&ce and Key…"), {QKeySequence(Tr::tr("Ctrl+K"))}},
        [bench] { openSliceDialog(bench, bench.document.currentSprite()->asset, true); }));

    bench.enableWithSelection(
        bench.registry.addAction(menu, {ActionId::Relink, Tr::tr("Relin&k Art…")},
                                 [bench] { relinkArt(bench, bench.document.currentSprite()->asset); }));

    const auto selectedStills = [&document] {
        QList<AssetId> stills;
        for (const SpriteId id : document.selection()) {
            const Asset &asset = document.project().assetOf(*document.project().findSprite(id));
            if (asset.frameCount() == 1 && asset.sources.size() == 1 && !stills.contains(asset.id))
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
