#pragma once

#include "core/export/flat_asset.h"
#include "core/formats/godot/godot_text.h"

#include <map>
#include <set>

namespace hitlab::exporters {

/// A scene node whose properties change from frame to frame.
struct FrameNode {
    QString name;
    QString type;
    /// The parent's path: empty for the root, and "." for the root's children.
    QString parent;
    /// The properties that no frame changes.
    GodotText::Properties fixed;
    /// The per-frame properties, by frame index. Every entry has the same property names.
    std::map<int, GodotText::Properties> frames;
    /// The property values that disable the node in frames that are not in `frames`.
    GodotText::Properties whenAbsent;

    /// Set only for a bridge node: an extra shape that is enabled briefly around a frame change, so that
    /// Godot does not report an ongoing overlap as ended. Lists the frame changes, as (from, to), that enable
    /// the bridge. A bridge has no `frames`.
    std::set<std::pair<int, int>> handovers;

    /// The node's properties in frame 0. If the node is disabled there, its shape comes from the first frame
    /// that uses it.
    GodotText::Properties initial() const;
};

/// Sets the node's Godot metadata. It consists of the entries in `own`, and a dictionary named "properties"
/// that holds the user's custom properties for the current frame. A custom property that has the same value
/// in all frames is also stored as a metadata entry under its own name, if Godot accepts that name.
void describeNode(FrameNode &node, const GodotText &text, GodotText::Properties own,
                  const std::map<int, PropertyMap> &properties);

/// Returns the animations to export. If the asset has only animations that Hitlab guessed, the list starts
/// with an extra animation that plays all frames.
QList<Animation> godotAnimations(const FlatAsset &asset);

struct PlayerSettings {
    bool autoplays = false;
    /// True to add, for each frame, an animation that shows only that frame.
    bool hasFrameAnimations = false;
};

/// Adds the AnimationPlayer, with godotAnimations() and RESET.
void addGodotPlayer(GodotText &text, const std::vector<FrameNode> &nodes, const FlatAsset &asset,
                    PlayerSettings settings);

} // namespace hitlab::exporters
