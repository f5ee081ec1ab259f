#include "core/level/level_warnings.h"

#include "core/base/text.h"
#include "core/geometry/lips.h"
#include "core/geometry/polygon_ops.h"
#include "core/level/solid_layers.h"
#include "core/model/physics.h"

#include <set>

namespace hitlab {

namespace {

constexpr qsizetype levelNamesShown = 6;

QStringList lipWarnings(const Frame &frame, const Level &layout, const KindTable &kinds)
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
QStringList bareTiles(const LevelOutlines &merged)
{
    const Level &level = *merged.level;
    std::set<int> solidLayers;
    for (size_t index = 0; index < level.tiles.size(); ++index) {
        for (const TileStance &stance : level.tiles[index].stances) {
            if (std::ranges::any_of(tileOnLayer(merged, index, stance.layer),
                                    [](const Hitbox &hitbox) { return !isSensor(hitbox, {}); }))
                solidLayers.insert(stance.layer);
        }
    }
    QStringList names;
    for (size_t index = 0; index < level.tiles.size(); ++index) {
        const TileShapes &shapes = merged.tiles[index];
        const auto matters = [&](const TileStance &stance) {
            return merged.uses[stance.layer] == LayerUse::Shapes
                   && (merged.hitboxes.isEmpty() || solidLayers.contains(stance.layer)
                       || shapes.properties.size() > shapes.properties.count("name"));
        };
        if ((shapes.hitboxes.isEmpty() || shapes.isFitted) && mayCollide(shapes.properties)
            && std::ranges::any_of(level.tiles[index].stances, matters))
            names += level.nameOf(level.tiles[index]);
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

QStringList lostPropertyWarnings(const LevelOutlines &merged)
{
    std::set<QStringList> kept;
    for (const Hitbox &outline : merged.hitboxes) {
        for (const auto &[name, value] : outline.properties.asKeyValueRange())
            kept.insert({outline.kind, name, propertyText(value)});
    }
    QStringList lost;
    for (size_t index = 0; index < merged.tiles.size(); ++index) {
        for (const TileStance &stance : merged.level->tiles[index].stances) {
            for (const Hitbox &hitbox : tileOnLayer(merged, index, stance.layer))
                lost += propertiesNotIn(kept, hitbox);
        }
    }
    lost.removeDuplicates();
    if (lost.isEmpty())
        return {};
    return {Tr::tr("these properties differ among solid tiles that are merged, and are left out: %1. "
                   "A class keeps shapes apart")
                .arg(listText(lost, levelNamesShown))};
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
    const QStringList names = level.outlines.value ? bareTiles(*level.outlines.value) : QStringList();
    if (names.isEmpty())
        return {};
    return {Tr::tr("%1: these tiles have no shape, so a player passes through them: %2. Mark scenery with "
                   "the property 'collides' = false")
                .arg(level.name, listText(names, levelNamesShown))};
}

QStringList levelWarnings(const Asset &level, const KindTable &kinds)
{
    const LevelOutlines *merged = level.outlines.value.get();
    if (!merged || !merged->error.isEmpty())
        return {};
    const Frame frame = level.frame(0, kinds);
    QStringList warnings = lipWarnings(frame, *merged->level, kinds) + lostPropertyWarnings(*merged)
                           + classWarnings(frame, kinds);
    if (level.work.layerUses.isEmpty() && std::ranges::any_of(merged->tiles, &TileShapes::isFitted))
        warnings.prepend(Tr::tr("every tile has an automatic shape, as its files give none; leave out the "
                                "layers that are only scenery"));
    for (QString &warning : warnings)
        warning = Error{warning}.about(level.name).message;
    warnings = missingGroundWarnings(level) + warnings;
    if (level.work.hasOwnOutlines)
        warnings.prepend(ownOutlinesWarning(level));
    return warnings;
}

} // namespace hitlab
