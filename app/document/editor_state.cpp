#include "app/document/editor_state.h"

#include "core/edits/track_edits.h"
#include "core/export/exporter.h"
#include "core/model/seen_pixels.h"

namespace hitlab {

namespace {

/// Chooses the sprite that the Animate workspace edits (its character). The first choice is the current
/// sprite and the second is the previous character, but neither is taken if it serves as an opponent. Failing
/// both, any sprite may be chosen: preferably not an opponent, and preferably one with several frames.
const Sprite *characterOf(const EditorState &state)
{
    const Project &project = state.project;
    for (const Sprite *sprite : {state.currentSprite(), project.findSprite(state.view.character)}) {
        if (sprite && !project.isOpponent(*sprite))
            return sprite;
    }
    const auto rank = [&](const Sprite &sprite) {
        return std::pair(!project.isOpponent(sprite), project.assetOf(sprite).frameCount() > 1);
    };
    return project.sprites.isEmpty() ? nullptr : &*std::ranges::max_element(project.sprites, {}, rank);
}

} // namespace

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
        if (*key == keyRef(key->track) && found != frame.hitboxes.end())
            return *found;
    }
    return std::nullopt;
}

std::optional<Key> EditorState::currentKey() const
{
    const Sprite *sprite = currentSprite();
    for (auto ref = keys.rbegin(); sprite && ref != keys.rend(); ++ref) {
        if (*ref != keyRef(ref->track))
            continue;
        if (std::optional<Key> key = findKey(project.assetOf(*sprite), stepOf(*sprite), ref->track))
            return key;
    }
    return std::nullopt;
}

const Track *EditorState::currentTrack() const
{
    if (keys.isEmpty() || !currentSprite())
        return nullptr;
    return project.assetOf(*currentSprite())
        .work.tracks.find(currentKey().value_or(Key{keys.last().track}).track);
}

QList<TrackId> EditorState::selectedTracks() const
{
    QList<TrackId> tracks;
    for (const KeyRef &key : keys) {
        tracks.removeOne(key.track);
        tracks.append(key.track);
    }
    return tracks;
}

QList<int> EditorState::selectedEntries() const
{
    return entries.isEmpty() ? QList{entryOf(*currentSprite())} : entries;
}

QList<StepRef> EditorState::selectedSteps() const
{
    const QList<StepRef> all = animationOf(*currentSprite()).stepRefs();
    QList<StepRef> steps;
    for (const int entry : selectedEntries())
        steps.append(all[entry]);
    return steps;
}

std::optional<StepRef> EditorState::stepOfKey(const KeyRef &key) const
{
    const std::optional<int> frame = project.findAsset(key.asset)->art->indexOf(key.frame);
    if (!frame)
        return std::nullopt;
    const QString animation = currentSprite() ? stepOf(*currentSprite()).id.animation : QString();
    return StepRef(*frame, {animation, animation.isEmpty() ? 0 : key.repeat});
}

bool EditorState::isEditable(TrackId track) const
{
    // Track id 0 marks shapes that belong to no track, such as the outlines merged from a level's tiles.
    // Those cannot be edited.
    if (track == TrackId{})
        return false;
    return !view.rules.editsTracks
           || !(view.hiddenTracks.contains(track) || view.lockedTracks.contains(track));
}

QList<FrameRef> EditorState::subjects() const
{
    QList<FrameRef> frames;
    for (const KeyRef &one : picked)
        frames.append({one.asset, *project.findAsset(one.asset)->art->indexOf(one.frame)});
    for (const SpriteId id : picked.isEmpty() ? selection : QList<SpriteId>()) {
        const Sprite &sprite = *project.findSprite(id);
        if (const FrameRef shown{sprite.asset, frameIndexOf(sprite)}; !frames.contains(shown))
            frames.append(shown);
    }
    return frames;
}

std::shared_ptr<const Silhouette> EditorState::scoredPixels(const QString &ofKind) const
{
    return hitlab::scoredPixels(project.assetOf(*currentSprite()), stepOf(*currentSprite()), ofKind);
}

double EditorState::pixelsPerMeter() const
{
    const ExportOption scale = scaleOption(32);
    const auto target = std::ranges::find_if(
        project.exports, [&](const ExportTarget &one) { return one.options.contains(scale.key); });
    return view.pixelsPerMeter.value_or(target == project.exports.end() ? scale.defaultValue
                                                                        : target->options[scale.key]);
}

EditorState EditorState::onStage() const
{
    EditorState staged = *this;
    if (const Sprite *character = stagedCharacter()) {
        const Sprite *opponent = project.findOpponent(*character);
        // Put the character first, so that it becomes sprite A of the pair.
        staged.project.sprites = {*character};
        if (opponent)
            staged.project.sprites.append(*opponent);
    }
    return staged;
}

KeyRef EditorState::keyRef(TrackId track) const
{
    const Sprite &sprite = *currentSprite();
    const StepRef shown = stepOf(sprite);
    return {sprite.asset, track, project.assetOf(sprite).frameId(shown.frame), shown.id.repeat};
}

namespace {

void tidyVertices(EditorState &state, const std::optional<Hitbox> &hitbox)
{
    const auto *polygon = hitbox ? std::get_if<Polygon>(&hitbox->shape) : nullptr;
    if (!state.vertices || !polygon || state.vertices->polygon != state.keyRef(hitbox->track)) {
        state.vertices.reset();
        return;
    }
    state.vertices->vertices.removeIf([polygon](VertexRef vertex) {
        return vertex.ring >= polygon->ringCount() || vertex.index >= polygon->ring(vertex.ring).size();
    });
}

} // namespace

void EditorState::tidySelection()
{
    selection.removeIf([&](SpriteId id) { return !project.findSprite(id); });
    if (const Sprite *character = view.rules.stagesOneCharacter ? characterOf(*this) : nullptr) {
        view.character = character->id;
        selection = {view.character};
    }
    picked.removeIf([&](const KeyRef &one) {
        const Asset *asset = project.findAsset(one.asset);
        return !view.rules.picksFrames || !asset || !asset->art->indexOf(one.frame);
    });
    const Sprite *sprite = currentSprite();
    keys.removeIf(
        [&](const KeyRef &key) { return !sprite || key.asset != sprite->asset || !isEditable(key.track); });
    if (!entries.isEmpty()
        && (!sprite || !entries.contains(entryOf(*sprite))
            || entries.last() >= animationOf(*sprite).steps.size()))
        entries.clear();
    if (!keys.isEmpty() && std::ranges::none_of(std::as_const(keys), [shown = keyRef({})](const KeyRef &key) {
            return key.frame == shown.frame && key.repeat == shown.repeat;
        })) {
        for (const KeyRef &key : std::exchange(keys, {})) {
            if (!keys.contains(keyRef(key.track)))
                keys.append(keyRef(key.track));
        }
    }
    const std::optional<Hitbox> hitbox = currentHitbox();
    if (hitbox)
        kind = hitbox->kind;
    tidyVertices(*this, hitbox);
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
                                       || before.entries != after.entries || before.picked != after.picked
                                       || before.kind != after.kind || before.vertices != after.vertices
                                       || before.chosenPivotScope != after.chosenPivotScope);
    parts.setFlag(Part::View, before.view != after.view);
    parts.setFlag(Part::Rate, old.ticksPerSecond != now.ticksPerSecond);
    parts.setFlag(Part::Kinds, old.kinds != now.kinds);
    parts.setFlag(Part::Options, old.options != now.options || old.engine != now.engine);
    parts.setFlag(Part::Exports, old.exports != now.exports);
    parts.setFlag(Part::Code, old.ownCode != now.ownCode);
    parts.setFlag(Part::Checks, old.intendedFindings != now.intendedFindings || old.checks != now.checks);
    if (old.assets.isSharedWith(now.assets))
        return changes;

    parts.setFlag(Part::Art, !std::ranges::equal(old.assets, now.assets, {}, &Asset::id, &Asset::id));
    for (const Asset &asset : now.assets) {
        const Asset *was = old.findAsset(asset.id);
        Parts own;
        own.setFlag(Part::Art,
                    !was || was->art != asset.art || was->name != asset.name || was->recipe != asset.recipe);
        own.setFlag(Part::Work,
                    !was || was->work != asset.work || was->outlines.value != asset.outlines.value);
        parts |= own;
        if (own)
            changes.assets.append(asset.id);
    }
    return changes;
}

} // namespace hitlab
