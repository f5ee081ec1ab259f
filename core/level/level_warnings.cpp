#include "core/level/level_warnings.h"

#include "core/base/text.h"
#include "core/geometry/lips.h"
#include "core/geometry/polygon_ops.h"
#include "core/model/physics.h"

#include "core/model/solid_marks.h"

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
    // Merge the outlines first: different materials may overlap, and a corner buried in the ground cannot
    // catch a player.
    if (!isMerged)
        ground = mergedOutlines(std::vector<Shape>(ground.begin(), ground.end()));
    QStringList places;
    for (const Vec2 lip : findLips(ground, layout.playerSize())) {
        const Vec2 inMap = (lip - frame.pivot()).rounded();
        places += pointText(inMap.x, inMap.y);
    }
    if (places.isEmpty())
        return {};
    return {Tr::tr("its floors have small steps on which a player can get stuck (%1 in all), at %2. The "
                   "editor's walk test shows their tiles")
                .arg(countText(places.size()), listText(places, levelNamesShown))};
}

QStringList classWarnings(const Frame &frame, const KindTable &kinds)
{
    QStringList unsettled;
    QStringList unmet;
    for (const Hitbox &hitbox : frame.hitboxes) {
        if (KindTable().has(hitbox.kind))
            continue;
        if (isSensor(hitbox, kinds) && !hitbox.properties.contains("sensor")
            && hintOfLayerName(hitbox.kind) != NameHint::Trigger)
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
        warnings += Tr::tr("these types collide only with themselves, so no player touches them: %1")
                        .arg(listText(unmet, levelNamesShown));
    return warnings;
}

} // namespace

QString ownOutlinesWarning(const Asset &level)
{
    return Tr::tr("%1: its outlines were changed by hand, so they follow neither its map nor its tiles")
        .arg(level.name);
}

QStringList levelWarnings(const Asset &level, const KindTable &kinds)
{
    const LevelOutlines *merged = level.outlines.value.get();
    if (!merged || !merged->error.isEmpty())
        return {};
    const Frame frame = level.frame(0, kinds);
    QStringList warnings = lipWarnings(frame, *merged->level, kinds) + classWarnings(frame, kinds);
    for (QString &warning : warnings)
        warning = Error{warning}.about(level.name).message;

    if (level.work.hasOwnOutlines)
        warnings.prepend(ownOutlinesWarning(level));
    return warnings;
}

} // namespace hitlab
