#pragma once

#include "core/formats/godot/game_files.h"

namespace hitlab::godot {

struct Node {
    QString name;
    QString type;
    /// The node's path from the root. The root's own path is ".".
    QString path;
    /// The parent's index, or -1 for the root. A parent comes before its children.
    int parent = -1;
    /// The index of the root of the instanced scene that the node belongs to, or 0.
    int sceneRoot = 0;
    /// The node's properties. A scene's value overrides those of the scenes that it inherits or instances.
    QHash<QString, const Value *> properties;
    /// The node's section in the opened scene's file, if it has one.
    const Section *section = nullptr;
    /// True if the opened scene defines the node, rather than inheriting or instancing it.
    bool isOwn = false;
    /// False for user interface nodes, and any others that do not move with the scene's root.
    bool isInWorld = true;

    bool isSprite() const { return isAnimatedSprite() || type == u"Sprite2D" || type == u"Sprite"; }
    bool isAnimatedSprite() const { return type == u"AnimatedSprite2D" || type == u"AnimatedSprite"; }
    bool isArea() const { return type == u"Area2D"; }
    bool isBody() const { return type.endsWith(u"Body2D") || type == u"PhysicalBone2D"; }
    bool isPolygon() const { return type == u"CollisionPolygon2D"; }
    bool isShape() const { return isPolygon() || type == u"CollisionShape2D"; }
};

/// A scene's nodes, with those of the scenes that it inherits and instances.
struct SceneTree {
    std::vector<Node> nodes;
    QHash<QString, int> indexOfPath;

    /// Returns the node that `nodePath` leads to from the node `from`, or -1.
    int find(int from, const QString &nodePath) const;
    /// The NodePath from one node to another.
    QString pathBetween(int from, int to) const;

    /// Builds the tree. Fails if the scene includes itself or exceeds the limits.
    static Result<SceneTree> of(const Document &scene, GameFiles &files);
};

} // namespace hitlab::godot
