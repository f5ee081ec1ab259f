#include "app/document/hitbox_commands.h"

#include "app/document/key_commands.h"
#include "app/document/vertex_commands.h"
#include "core/edits/key_runs.h"
#include "core/edits/track_edits.h"
#include "core/geometry/polygon_ops.h"
#include <set>

namespace hitlab::edits {
namespace {

void forEachSelectedHitbox(Document::State &state, const std::function<void(const SelectedKey &)> &visit)
{
    forEachSelectedKey(state, [&](const SelectedKey &selected) {
        if (selected.key.shape())
            visit(selected);
    });
}

/// Returns the name that the track should have once its kind is changed to `kind`. An automatic name is
/// replaced by the new kind's name. A name that the user chose is kept.
QString nameUnderKind(const Track &track, const QString &kind)
{
    return kind != track.kind && isAutomaticName(track.name, track.kind) ? kind : track.name;
}

Key reshaped(Key key, const Shape &shape)
{
    key.place = shape;
    return key;
}

void retitle(Document::State &state, const SelectedKey &hitbox, const QString &name, const QString &kind,
             Extent extent)
{
    if (extent == Extent::WholeTrack) {
        retitleTrack(hitbox.asset, hitbox.track.id, name, kind);
        return;
    }
    const KeyRef before{hitbox.asset.id, hitbox.track.id, hitbox.asset.frameId(hitbox.step.frame),
                        hitbox.step.id.repeat};
    const TrackId track = retitleKey(hitbox.asset, hitbox.step, before.track, name, kind);
    state.project.moveClaims(before.frame, before.track, track);
    std::ranges::replace(state.keys, before, KeyRef{before.asset, track, before.frame, before.repeat});
}

} // namespace

void addHitbox(Document::State &state, const Shape &shape)
{
    const Sprite *sprite = state.currentSprite();
    if (!sprite || !checkShape(shape))
        return;
    const StepRef step = state.stepOf(*sprite);
    state.keys = {
        state.keyRef(hitlab::addHitbox(state.project.editAsset(sprite->asset), step, state.kind, shape))};
}

void setHitboxShape(Document::State &state, const Shape &shape)
{
    const std::optional<Hitbox> current = state.currentHitbox();
    if (!current)
        return;
    const QList<KeyRef> all = std::exchange(state.keys, {state.keyRef(current->track)});
    eachSelectedKey([&](const Key &key) { return reshaped(key, shape); })(state);
    state.keys = all;
}

void reshapeTogether(Document::State &state, const Shape &shape)
{
    const std::optional<Hitbox> current = state.currentHitbox();
    if (!current)
        return;
    const OrientedBox from = placementOf(current->shape);
    const OrientedBox to = placementOf(shape);
    eachSelectedShape([&](const Shape &own) {
        OrientedBox placement = placementOf(own);
        const Vec2 size = placement.size + to.size - from.size;
        placement = {placement.center + to.center - from.center,
                     {std::max(size.x, std::min(placement.size.x, 1.0)),
                      std::max(size.y, std::min(placement.size.y, 1.0))},
                     placement.angle + to.angle - from.angle};
        return own == current->shape ? shape : placedIn(own, placement);
    })(state);
}

Document::Change eachSelectedShape(std::function<Shape(const Shape &)> change)
{
    return eachSelectedKey([change = std::move(change)](const Key &key) {
        return key.shape() ? reshaped(key, change(*key.shape())) : key;
    });
}

Document::Change renameHitbox(const QString &name, Extent extent)
{
    return [name, extent](Document::State &state) {
        const std::optional<Key> current = state.currentKey();
        forEachSelectedKey(state, [&](const SelectedKey &selected) {
            if (current && selected.track.id == current->track && !name.isEmpty()
                && name != selected.track.name)
                retitle(state, selected, name, selected.track.kind, extent);
        });
    };
}

Document::Change retitleSelectedTracks(const QString &name, const QString &kind)
{
    return [name, kind](Document::State &state) {
        const Track *current = state.currentTrack();
        if (!current)
            return;
        const TrackId named = name.isEmpty() ? TrackId{} : current->id;
        for (const TrackId id : state.selectedTracks()) {
            Asset &asset = state.project.editAsset(state.currentSprite()->asset);
            const Track *track = asset.work.tracks.find(id);
            if (!track)
                continue;
            const QString newKind = kind.isEmpty() || track->kind.isEmpty() ? track->kind : kind;
            retitleTrack(asset, id, id == named ? name : nameUnderKind(*track, newKind), newKind);
        }
    };
}

Document::Change setKind(const QString &kind, Extent extent)
{
    return [kind, extent](Document::State &state) {
        state.kind = kind;
        forEachSelectedHitbox(state, [&](const SelectedKey &hitbox) {
            if (hitbox.track.kind != kind)
                retitle(state, hitbox, nameUnderKind(hitbox.track, kind), kind, extent);
        });
    };
}

void deleteHitboxes(Document::State &state)
{
    forEachSelectedKey(state, [](const SelectedKey &selected) {
        dropKey(selected.asset, selected.step, selected.track.id);
    });
    if (!state.keys.isEmpty())
        removeUnusedTracks(state.project.editAsset(state.keys.first().asset));
}

void clearPickedFrames(Document::State &state)
{
    std::set<AssetId> assets;
    for (const FrameRef picked : state.subjects()) {
        Asset &asset = state.project.editAsset(picked.asset);
        for (const Key &key : asset.keysOf(picked.frame)) {
            if (asset.work.tracks.find(key.track)->kind == state.kind)
                dropKey(asset, picked.frame, key.track);
        }
        assets.insert(picked.asset);
    }
    for (const AssetId id : assets)
        removeUnusedTracks(state.project.editAsset(id));
}

void duplicateHitboxes(Document::State &state)
{
    QList<KeyRef> copies;
    forEachSelectedHitbox(state, [&](const SelectedKey &hitbox) {
        if (const Shape shape = movedBy(*hitbox.key.shape(), {2, 2}); checkShape(shape))
            copies.append({hitbox.asset.id,
                           hitlab::addHitbox(hitbox.asset, hitbox.step, hitbox.track.kind, shape),
                           hitbox.asset.frameId(hitbox.step.frame), hitbox.step.id.repeat});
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
        const Vec2 by = direction.rounded() * onScreen.length();
        (state.vertices ? placeVertices([by](Vec2 point) { return point + by; }) : moveKeys(by))(state);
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
        forEachSelectedHitbox(state, [pixels](const SelectedKey &hitbox) {
            const std::vector<Shape> parts = grown(*hitbox.key.shape(), pixels);
            for (const Shape &part : parts) {
                if (&part == &parts.front())
                    putKey(hitbox.asset, hitbox.step, {hitbox.key.track, part, hitbox.key.properties});
                else if (checkShape(part))
                    hitlab::addHitbox(hitbox.asset, hitbox.step, hitbox.track.kind, part);
            }
        });
    };
}

namespace {

/// True if the two frames are of different animations of a game's file, unless that file gives the track's
/// hitbox the same shape on both. A game often uses one name for the boxes of all its attacks.
bool isAnotherMovesBox(const Asset &asset, TrackId track, int one, int other)
{
    if (!asset.art->saysWhatCollides || asset.art->tags[one] == asset.art->tags[other])
        return false;
    const auto shapeOn = [&](int index) -> std::optional<Shape> {
        const Frame &frame = asset.art->frames[index];
        const auto found =
            std::ranges::find(frame.hitboxes, asset.work.tracks.find(track)->name, &Hitbox::name);
        if (found == frame.hitboxes.end())
            return std::nullopt;
        return mapped(found->shape, Affine::translation(-frame.givenPivot.value_or(Vec2{})));
    };
    const std::optional<Shape> first = shapeOn(one);
    const std::optional<Shape> second = shapeOn(other);
    return !first || !second || !isNearlySame(*first, *second);
}

} // namespace

Document::Change copyHitboxesTo(CopyTarget target)
{
    return [target](Document::State &state) {
        if (!state.currentSprite())
            return;
        const Sprite sprite = *state.currentSprite();
        const StepRef shown = state.stepOf(sprite);
        QList<Key> copied = state.project.assetOf(sprite).keysOf(shown);
        if (state.currentKey())
            copied.removeIf([&](const Key &key) { return !state.keys.contains(state.keyRef(key.track)); });

        if (target == CopyTarget::WhereOn) {
            Asset &asset = state.project.editAsset(sprite.asset);
            for (const Key &key : std::as_const(copied)) {
                QList<StepRef> steps = stepsWithKey(asset, key.track);
                steps.removeIf([&](const StepRef &step) {
                    return isAnotherMovesBox(asset, key.track, step.frame, shown.frame);
                });
                copyKeys(asset, shown, {key}, steps);
            }
            return;
        }
        QList<StepRef> steps = (target == CopyTarget::AllFrames ? state.project.assetOf(sprite).animation({})
                                                                : state.animationOf(sprite))
                                   .stepRefs();
        if (target == CopyTarget::NextFrame)
            steps = {steps[(steps.indexOf(shown) + 1) % steps.size()]};
        copyKeys(state.project.editAsset(sprite.asset), shown, copied, steps);
        // Step to the next frame too, so that the command can be repeated at once.
        if (target == CopyTarget::NextFrame)
            state.showStep(sprite.id, steps.first());
    };
}

} // namespace hitlab::edits
