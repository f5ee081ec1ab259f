#include "app/workspaces/physics/level_commands.h"

#include "core/level/level_edits.h"
#include "core/level/level_warnings.h"
#include "core/level/outlines.h"
#include "core/level/tile_index.h"

namespace hitlab {

namespace {

/// Restores the merged outlines of the selected level, or of all levels if none is selected.
void restoreMergedOutlines(Document::State &state)
{
    const QList<Asset> assets = state.project.assets;
    const Sprite *sprite = state.currentSprite();
    const bool isOneMeant = sprite && state.project.assetOf(*sprite).work.hasOwnOutlines;
    for (const Asset &asset : assets) {
        if (isOneMeant ? asset.id == sprite->asset : asset.work.hasOwnOutlines)
            restoreOutlines(state.project.editAsset(asset.id));
    }
}

} // namespace

void pickTilesAt(const Workbench &bench, Vec2 world, double reach)
{
    const Document::State &state = bench.document.state();
    QList<FrameRef> picked;
    for (const Sprite &sprite : state.project.sprites) {
        const Asset &level = state.project.assetOf(sprite);
        if (level.type() == AssetType::Level)
            picked +=
                tilesNear(state.project, level, state.posed(sprite).toWorld().inverted().map(world), reach);
    }
    if (!picked.isEmpty())
        bench.document.pickFrames(picked, picked.first());
}

void addLevelActions(const Workbench &bench, QMenu &menu)
{
    const Document &document = bench.document;
    const auto anyIsOwn = [&document] {
        return std::ranges::any_of(document.project().assets,
                                   [](const Asset &asset) { return asset.work.hasOwnOutlines; });
    };
    QAction *detach = bench.addEdit(menu, {ActionId::DetachOutlines, Tr::tr("&Edit Level Outlines by Hand")},
                                    [](Document::State &state) {
                                        Asset &level = state.project.editAsset(state.currentSprite()->asset);
                                        level.outlines.value = outlinesOf(state.project, level);
                                        detachOutlines(level);
                                        level.addKindsTo(state.project.kinds);
                                    });
    bench.enableWhile(detach, [&document] {
        const Asset *level =
            document.currentSprite() ? &document.project().assetOf(*document.currentSprite()) : nullptr;
        return level && level->type() == AssetType::Level && !level->work.hasOwnOutlines;
    });
    QAction *restore = bench.addEdit(menu, {ActionId::RestoreOutlines, Tr::tr("&Restore Merged Outlines")},
                                     restoreMergedOutlines);
    bench.enableWhile(restore, anyIsOwn);

    // A level's collision outlines are normally regenerated from its tiles, but that stops once the user
    // edits them by hand. Warn when it stops, and again each time a change to the map or a tile is not
    // reflected in the outlines.
    using Told = QList<std::pair<AssetId, std::shared_ptr<const LevelOutlines>>>;
    QObject::connect(
        &document, &Document::changed, restore,
        [bench, restore, anyIsOwn, told = Told()](const Changes &changes) mutable {
            if (!changes.touches(Part::Work))
                return;
            Told own;
            Notice notice{
                Tone::Warning, {}, restore->iconText(), [restore] { restore->trigger(); }, anyIsOwn};
            for (const Asset &asset : bench.document.project().assets) {
                if (asset.work.hasOwnOutlines
                    && !told.contains(own.emplace_back(asset.id, asset.outlines.value)))
                    notice.lines += ownOutlinesWarning(asset);
            }
            told = own;
            if (!notice.lines.isEmpty())
                bench.notices.post(notice);
        });
}

} // namespace hitlab
