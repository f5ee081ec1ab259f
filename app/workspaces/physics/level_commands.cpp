#include "app/workspaces/physics/level_commands.h"

#include "core/edits/track_edits.h"
#include "core/level/tile_index.h"
#include "core/level/level_warnings.h"

namespace hitlab {

namespace {

/// Of the selected level, or else of all.
void restoreMergedOutlines(Document::State &state)
{
    const QList<Asset> assets = state.project.assets;
    const Sprite *sprite = state.currentSprite();
    const bool isOneMeant = sprite && hasOwnOutlines(state.project.assetOf(*sprite));
    for (const Asset &asset : assets) {
        if (isOneMeant ? asset.id == sprite->asset : hasOwnOutlines(asset))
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
        if (level.isLevel())
            picked +=
                tilesNear(state.project, level, state.posed(sprite).toWorld().inverted().map(world), reach);
    }
    if (!picked.isEmpty())
        bench.document.pickFrames(picked, picked.first());
}

void addLevelActions(const Workbench &bench, QMenu &menu)
{
    const auto anyIsOwn = [&document = bench.document] {
        return std::ranges::any_of(document.project().assets, hasOwnOutlines);
    };
    QAction *restore = bench.addEdit(menu, {ActionId::RestoreOutlines, Tr::tr("Restore Merged Outlines")},
                                     restoreMergedOutlines);
    bench.enableWhile(restore, anyIsOwn);

    // Said when the outlines are first changed, and again whenever a change to the map or a tile passes them
    // by.
    QObject::connect(
        &bench.document.history(), &QUndoStack::indexChanged, restore,
        [bench, restore, anyIsOwn, told = QList<std::pair<AssetId, SharedArt>>()]() mutable {
            QList<std::pair<AssetId, SharedArt>> own;
            Notice notice{Tone::Warning, {}, restore->text(), [restore] { restore->trigger(); }, anyIsOwn};
            for (const Asset &asset : bench.document.project().assets) {
                if (hasOwnOutlines(asset) && !told.contains(own.emplace_back(asset.id, asset.art)))
                    notice.lines += ownOutlinesWarning(asset);
            }
            told = own;
            if (!notice.lines.isEmpty())
                bench.notices.post(notice);
        });
}

} // namespace hitlab
