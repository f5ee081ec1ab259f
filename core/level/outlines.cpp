#include "core/level/outlines.h"

#include "core/base/limits.h"
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/edits/frame_fitter.h"
#include "core/level/hitbox_merger.h"
#include "core/level/placed_shapes.h"
#include "core/level/solid_layers.h"
#include "core/level/tile_index.h"
#include "core/model/physics.h"

namespace hitlab {

namespace {

/// A vertex close to its tile's edge is snapped to the edge, so that no crack is left between tiles. The snap
/// distance is `tileEdgeSlack` pixels, or the fraction `tileEdgeShare` of the tile's side if that is more.
constexpr double tileEdgeSlack = 0.5;
constexpr double tileEdgeShare = 1.0 / 64;

/// Extends each long sloping edge of the ring to the tile's corners, if it ends just short of them. Slopes in
/// pixel art often do.
void extendSlopes(Ring &ring, const Box &tile)
{
    const Ring drawn = ring;
    for (size_t index = 0; index < drawn.size(); ++index) {
        const std::array ends{index, (index + 1) % drawn.size()};
        const Vec2 along = drawn[ends[1]] - drawn[index];
        if (std::min(std::abs(along.x), std::abs(along.y)) <= 2
            || along.length() < std::min(tile.width(), tile.height()) / 2)
            continue;
        for (const size_t end : ends) {
            for (const Vec2 corner : tile.corners()) {
                const Vec2 gap = corner - drawn[end];
                if (gap.x * gap.y == 0 && gap.length() < along.length() / 4
                    && std::abs(cross(along.normalized(), gap)) < 1)
                    ring[end] = corner;
            }
        }
    }
}

Shape snappedToTile(const Shape &shape, QSize size)
{
    if (asCapsule(shape))
        return shape;
    const auto snapped = [](double value, double side, double extent) {
        // Limit the snap distance to half the shape's extent, so that a thin shape does not collapse.
        const double slack = std::min(std::max(tileEdgeSlack, side * tileEdgeShare), extent / 2);
        return std::abs(value) < slack ? 0 : std::abs(value - side) < slack ? side : value;
    };
    Polygon polygon = asPolygon(shape);
    const Box box = Box::around(polygon.outline);
    for (Vec2 &point : polygon.outline)
        point = {snapped(point.x, size.width(), box.width()), snapped(point.y, size.height(), box.height())};
    extendSlopes(polygon.outline, Box::of(IntRect::of(size)));
    return polygon;
}

void placeInCells(HitboxMerger &merger, const Hitbox &hitbox, const Shape &inCell,
                  const std::vector<Vec2> &cells)
{
    // Merge one-way platform tiles only within a row, so that platforms above each other stay separate
    // ledges.
    std::vector<Shape> *all = isOneWay(hitbox) ? nullptr : &merger.shapesLike(hitbox);
    for (const Vec2 corner : cells)
        (all ? *all : merger.shapesLike(hitbox, corner.y)).push_back(movedBy(inCell, corner));
}

qint64 placedCorners(const LevelOutlines &inputs)
{
    qint64 corners = 0;
    for (size_t tile = 0; tile < inputs.tiles.size(); ++tile) {
        for (const TileStance &stance : inputs.level->tiles[tile].stances) {
            for (const Hitbox &hitbox : placedTileShapes(inputs, tile, stance))
                corners += std::ssize(stance.cells) * std::max(vertexCount(hitbox.shape), 4);
        }
    }
    return corners;
}

/// Merges the level's placed shapes into outlines, wherever they have the same kind and properties. Objects
/// that are not plain ground are appended unmerged.
Result<QList<Hitbox>> mergePlacedShapes(const LevelOutlines &inputs)
{
    if (placedCorners(inputs) > limits::levelCorners)
        return Error{Tr::tr("the shapes of its tiles are past the limit of %1 corners together")
                         .arg(countText(limits::levelCorners))};

    const Level &level = *inputs.level;
    HitboxMerger merger;
    for (size_t index = 0; index < level.tiles.size(); ++index) {
        const LevelTile &tile = level.tiles[index];
        for (const TileStance &stance : tile.stances) {
            for (const Hitbox &hitbox : placedTileShapes(inputs, index, stance))
                placeInCells(merger, hitbox,
                             mapped(snappedToTile(hitbox.shape, tile.inFile.art.size()), stance.toCell),
                             stance.cells);
        }
    }
    QList<Hitbox> objects;
    for (size_t index = 0; const LevelLayer &layer : level.layers)
        objects += placedObjects(layer, inputs.uses[index++]);
    // Merge only plain ground. Triggers, gates and the like stay separate, because the game finds them by
    // name.
    QList<Hitbox> apart;
    for (const Hitbox &object : std::as_const(objects)) {
        if (object.kind != KindTable().solidKind() || isSensor(object, {}) || isOneWay(object)
            || !object.line.empty())
            apart += object;
        else
            merger.shapesLike(object).push_back(object.shape);
    }
    QList<Hitbox> merged = merger.outlines() + apart;
    UniqueNames names;
    for (Hitbox &outline : merged) {
        outline.name = names.claim(isAutomaticName(outline.name, outline.kind) ? outline.kind + outlineEnding
                                                                               : outline.name);
        outline.track = {};
        if (const Status valid = checkShape(outline.shape); !valid)
            return valid.error().about(Tr::tr("an outline"));
    }
    return merged;
}

bool isOnLayerWith(const LevelTile &tile, const LevelOutlines &inputs, LayerUse use)
{
    return std::ranges::any_of(tile.stances,
                               [&](const TileStance &stance) { return inputs.uses[stance.layer] == use; });
}

/// Returns a FrameFitter for each of the level's tilesets, to generate shapes from the tiles' pictures. The
/// list is empty if no layer is set to LayerUse::Fitted.
std::vector<FrameFitter> tileFitters(const Project &project, const TileIndex &index,
                                     const LevelOutlines &inputs)
{
    std::vector<FrameFitter> fitters;
    for (int number = 0;
         std::ranges::count(inputs.uses, LayerUse::Fitted) > 0 && number < inputs.level->tilesets.size();
         ++number) {
        QList<Frame> placed;
        for (const LevelTile &tile : inputs.level->tiles) {
            if (tile.tileset == number)
                placed += tile.inFile;
        }
        const Asset *asset = project.findAsset(index.assetOf(inputs.level->tilesets[number]));
        fitters.emplace_back(asset ? asset->art->frames : placed,
                             asset ? asset->recipe.settings.threshold : 1, true, FitOptions{FitShape::Auto},
                             inputs.fits);
    }
    return fitters;
}

TileShapes shapesOfTile(const Project &project, const std::optional<FrameRef> &ref, const LevelTile &tile,
                        const LevelOutlines &inputs, const std::vector<FrameFitter> &fitters,
                        const Progress &progress)
{
    const Asset *tileset = ref ? project.findAsset(ref->asset) : nullptr;
    const Frame frame = tileset ? tileset->frame(ref->frame) : tile.inFile;
    const FrameWork work = tileset ? tileset->work.frames.value(frame.id) : FrameWork();
    TileShapes shapes{frame.hitboxes, frame.properties};
    shapes.isEmptied = frame.hitboxes.isEmpty() && (work.isCleared || !work.replaced.isEmpty());
    shapes.isFitted =
        frame.hitboxes.isEmpty() && !shapes.isEmptied && isOnLayerWith(tile, inputs, LayerUse::Fitted);
    if (shapes.isFitted)
        appendHitboxes(shapes.hitboxes, KindTable().solidKind(),
                       fitters[tile.tileset].fit(frame.art, progress));
    for (Hitbox &hitbox : shapes.hitboxes)
        hitbox.properties = overlaid(frame.properties, hitbox.properties);
    return shapes;
}

/// Returns the error message for a tileset that the level uses, that the user has edited, and whose file
/// cannot be read. Empty if there is no such tileset.
QString unreadTilesetError(const Project &project, const Level &level)
{
    for (const Asset &asset : project.assets) {
        const auto isItsFile = [&](const TilesetSource &tileset) {
            return tileset.embeddedName == asset.recipe.settings.tileset
                   && asset.recipe.sources == QStringList{tileset.path};
        };
        if (!asset.art->error.isEmpty() && (!asset.work.frames.isEmpty() || !asset.work.properties.isEmpty())
            && std::ranges::any_of(level.tilesets, isItsFile))
            return asset.art->error;
    }
    return {};
}

/// An error message if part of the level's collision is missing from its files. Empty if nothing is missing.
QString missingPartError(const LevelOutlines &inputs)
{
    const Level &level = *inputs.level;
    for (size_t index = 0; index < level.layers.size(); ++index) {
        if (const LevelLayer &layer = level.layers[index];
            !layer.error.isEmpty() && inputs.uses[index] != LayerUse::Nothing)
            return Error{layer.error}.about(Tr::tr("layer '%1'").arg(layer.name())).message;
    }
    for (size_t index = 0; index < level.tiles.size(); ++index) {
        const LevelTile &tile = level.tiles[index];
        const TilesetSource &tileset = level.tilesets[tile.tileset];
        const bool counts = std::ranges::any_of(tile.stances, [&](const TileStance &stance) {
            return inputs.uses[stance.layer] != LayerUse::Nothing;
        });
        if (counts && tileset.tilesWithUnreadShapes.contains(level.nameOf(tile)))
            return Tr::tr("tile %1 has a shape whose template cannot be read").arg(level.nameOf(tile));
        if (const TileShapes &shapes = inputs.tiles[index];
            shapes.isFitted && shapes.hitboxes.isEmpty() && !tileset.pictureError.isEmpty())
            return Tr::tr("its tiles cannot be fitted without their picture: %1").arg(tileset.pictureError);
    }
    return {};
}

} // namespace

std::shared_ptr<const LevelOutlines> outlinesOf(const Project &project, const Asset &level,
                                                const Progress &progress)
{
    const std::shared_ptr<const LevelOutlines> &known = level.outlines.value;
    LevelOutlines fresh{.level = level.art->level(), .fits = known ? known->fits : FitMemo()};
    const std::vector<LayerVerdict> verdicts = layerVerdicts(level);
    std::ranges::transform(verdicts, std::back_inserter(fresh.uses), &LayerVerdict::use);
    fresh.isUndecided =
        std::ranges::count(verdicts, LayerVerdict::Reason::Unknown, &LayerVerdict::reason) > 0;
    const std::vector<LevelTile> &tiles = fresh.level->tiles;
    const TileIndex index(project);
    fresh.tiles.resize(tiles.size());
    const std::vector<FrameFitter> fitters = tileFitters(project, index, fresh);
    forEachInParallel(static_cast<int>(tiles.size()), progress.silent(), [&](int tile) {
        fresh.tiles[tile] = shapesOfTile(project, index.frameOf(*fresh.level, tiles[tile]), tiles[tile],
                                         fresh, fitters, progress.silent());
    });
    fresh.obstacle = unreadTilesetError(project, *fresh.level);
    if (fresh.obstacle.isEmpty())
        fresh.obstacle = missingPartError(fresh);
    if (fresh.obstacle.isEmpty() && fresh.isUndecided)
        fresh.obstacle = Tr::tr("the map does not say which of these layers are solid: %1. Name them with "
                                "--solid LAYER, or in the editor under Sprite > Layers")
                             .arg(listText(undecidedLayers(level), 20));
    fresh.error = fresh.obstacle;
    if (known
        && std::tie(known->level, known->uses, known->tiles, known->obstacle)
               == std::tie(fresh.level, fresh.uses, fresh.tiles, fresh.obstacle))
        return known;
    if (fresh.error.isEmpty() && !progress.isCancelled()) {
        const Result<QList<Hitbox>> merged = mergePlacedShapes(fresh);
        if (merged)
            fresh.hitboxes = *merged;
        else
            fresh.error = merged.error().message;
    }
    return std::make_shared<const LevelOutlines>(std::move(fresh));
}

void mergeOutlines(Project &project, const Progress &progress)
{
    const Project before = project;
    for (const Asset &asset : before.assets) {
        if (asset.type() == AssetType::Level)
            project.editAsset(asset.id).outlines.value = outlinesOf(before, asset, progress);
    }
}

void mergeOutlines(Asset &asset, const Progress &progress)
{
    if (asset.type() == AssetType::Level)
        asset.outlines.value = outlinesOf({}, asset, progress);
}

Status checkOutlines(const Asset &asset)
{
    const LevelOutlines *merged = asset.outlines.value.get();
    if (!merged || merged->error.isEmpty() || asset.work.hasOwnOutlines)
        return Success{};
    return Error{merged->error}.about(asset.name);
}

} // namespace hitlab
