#pragma once

#include "core/export/flat_asset.h"
#include "core/formats/godot/godot_text.h"

#include <map>
#include <set>

namespace hitlab::exporters {

/// A node whose properties follow the frame.
struct FrameNode {
    QString name;
    QString type;
    /// Empty for the root, and "." for its children.
    QString parent;
    /// The properties that no frame changes.
    GodotText::Properties fixed;
    /// Each frame that has the node gives it the same keys.
    std::map<int, GodotText::Properties> frames;
    /// What switches it off in the other frames.
    GodotText::Properties whenAbsent;

    /// For a bridge, which has no frames: the pairs of frames around whose change it is on.
    std::set<std::pair<int, int>> handovers;

    /// As in frame 0. A node that is off there has the form of its first use.
    GodotText::Properties initial() const;
};

/// Gives the node its metadata: `own`, all the user's properties as the dictionary `properties`, which
/// follows the frame, and each that is the same in all frames under its own name, if Godot takes that name.
void describeNode(FrameNode &node, const GodotText &text, GodotText::Properties own,
                  const std::map<int, PropertyMap> &properties);

/// The asset's animations, after one of all frames if it declares none.
QList<Animation> godotAnimations(const FlatAsset &asset);

struct PlayerSettings {
    bool autoplays = false;
    /// Whether each frame gets an animation that shows it alone.
    bool hasFrameAnimations = false;
};

/// Adds the AnimationPlayer, with godotAnimations() and RESET.
void addGodotPlayer(GodotText &text, const std::vector<FrameNode> &nodes, const FlatAsset &asset,
                    PlayerSettings settings);

} // namespace hitlab::exporters
