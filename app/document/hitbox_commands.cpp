#include "app/document/hitbox_commands.h"

#include "core/base/text.h"
#include "core/geometry/polygon_ops.h"
#include "core/model/hitbox_edits.h"

namespace hitlab::edits {
namespace {

QList<Hitbox> &editHitboxes(Document::State &state)
{
    const Sprite sprite = *state.currentSprite();
    return state.project.editFrameOf(sprite).hitboxes;
}

Document::Change withHitbox(std::function<void(Document::State &, const Hitbox &)> change)
{
    return [change = std::move(change)](Document::State &state) {
        if (const Hitbox *hitbox = state.currentHitbox())
            change(state, Hitbox(*hitbox));
    };
}

} // namespace

void addHitbox(Document::State &state, const Shape &shape)
{
    if (!state.currentSprite() || !checkShape(shape))
        return;
    appendHitboxes(editHitboxes(state), state.kind, {shape});
    state.hitbox = static_cast<int>(editHitboxes(state).size()) - 1;
}

void setHitboxShape(Document::State &state, const Shape &shape)
{
    if (state.currentHitbox() && checkShape(shape))
        editHitboxes(state)[state.hitbox].shape = shape;
}

void renameHitbox(Document::State &state, const QString &name)
{
    if (!state.currentHitbox() || name.isEmpty())
        return;
    UniqueNames names;
    QList<Hitbox> &hitboxes = editHitboxes(state);
    for (int i = 0; i < hitboxes.size(); ++i) {
        if (i != state.hitbox)
            names.claim(hitboxes[i].name);
    }
    hitboxes[state.hitbox].name = names.claim(name);
}

void setKind(Document::State &state, const QString &kind)
{
    state.kind = kind;
    if (!state.currentHitbox() || state.currentHitbox()->kind == kind)
        return;
    Hitbox &hitbox = editHitboxes(state)[state.hitbox];
    // A name that was only ever its kind's follows the kind.
    const QString old = std::exchange(hitbox.kind, kind);
    if (hitbox.name == old
        || (hitbox.name.startsWith(old + '_') && hitbox.name.mid(old.size() + 1).toInt() > 0))
        renameHitbox(state, kind);
}

void deleteHitbox(Document::State &state)
{
    if (state.currentHitbox())
        editHitboxes(state).removeAt(state.hitbox);
    state.hitbox = -1;
}

void duplicateHitbox(Document::State &state)
{
    if (const Hitbox *hitbox = state.currentHitbox())
        addHitbox(state, mapped(hitbox->shape, Affine::translation({2, 2})));
}

Document::Change nudgeHitbox(Vec2 onScreen)
{
    return withHitbox([onScreen](Document::State &state, const Hitbox &hitbox) {
        const Vec2 direction = state.project.posed(*state.currentSprite())
                                   .toWorld()
                                   .inverted()
                                   .mapDirection(onScreen)
                                   .normalized();
        setHitboxShape(state,
                       mapped(hitbox.shape, Affine::translation(direction.rounded() * onScreen.length())));
    });
}

Document::Change mirrorHitbox(Mirror mirror)
{
    return withHitbox([mirror](Document::State &state, const Hitbox &hitbox) {
        const Vec2 about = mirror == Mirror::InPlace ? boundsOf(hitbox.shape).center()
                                                     : state.project.posed(*state.currentSprite()).pivot();
        const Affine flip = mirror == Mirror::OverPivot ? Affine::scaling(1, -1) : Affine::scaling(-1, 1);
        setHitboxShape(state, mapped(hitbox.shape, Affine::translation(-about).then(flip).then(
                                                       Affine::translation(about))));
    });
}

Document::Change growHitbox(double pixels)
{
    return withHitbox([pixels](Document::State &state, const Hitbox &hitbox) {
        const std::vector<Shape> parts = grown(hitbox.shape, pixels);
        if (parts.empty())
            return;
        setHitboxShape(state, parts.front());
        appendHitboxes(editHitboxes(state), hitbox.kind, {parts.begin() + 1, parts.end()});
    });
}

Document::Change copyHitboxesTo(CopyTarget target)
{
    return [target](Document::State &state) {
        if (!state.currentSprite())
            return;
        Sprite &sprite = state.project.editSprite(state.selection.last());
        const QList<Hitbox> copied =
            state.currentHitbox() ? QList{*state.currentHitbox()} : state.project.frameOf(sprite).hitboxes;
        Asset &asset = state.project.editAsset(sprite.asset);
        QList<int> frames =
            asset.animation(target == CopyTarget::AllFrames ? QString() : sprite.animation).frames;
        if (target == CopyTarget::NextFrame)
            frames = {frames[(frames.indexOf(sprite.frame) + 1) % frames.size()]};
        copyHitboxes(asset, sprite.frame, copied, frames);

        // Going along lets the next copy follow at once.
        if (target == CopyTarget::NextFrame) {
            sprite.frame = frames.first();
            const QList<Hitbox> &there = asset.frames[sprite.frame].hitboxes;
            if (state.hitbox >= 0 && !copied.isEmpty())
                state.hitbox = static_cast<int>(std::ranges::find(there, copied.first().name, &Hitbox::name)
                                                - there.begin());
        }
    };
}

} // namespace hitlab::edits
