#pragma once

#include "core/formats/godot/scene_tree.h"
#include "core/formats/godot/value_track.h"
#include "core/geometry/affine.h"

namespace hitlab::godot {

/// One animation of a SpriteFrames.
struct SpriteAnimation {
    QString name;
    std::vector<const Value *> textures;
    /// The time at which each frame ends, in seconds.
    std::vector<double> ends;
    bool loops = true;
};

/// A key that starts an AnimatedSprite2D's animation, by setting `animation` or by calling `play`.
struct SpriteStart {
    int sprite = 0;
    double time = 0;
    QString animation;
    /// The sprite's seconds in one of the clip's. A sprite does not follow the speed of the player.
    double speed = 1;
    bool isCall = false;
};

/// An animation of the scene. It comes from an AnimationPlayer, from an AnimatedSprite2D, or from both if
/// each has an animation of the same name.
struct Clip {
    QString name;
    double length = 0;
    /// 0 for no loop, 1 for a loop and 2 for a ping-pong.
    int loopMode = 0;
    /// The Animation resource. Null if the clip is only an AnimatedSprite2D's animation.
    const Section *animation = nullptr;
    int player = -1;
    /// The name of the AnimationPlayer property that holds this animation or its library.
    QString playerProperty;
    /// Only the tracks that can change a picture or a shape.
    std::vector<ValueTrack> tracks;
    /// The name of the animation that the scene's animated sprites play during this clip, if any.
    QString spriteAnimation;
    /// In order of time.
    std::vector<SpriteStart> spriteStarts;
    /// How many of the clip's seconds its player plays in one of the game's. Times in a clip are in its own
    /// seconds.
    double speed = 1;
};

/// A Godot scene with its animations. No script is run.
struct Scene {
    GameFiles *files = nullptr;
    const Document *document = nullptr;
    SceneTree tree;
    /// A scene without animations has one clip without a name.
    std::vector<Clip> clips;
    /// The players' RESET animations. Their values apply wherever a clip does not set the property.
    std::vector<Clip> resets;
    /// The animations of each of the character's AnimatedSprite2D nodes, by node index.
    std::map<int, std::vector<SpriteAnimation>> spriteAnimations;
    /// The signal connections in the opened file, by the path of the node that emits the signal.
    QMultiHash<QString, const Section *> connections;

    const Node &node(int index) const { return tree.nodes[index]; }
    int nodeCount() const { return static_cast<int>(tree.nodes.size()); }
    /// The text of the node's own script. Empty if it has none.
    QString scriptOf(const Node &node) const;
    /// Returns the node that an AnimationPlayer's track paths are relative to, or -1.
    int rootOfPlayer(int player) const;
    /// True if the AnimationPlayer plays this animation when the scene starts.
    bool autoplays(int player, const QString &clipName) const;
    /// Returns the sprite's animation with this name, or null if there is none.
    const SpriteAnimation *spriteAnimation(int sprite, const QString &name) const;
    /// The times in seconds, ascending from 0, at which the clip may change anything.
    std::vector<double> momentsOf(const Clip &clip) const;

    static Result<Scene> of(const Document &document, GameFiles &files);
};

/// The values of a scene's node properties at one point in time during a clip (an animation).
class Moment
{
public:
    /// `scene` must outlive this object.
    Moment(const Scene &scene, const Clip &clip, double time);

    const Scene &scene() const { return *m_scene; }
    /// The value of a node's property, or of its shape's, as in "shape:size". Null if it has Godot's default
    /// value.
    const Value &value(int node, const QString &property) const;
    /// Maps the node's coordinates to its parent's.
    Affine localTransform(int node) const;
    /// Maps the node's coordinates to the space in which the root's origin is (0, 0).
    Affine transform(int node) const;
    bool isVisible(int node) const;

private:
    /// Identifies an animated property by three things: the node or shape resource that has it, the index of
    /// the instanced scene's root if each instance has its own copy of that resource (otherwise 0), and the
    /// property's name.
    using Target = std::tuple<const void *, int, QString>;

    Target targetOf(int node, const QString &property) const;
    void apply(const ValueTrack &track, double time);
    void playSprites(const Clip &clip, double time);

    const Scene *m_scene;
    std::map<Target, Value> m_changes;
};

} // namespace hitlab::godot
