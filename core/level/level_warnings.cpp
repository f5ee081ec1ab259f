#include "core/level/level_warnings.h"

#include "core/base/text.h"
#include "core/edits/track_edits.h"
#include "core/geometry/lips.h"
#include "core/geometry/polygon_ops.h"
#include "core/model/physics.h"

#include <set>

namespace hitlab {

namespace {

constexpr qsizetype levelNamesShown = 6;

QStringList lipWarnings(const Frame &frame, const LevelLayout &layout, const KindTable &kinds)
{
    std::vector<Polygon> ground;
    const Hitbox *first = nullptr;
    bool isMerged = true;
    for (const Hitbox &hitbox : frame.hitboxes) {
        if (isSensor(hitbox, kinds))
            continue;
        ground.push_back(asPolygon(hitbox.shape));
        first = first ? first : &hitbox;
        isMerged =
            isMerged && isOutlineName(hitbox.name, first->kind) && hitbox.properties == first->properties;
    }
    // Outlines of different materials may overlap, and a corner inside the ground is no lip.
    if (!isMerged)
        ground = mergedOutlines(std::vector<Shape>(ground.begin(), ground.end()));
    QStringList places;
    for (const Vec2 lip : findLips(ground, layout.playerSize())) {
        const Vec2 inMap = (lip - frame.pivot()).rounded();
        places += pointText(inMap.x, inMap.y);
    }
    if (places.isEmpty())
        return {};
    return {Tr::tr("its floors have lips on which a player can stick (%1 in all), at %2. The editor's walker "
                   "leads to their tiles")
                .arg(countText(places.size()), listText(places, levelNamesShown))};
}

/// Tiles without a shape that have properties, or lie on a layer with solid ones. The others are scenery.
QStringList bareTiles(const ArtSource &art)
{
    const LevelLayout &layout = *art.level;
    std::set<int> solidLayers;
    for (size_t index = 0; index < layout.tiles.size(); ++index) {
        for (const TileStance &stance : layout.tiles[index].stances) {
            if (std::ranges::any_of(layout.onLayer(art.mergedTiles[index], stance.layer),
                                    [](const Hitbox &hitbox) { return !isSensor(hitbox, {}); }))
                solidLayers.insert(stance.layer);
        }
    }
    QStringList names;
    for (size_t index = 0; index < layout.tiles.size(); ++index) {
        const LevelTile &tile = layout.tiles[index];
        const auto matters = [&](const TileStance &stance) {
            return mayCollide(layout.layers[stance.layer])
                   && ((solidLayers.empty() && layout.objects.isEmpty()) || solidLayers.contains(stance.layer)
                       || tile.properties.size() > tile.properties.count("name"));
        };
        if (art.mergedTiles[index].isEmpty() && mayCollide(tile.properties)
            && std::ranges::any_of(tile.stances, matters))
            names += tile.tileset.frameName(tile.id);
    }
    return names;
}

/// `kept` has a kind, a name and a value as text in each entry.
QStringList propertiesNotIn(const std::set<QStringList> &kept, const Hitbox &hitbox)
{
    // An export for Tiled gives each tile a name.
    static const QStringList spent{"name", "collides", "collidable"};
    QStringList names;
    for (const auto &[name, value] : hitbox.properties.asKeyValueRange()) {
        if (!spent.contains(name) && !kept.contains({hitbox.kind, name, propertyText(value)}))
            names += name;
    }
    return names;
}

QStringList lostPropertyWarnings(const Asset &level)
{
    const ArtSource &art = *level.art;
    std::set<QStringList> kept;
    QStringList renumbered;
    for (const Hitbox &outline : art.frames.first().fileHitboxes) {
        for (const auto &[name, value] : outline.properties.asKeyValueRange())
            kept.insert({outline.kind, name, propertyText(value)});
        if (isOutlineName(outline.name, outline.kind)
            && !level.work.tracks.find(outline.name, outline.kind)->properties.isEmpty())
            renumbered += outline.name;
    }
    QStringList lost;
    for (size_t index = 0; index < art.mergedTiles.size(); ++index) {
        for (const TileStance &stance : art.level->tiles[index].stances) {
            for (const Hitbox &hitbox : art.level->onLayer(art.mergedTiles[index], stance.layer))
                lost += propertiesNotIn(kept, hitbox);
        }
    }
    lost.removeDuplicates();
    QStringList warnings;
    if (!lost.isEmpty())
        warnings += Tr::tr("these properties differ among solid tiles that are merged, and are left out: %1. "
                           "A class keeps shapes apart")
                        .arg(listText(lost, levelNamesShown));
    if (!renumbered.isEmpty())
        warnings += Tr::tr("the properties of these tracks go to other outlines when the map changes; set "
                           "them on tiles: %1")
                        .arg(listText(renumbered, levelNamesShown));
    return warnings;
}

QStringList classWarnings(const Frame &frame, const KindTable &kinds)
{
    QStringList unsettled;
    QStringList unmet;
    for (const Hitbox &hitbox : frame.hitboxes) {
        if (KindTable().has(hitbox.kind))
            continue;
        if (isSensor(hitbox, kinds) && !hitbox.properties.contains("sensor"))
            unsettled += hitbox.kind;
        if (kinds.has(hitbox.kind) && kinds[hitbox.kind].meets == QStringList{hitbox.kind}
            && !hitbox.properties.contains("mask"))
            unmet += hitbox.kind;
    }
    unsettled.removeDuplicates();
    unmet.removeDuplicates();
    QStringList warnings;
    if (!unsettled.isEmpty())
        warnings += Tr::tr("the shapes of these classes are sensors, and block nothing: %1. Set their "
                           "property 'sensor' to false or true to settle it")
                        .arg(listText(unsettled, levelNamesShown));
    if (!unmet.isEmpty())
        warnings += Tr::tr("these kinds meet only their own, so no player touches them: %1")
                        .arg(listText(unmet, levelNamesShown));
    return warnings;
}

} // namespace

QString ownOutlinesWarning(const Asset &level)
{
    return Tr::tr("%1: its outlines were changed by hand, so they follow neither its map nor its tiles")
        .arg(level.name);
}

QStringList missingGroundWarnings(const Asset &level)
{
    const QStringList names = level.isLevel() ? bareTiles(*level.art) : QStringList();
    if (names.isEmpty())
        return {};
    return {Tr::tr("%1: these tiles have no shape, so a player passes through them: %2. Mark scenery with "
                   "the property 'collides' = false")
                .arg(level.name, listText(names, levelNamesShown))};
}

QStringList levelWarnings(const Asset &level, const KindTable &kinds)
{
    if (!level.isLevel())
        return {};
    const Frame frame = level.frame(0, kinds);
    QStringList warnings = lipWarnings(frame, *level.art->level, kinds) + lostPropertyWarnings(level)
                           + classWarnings(frame, kinds);
    if (level.art->level->isFitted && level.art->mergedTiles == level.art->level->fileHitboxes())
        warnings.prepend(Tr::tr("every tile has an automatic shape, as its files give none; leave out the "
                                "layers that are only scenery"));
    for (QString &warning : warnings)
        warning = Error{warning}.about(level.name).message;
    warnings = missingGroundWarnings(level) + warnings;
    if (hasOwnOutlines(level))
        warnings.prepend(ownOutlinesWarning(level));
    return warnings;
}

} // namespace hitlab
