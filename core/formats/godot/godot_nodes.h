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

    /// Only for a bridge, a shape that keeps contacts alive while the frame changes: the pairs of frames
    /// between which it is enabled. A bridge has no `frames`.
    std::set<std::pair<int, int>> handovers;

    /// The node's properties in frame 0. If the node is disabled there, its shape comes from the first frame
    /// that uses it.
    GodotText::Properties initial() const;
};

/// Sets the node's metadata: the entries in `own`; a per-frame dictionary "properties" with all the user's
/// properties; and a separate entry for each user property that is the same in all frames and has a name that
/// Godot accepts.
void describeNode(FrameNode &node, const GodotText &text, GodotText::Properties own,
                  const std::map<int, PropertyMap> &properties);

/// The asset's animations. If all of them are guessed, an animation of all frames comes first.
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
