#include "core/level/solid_layers.h"

#include "core/base/text.h"
#include "core/model/physics.h"

namespace hitlab {

bool mayCollide(const PropertyMap &properties)
{
    const PropertyValue yes(true);
    const PropertyValue no(false);
    return properties.value("collides", yes) != no && properties.value("collidable", yes) != no;
}

std::vector<LayerUse> layerUsesOf(const Asset &level)
{
    const Level &map = *level.art->level();
    const QMap<QString, LayerUse> &chosen = level.work.layerUses;
    const bool hasSolidObjects = std::ranges::any_of(map.layers, [](const LevelLayer &layer) {
        return std::ranges::any_of(layer.objects, [](const Hitbox &object) { return !isSensor(object, {}); });
    });
    const LayerUse usual =
        map.hasTileShapes || hasSolidObjects || !chosen.isEmpty() ? LayerUse::Shapes : LayerUse::Solid;
    std::vector<LayerUse> uses;
    for (const LevelLayer &layer : map.layers) {
        LayerUse &use = uses.emplace_back(mayCollide(layer.properties) ? usual : LayerUse::Nothing);
        for (const QString &name : layer.path + QStringList{layer.path.join(u'/')})
            use = chosen.value(name, use);
    }
    return uses;
}

Status chooseSolidLayers(Asset &level, const QStringList &names)
{
    for (const QString &name : names) {
        if (std::ranges::none_of(level.art->level()->layers,
                                 [&](const LevelLayer &layer) { return layer.answersTo(name); }))
            return Error{Tr::tr("it has no layer '%1'").arg(name)};
        level.work.layerUses[name] = LayerUse::Solid;
    }
    return Success{};
}

QList<Hitbox> onLayer(const QList<Hitbox> &hitboxes, const LevelLayer &layer)
{
    QList<Hitbox> placed;
    for (Hitbox hitbox : hitboxes) {
        if (!mayCollide(hitbox.properties))
            continue;
        hitbox.properties = overlaid(layer.properties, hitbox.properties);
        // The level is one body, and says itself whether it moves.
        hitbox.properties.remove("static");
        placed += hitbox;
    }
    return placed;
}

QList<Hitbox> tileOnLayer(const LevelOutlines &outlines, size_t tile, int layer)
{
    const TileShapes &shapes = outlines.tiles[tile];
    const LayerUse use = outlines.uses[layer];
    const bool counts = use == LayerUse::Solid || (use == LayerUse::Shapes && !shapes.isFitted);
    return counts ? onLayer(shapes.hitboxes, outlines.level->layers[layer]) : QList<Hitbox>();
}

} // namespace hitlab
