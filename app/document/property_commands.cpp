#include "app/document/property_commands.h"

#include "app/document/key_commands.h"
#include "core/edits/track_edits.h"

namespace hitlab::edits {

namespace {

void setInAnimation(Asset &asset, const QList<Track> &tracks, const QString &animation, const QString &name,
                    const std::optional<PropertyValue> &value)
{
    for (const Track &track : animation.isEmpty() ? QList<Track>() : tracks) {
        PropertyMap properties = track.animationProperties.value(animation);
        if (value)
            properties.insert(name, *value);
        else
            properties.remove(name);
        setAnimationProperties(asset, track.id, animation, properties);
    }
}

void setOnSubjects(Document::State &state, const QString &name, const std::optional<PropertyValue> &value)
{
    const auto set = [&](PropertyMap &properties, bool isWanted) {
        if (value && isWanted)
            properties.insert(name, *value);
        else
            properties.remove(name);
    };
    std::map<AssetId, QList<int>> framesByAsset;
    for (const FrameRef subject : state.subjects())
        framesByAsset[subject.asset].append(subject.frame);
    for (const auto &[id, frames] : framesByAsset) {
        Asset &asset = state.project.editAsset(id);
        const bool isWhole = frames.size() == asset.frameCount();
        if (isWhole)
            set(asset.work.properties, true);
        for (const int frame : frames)
            asset.work.editFrame(asset.frameId(frame),
                                 [&](FrameWork &work) { set(work.properties, !isWhole); });
    }
}

} // namespace

ScopedProperties propertiesAt(const Document::State &state, PropertyScope scope)
{
    const Asset &asset = state.project.assetOf(*state.currentSprite());
    const StepRef step = state.stepOf(*state.currentSprite());
    const QList<Key> keys = asset.keysOf(step);
    const auto ofKind = std::ranges::find(
        keys, state.kind, [&](const Key &key) { return asset.work.tracks.find(key.track)->kind; });
    const Track *track = state.currentTrack();
    std::optional<Key> key = state.currentKey();
    if (!key && track)
        key = track->kind.isEmpty() ? Key{track->id, Vec2{}} : Key{track->id};
    else if (!key && ofKind != keys.end())
        key = *ofKind;
    PropertyLayers layers = key ? asset.propertyLayers(step, *key, state.project.kinds)
                                : asset.propertyLayers(step.frame, state.project.kinds[state.kind]);
    if (scope == PropertyScope::Frame)
        layers[scope] = overlaid(std::exchange(layers[PropertyScope::Asset], {}), layers[scope]);

    ScopedProperties found{std::exchange(layers[scope], {}), layers.resolvedFrom(scope)};
    for (size_t narrower = 0; narrower < static_cast<size_t>(scope); ++narrower)
        found.overridden += layers.layers.at(narrower).keys();
    return found;
}

Document::Change setProperty(PropertyScope scope, const QString &name,
                             const std::optional<PropertyValue> &value)
{
    const auto changed = [name, value](auto owner) {
        if (value)
            owner.properties.insert(name, *value);
        else
            owner.properties.remove(name);
        return owner;
    };
    return [scope, changed, name, value](Document::State &state) {
        Project &project = state.project;
        if (!state.currentSprite())
            return;
        Asset &asset = project.editAsset(state.currentSprite()->asset);
        QList<Track> tracks;
        for (const TrackId id : state.selectedTracks()) {
            if (const Track *track = asset.work.tracks.find(id))
                tracks.append(*track);
        }
        switch (scope) {
        case PropertyScope::Key:
            forEachSelectedKey(state, [&](const SelectedKey &selected) {
                putKey(selected.asset, selected.step, changed(selected.key));
            });
            break;
        case PropertyScope::Animation:
            setInAnimation(asset, tracks, state.stepOf(*state.currentSprite()).id.animation, name, value);
            break;
        case PropertyScope::Track:
            for (const Track &track : std::as_const(tracks))
                asset.work.tracks.replace(changed(track));
            break;
        case PropertyScope::File:
            break;
        case PropertyScope::Frame:
            setOnSubjects(state, name, value);
            break;
        case PropertyScope::Asset:
            for (const SpriteId id : std::as_const(state.selection)) {
                Work &work = project.editAsset(project.findSprite(id)->asset).work;
                work = changed(work);
            }
            break;
        case PropertyScope::Kind:
            for (const Track &track : tracks.isEmpty() ? QList{Track{.kind = state.kind}} : tracks) {
                if (project.kinds.has(track.kind))
                    project.kinds.update(changed(project.kinds[track.kind]));
            }
        }
    };
}

} // namespace hitlab::edits
