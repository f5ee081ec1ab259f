#include "app/document/property_commands.h"

#include "app/document/key_commands.h"
#include "core/model/track_edits.h"

namespace hitlab::edits {

ScopedProperties propertiesAt(const Document::State &state, PropertyScope scope)
{
    const Asset &asset = state.project.assetOf(*state.currentSprite());
    const std::optional<Key> key = state.currentKey();
    const Track *selected = state.currentTrack();
    const Track track = selected ? *selected : Track{.kind = state.kind};
    // A point has no kind, and takes nothing from the asset.
    const PropertyMap fromFile =
        key ? asset.filePropertiesOf(state.frameIndexOf(*state.currentSprite()), *key) : PropertyMap();
    PropertyMap ofKey = key.value_or(Key{}).properties;
    ofKey.removeIf([&](PropertyMap::iterator one) { return fromFile.contains(one.key()); });
    const std::array levels{ofKey, track.properties,
                            track.kind.isEmpty() ? PropertyMap() : asset.work.properties,
                            state.project.kinds[track.kind].properties};
    const auto own = static_cast<size_t>(scope);
    ScopedProperties found{levels.at(own)};
    for (size_t level = 0; level < levels.size(); ++level) {
        if (level < own)
            found.overridden += levels.at(level).keys();
        else if (level > own)
            found.inherited = overlaid(levels.at(level), found.inherited);
    }
    if (scope == PropertyScope::Key)
        found.inherited = overlaid(overlaid(found.inherited, fromFile), track.properties);
    else if (scope == PropertyScope::Track)
        found.inherited = overlaid(found.inherited, fromFile);
    else
        found.overridden += fromFile.keys();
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
    return [scope, changed](Document::State &state) {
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
                putKey(selected.asset, selected.frame, changed(selected.key));
            });
            break;
        case PropertyScope::Track:
            for (const Track &track : std::as_const(tracks))
                asset.work.tracks.replace(changed(track));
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
