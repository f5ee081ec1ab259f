#include "app/document/hitbox_commands.h"

#include "core/geometry/polygon_ops.h"
#include "core/model/hitbox_edits.h"
#include "core/model/track_edits.h"

namespace hitlab::edits {
namespace {

/// A selected key that has a shape.
struct SelectedHitbox {
    Asset &asset;
    int frame;
    Key key;
    Track track;
};

void forEachSelected(Document::State &state, const std::function<void(const SelectedHitbox &)> &visit)
{
    for (const KeyRef &ref : QList(state.keys)) {
        Asset &asset = state.project.editAsset(ref.asset);
        const std::optional<int> frame = asset.art->indexOf(ref.frame);
        const std::optional<Key> key = frame ? findKey(asset, *frame, ref.track) : std::nullopt;
        if (key && key->shape())
            visit({asset, *frame, *key, *asset.work.tracks.find(ref.track)});
    }
}

void reshape(const SelectedHitbox &hitbox, const Shape &shape)
{
    putKey(hitbox.asset, hitbox.frame, {hitbox.key.track, shape, hitbox.key.properties});
}

void retitle(Document::State &state, const SelectedHitbox &hitbox, const QString &name, const QString &kind,
             Extent extent)
{
    if (extent == Extent::WholeTrack) {
        retitleTrack(hitbox.asset, hitbox.track.id, name, kind);
        return;
    }
    const KeyRef before{hitbox.asset.id, hitbox.track.id, hitbox.asset.frameId(hitbox.frame)};
    const TrackId track = retitleKey(hitbox.asset, hitbox.frame, before.track, name, kind);
    state.project.moveClaims(before.frame, before.track, track);
    std::ranges::replace(state.keys, before, KeyRef{before.asset, track, before.frame});
}

} // namespace

void addHitbox(Document::State &state, const Shape &shape)
{
    const Sprite *sprite = state.currentSprite();
    if (!sprite || !checkShape(shape))
        return;
    const int frame = state.frameIndexOf(*sprite);
    state.keys = {
        state.keyRef(hitlab::addHitbox(state.project.editAsset(sprite->asset), frame, state.kind, shape))};
}

void setHitboxShape(Document::State &state, const Shape &shape)
{
    const std::optional<Hitbox> current = state.currentHitbox();
    forEachSelected(state, [&](const SelectedHitbox &hitbox) {
        if (current && hitbox.track.id == current->track)
            reshape(hitbox, shape);
    });
}

Document::Change eachSelectedShape(std::function<Shape(const Shape &)> change)
{
    return [change = std::move(change)](Document::State &state) {
        forEachSelected(state,
                        [&](const SelectedHitbox &hitbox) { reshape(hitbox, change(*hitbox.key.shape())); });
    };
}

Document::Change renameHitbox(const QString &name, Extent extent)
{
    return [name, extent](Document::State &state) {
        const std::optional<Hitbox> current = state.currentHitbox();
        forEachSelected(state, [&](const SelectedHitbox &hitbox) {
            if (current && hitbox.track.id == current->track && !name.isEmpty())
                retitle(state, hitbox, name, hitbox.track.kind, extent);
        });
    };
}

Document::Change setKind(const QString &kind, Extent extent)
{
    return [kind, extent](Document::State &state) {
        state.kind = kind;
        forEachSelected(state, [&](const SelectedHitbox &hitbox) {
            // A name that was only ever its kind's follows the kind.
            const Track &track = hitbox.track;
            if (track.kind != kind)
                retitle(state, hitbox, isAutomaticName(track.name, track.kind) ? kind : track.name, kind,
                        extent);
        });
    };
}

void deleteHitboxes(Document::State &state)
{
    forEachSelected(
        state, [](const SelectedHitbox &hitbox) { removeKey(hitbox.asset, hitbox.frame, hitbox.track.id); });
}

void duplicateHitboxes(Document::State &state)
{
    QList<KeyRef> copies;
    forEachSelected(state, [&](const SelectedHitbox &hitbox) {
        if (const Shape shape = movedBy(*hitbox.key.shape(), {2, 2}); checkShape(shape))
            copies.append({hitbox.asset.id,
                           hitlab::addHitbox(hitbox.asset, hitbox.frame, hitbox.track.kind, shape),
                           hitbox.asset.frameId(hitbox.frame)});
    });
    if (!copies.isEmpty())
        state.keys = copies;
}

Document::Change nudgeHitboxes(Vec2 onScreen)
{
    return [onScreen](Document::State &state) {
        if (!state.currentSprite())
            return;
        const Vec2 direction =
            state.posed(*state.currentSprite()).toWorld().inverted().mapDirection(onScreen).normalized();
        eachSelectedShape([&](const Shape &shape) {
            return movedBy(shape, direction.rounded() * onScreen.length());
        })(state);
    };
}

Document::Change mirrorHitboxes(Mirror mirror)
{
    return [mirror](Document::State &state) {
        if (!state.currentSprite())
            return;
        const Vec2 pivot = state.posed(*state.currentSprite()).pivot();
        const Affine flip = mirror == Mirror::OverPivot ? Affine::scaling(1, -1) : Affine::scaling(-1, 1);
        eachSelectedShape([&](const Shape &shape) {
            const Vec2 about = mirror == Mirror::InPlace ? boundsOf(shape).center() : pivot;
            return mapped(shape, Affine::translation(-about).then(flip).then(Affine::translation(about)));
        })(state);
    };
}

Document::Change growHitboxes(double pixels)
{
    return [pixels](Document::State &state) {
        forEachSelected(state, [pixels](const SelectedHitbox &hitbox) {
            const std::vector<Shape> parts = grown(*hitbox.key.shape(), pixels);
            for (const Shape &part : parts) {
                if (&part == &parts.front())
                    reshape(hitbox, part);
                else if (checkShape(part))
                    hitlab::addHitbox(hitbox.asset, hitbox.frame, hitbox.track.kind, part);
            }
        });
    };
}

Document::Change copyHitboxesTo(CopyTarget target)
{
    return [target](Document::State &state) {
        if (!state.currentSprite())
            return;
        const Sprite sprite = *state.currentSprite();
        const int shown = state.frameIndexOf(sprite);
        QList<Key> copied = state.project.assetOf(sprite).keysOf(shown);
        if (state.currentHitbox())
            copied.removeIf([&](const Key &key) { return !state.keys.contains(state.keyRef(key.track)); });

        QList<int> frames = (target == CopyTarget::AllFrames ? state.project.assetOf(sprite).animation({})
                                                             : state.animationOf(sprite))
                                .frames;
        if (target == CopyTarget::NextFrame)
            frames = {frames[(frames.indexOf(shown) + 1) % frames.size()]};
        copyKeys(state.project.editAsset(sprite.asset), shown, copied, frames);
        // Going along lets the next copy follow at once.
        if (target == CopyTarget::NextFrame)
            state.showFrame(sprite.id, frames.first());
    };
}

} // namespace hitlab::edits
