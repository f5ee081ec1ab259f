#include "core/model/level_warnings.h"

#include "core/base/text.h"
#include "core/geometry/lips.h"
#include "core/model/physics.h"
#include "core/model/track_edits.h"

namespace hitlab {

namespace {

constexpr qsizetype levelNamesShown = 6;

QString shortList(const QStringList &names)
{
    return names.mid(0, levelNamesShown).join(u", ") + (names.size() > levelNamesShown ? ", …" : "");
}

QStringList lipWarnings(const Frame &frame, const LevelLayout &layout, const KindTable &kinds)
{
    std::vector<Polygon> ground;
    for (const Hitbox &hitbox : frame.hitboxes) {
        if (!isSensor(hitbox, kinds))
            ground.push_back(asPolygon(hitbox.shape));
    }
    QStringList places;
    for (const Vec2 lip : findLips(ground, layout.playerSize())) {
        const Vec2 inMap = (lip - frame.pivot()).rounded();
        places += pointText(inMap.x, inMap.y);
    }
    if (places.isEmpty())
        return {};
    return {Tr::tr("its floors have lips on which a player can stick (%1 in all), at %2. The editor's walker "
                   "leads to their tiles")
                .arg(countText(places.size()), shortList(places))};
}

/// Filled tiles without a shape, on layers whose tiles mostly have one. Other layers are scenery.
QStringList holeWarnings(const ArtSource &art)
{
    const std::vector<LevelTile> &tiles = art.level->tiles;
    std::map<int, qint64> shapedLessBare;
    for (size_t index = 0; index < tiles.size(); ++index) {
        for (const TileStance &stance : tiles[index].stances)
            shapedLessBare[stance.layer] +=
                (art.mergedTiles[index].isEmpty() ? -1 : 1) * std::ssize(stance.cells);
    }
    QStringList names;
    for (size_t index = 0; index < tiles.size(); ++index) {
        const LevelTile &tile = tiles[index];
        const auto isAmongGround = [&](const TileStance &stance) { return shapedLessBare[stance.layer] > 0; };
        if (tile.isFilled && art.mergedTiles[index].isEmpty()
            && std::ranges::any_of(tile.stances, isAmongGround))
            names += tile.tileset.frameName(tile.id);
    }
    if (names.isEmpty())
        return {};
    return {Tr::tr("these tiles lie among solid ones but have no shape, so a player falls through them: %1")
                .arg(shortList(names))};
}

QStringList classWarnings(const Frame &frame, const KindTable &kinds)
{
    QStringList classes;
    for (const Hitbox &hitbox : frame.hitboxes) {
        if (isSensor(hitbox, kinds) && !hitbox.properties.contains("sensor") && !KindTable().has(hitbox.kind))
            classes += hitbox.kind;
    }
    classes.removeDuplicates();
    if (classes.isEmpty())
        return {};
    return {Tr::tr("the shapes of these classes are sensors, and block nothing: %1. Set their property "
                   "'sensor' to false or true to settle it")
                .arg(shortList(classes))};
}

} // namespace

QString ownOutlinesWarning(const Asset &level)
{
    return Tr::tr("%1: its outlines were changed by hand, so they follow neither its map nor its tiles")
        .arg(level.name);
}

QStringList levelWarnings(const Asset &level, const KindTable &kinds)
{
    if (!level.art->level)
        return {};
    const Frame frame = level.frame(0, kinds);
    QStringList warnings =
        lipWarnings(frame, *level.art->level, kinds) + holeWarnings(*level.art) + classWarnings(frame, kinds);
    for (QString &warning : warnings)
        warning = Error{warning}.about(level.name).message;
    if (hasOwnOutlines(level))
        warnings.prepend(ownOutlinesWarning(level));
    return warnings;
}

} // namespace hitlab
