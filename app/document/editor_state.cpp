#include "app/document/editor_state.h"

namespace hitlab {

const Sprite *EditorState::currentSprite() const
{
    return selection.isEmpty() ? nullptr : project.findSprite(selection.last());
}

std::optional<Hitbox> EditorState::currentHitbox() const
{
    const Sprite *sprite = currentSprite();
    if (!sprite || keys.isEmpty())
        return std::nullopt;
    const Frame frame = frameOf(*sprite);
    for (auto key = keys.rbegin(); key != keys.rend(); ++key) {
        const auto found = std::ranges::find(frame.hitboxes, key->track, &Hitbox::track);
        if (key->frame == frame.id && found != frame.hitboxes.end())
            return *found;
    }
    return std::nullopt;
}

KeyRef EditorState::keyRef(TrackId track) const
{
    const Sprite &sprite = *currentSprite();
    return {sprite.asset, track, project.assetOf(sprite).frameId(frameIndexOf(sprite))};
}

void EditorState::tidySelection()
{
    selection.removeIf([&](SpriteId id) { return !project.findSprite(id); });
    const Sprite *sprite = currentSprite();
    keys.removeIf([&](const KeyRef &key) { return !sprite || key.asset != sprite->asset; });
    if (!keys.isEmpty() && std::ranges::count(std::as_const(keys), keyRef({}).frame, &KeyRef::frame) == 0) {
        for (const KeyRef &key : std::exchange(keys, {})) {
            if (!keys.contains(keyRef(key.track)))
                keys.append(keyRef(key.track));
        }
    }
    if (const std::optional<Hitbox> hitbox = currentHitbox())
        kind = hitbox->kind;
    if (!project.kinds.has(kind))
        kind = project.kinds.solidKind();
}

Changes Changes::between(const EditorState &before, const EditorState &after)
{
    const Project &old = before.project;
    const Project &now = after.project;
    Changes changes;
    Parts &parts = changes.parts;
    parts.setFlag(Part::Sprites, old.sprites != now.sprites);
    parts.setFlag(Part::Playheads, before.playheads != after.playheads);
    parts.setFlag(Part::Selection, before.selection != after.selection || before.keys != after.keys
                                       || before.kind != after.kind
                                       || before.chosenPivotScope != after.chosenPivotScope);
    parts.setFlag(Part::Kinds, old.kinds != now.kinds);
    parts.setFlag(Part::Options, old.options != now.options);
    parts.setFlag(Part::Exports, old.exports != now.exports);
    parts.setFlag(Part::Checks, old.checks != now.checks);
    if (old.assets.isSharedWith(now.assets))
        return changes;

    parts.setFlag(Part::Art, !std::ranges::equal(old.assets, now.assets, {}, &Asset::id, &Asset::id));
    for (const Asset &asset : now.assets) {
        const Asset *was = old.findAsset(asset.id);
        Parts own;
        own.setFlag(Part::Art,
                    !was || was->art != asset.art || was->name != asset.name || was->recipe != asset.recipe);
        own.setFlag(Part::Work, !was || was->work != asset.work);
        parts |= own;
        if (own)
            changes.assets.append(asset.id);
    }
    return changes;
}

} // namespace hitlab
