#include "core/level/placed_shapes.h"
#include "core/model/kinds.h"
#include "core/model/physics.h"
#include "core/model/solid_marks.h"

namespace hitlab {

namespace {

/// True if an object of this class is a trigger on this layer, so that it detects the player without
/// blocking. Water is a trigger, except on a collision layer, where it blocks as in a top-down game.
bool isTriggerOn(const QString &className, const LevelLayer &layer)
{
    return hintOfClass(className) == NameHint::Trigger
           && !(className.contains(u"water", Qt::CaseInsensitive)
                && hintOfLayerName(layer.path.last()) == NameHint::Collision);
}

/// Returns the hitbox as it acts on this map layer. It inherits the layer's properties, including any that
/// the layer's name implies, such as one-way. If its Tiled class names a trigger, such as "spikes", a solid
/// hitbox takes that class as its kind and so becomes a sensor. A hitbox of any other class stays solid.
Hitbox onLayer(Hitbox hitbox, const LevelLayer &layer, LayerUse use)
{
    const NameHint layerHint = hintOfLayerName(layer.path.last());
    const bool isMarkedSolid = solidMark(hitbox.properties) == true;
    hitbox.properties = overlaid(layer.properties, hitbox.properties);
    if (layerHint == NameHint::OneWay)
        hitbox.properties = overlaid({{"one_way", true}}, hitbox.properties);
    // Drop the hitbox's own "static" property, because the whole level becomes a single physics body.
    hitbox.properties.remove("static");

    QString name = classOrRole(hitbox.properties);
    bool isTrigger = isTriggerOn(name, layer);
    if (name.isEmpty() && layerHint == NameHint::Trigger && use == LayerUse::Shapes)
        std::tie(name, isTrigger) = std::pair(layer.path.last(), true);
    const bool becomesSensor =
        Physics::of(hitbox.properties).isSensor.value_or(isTrigger && !isMarkedSolid && !isOneWay(hitbox));
    if (hitbox.kind == KindTable().solidKind() && becomesSensor && !name.isEmpty())
        hitbox.kind = hitbox.name = name;
    return hitbox;
}

} // namespace

QList<Hitbox> placedTileShapes(const LevelOutlines &outlines, size_t tile, const TileStance &stance)
{
    const TileShapes &shapes = outlines.tiles[tile];
    const LayerUse use = outlines.uses[stance.layer];
    const PropertyMap properties = overlaid(shapes.properties, stance.properties);
    if (use == LayerUse::Nothing || solidMark(properties) == false)
        return {};
    QList<Hitbox> own = !shapes.isFitted || use == LayerUse::Fitted ? shapes.hitboxes : QList<Hitbox>();
    const bool isWhole = use == LayerUse::Solid || (use == LayerUse::Shapes && solidMark(properties) == true);
    if (own.isEmpty() && isWhole && !shapes.isEmptied) {
        const QString kind = KindTable().solidKind();
        own.append({kind,
                    kind,
                    Box::of(IntRect::of(outlines.level->tiles[tile].inFile.art.size())),
                    {},
                    shapes.properties});
    }
    QList<Hitbox> placed;
    for (Hitbox hitbox : std::as_const(own)) {
        hitbox.properties = overlaid(hitbox.properties, stance.properties);
        if (solidMark(hitbox.properties) != false)
            placed += onLayer(hitbox, outlines.level->layers[stance.layer], use);
    }
    return placed;
}

QList<Hitbox> placedObjects(const LevelLayer &layer, LayerUse use)
{
    QList<Hitbox> placed;
    for (Hitbox object : layer.objects) {
        if (use == LayerUse::Nothing || !solidMark(object.properties).value_or(use != LayerUse::Shapes))
            continue;
        // An object of an unknown class, such as "crate", becomes solid ground and keeps the class as a
        // property.
        if (!KindTable().has(object.kind) && !isTriggerOn(object.kind, layer))
            object.properties[classProperty] = std::exchange(object.kind, KindTable().solidKind());
        placed += onLayer(object, layer, use);
    }
    return placed;
}

} // namespace hitlab
