#include "core/project/tilesets.h"

#include "core/base/files.h"
#include "core/import/import.h"
#include "core/project/project_file.h"

namespace hitlab {

const Asset *findTileset(const Project &project, const TilesetSource &tileset)
{
    const auto found = std::ranges::find_if(project.assets, [&](const Asset &asset) {
        const Recipe &recipe = asset.recipe;
        if (const QList<TilesetSource> own = asset.art->tilesets(); !own.isEmpty())
            return own.first().identity == tileset.identity && !holdsMapTiles(asset);
        return asset.art->isStandIn() && recipe.settings.openAs == OpenAs::File
               && recipe.settings.tileset == tileset.embeddedName && recipe.sources.size() == 1
               && isSameFile(recipe.sources.first(), tileset.path);
    });
    return found == project.assets.end() ? nullptr : &*found;
}

Result<AssetId> loadTileset(Scene &scene, const TilesetSource &tileset, const ImportSettings &settings)
{
    if (const Asset *known = findTileset(scene.project, tileset)) {
        const AssetId id = known->id;
        const Result<ArtMessages> read = known->art->isStandIn() ? loadArt(scene, id) : ArtMessages{};
        return read ? Result<AssetId>(id) : read.error();
    }
    const Result<Imported> imported =
        importAsset(tilesetRecipe(tileset, {settings.threshold, settings.colorKey}));
    return imported ? Result<AssetId>(scene.project.addAsset(imported->asset)) : imported.error();
}

} // namespace hitlab
