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

    /// For a shape that takes turns with other nodes: all the frames that have its hitbox.
    std::set<int> hitboxFrames;

    /// As in frame 0. A node that is off there has the form of its first use.
    GodotText::Properties initial() const;
};

/// Gives the node its metadata: `own`, all the user's properties as the dictionary `properties`, which
/// follows the frame, and each that is the same in all frames under its own name, if Godot takes that name.
void describeNode(FrameNode &node, const GodotText &text, GodotText::Properties own,
                  const std::map<int, PropertyMap> &properties);

/// Adds the AnimationPlayer, with the asset's animations, one for each frame that shows it alone, and RESET.
void addGodotPlayer(GodotText &text, const std::vector<FrameNode> &nodes, const FlatAsset &asset,
                    bool autoplays);

} // namespace hitlab::exporters
