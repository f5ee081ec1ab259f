#pragma once

#include "core/formats/godot/scene.h"
#include "core/model/art.h"

namespace hitlab::godot {

struct ScenePicture {
    Art art;
    /// The root's origin, in the picture's pixels.
    Vec2 pivot;
};

/// The sprite nodes that make up the character, from back to front.
std::vector<int> characterSpritesOf(const Scene &scene);

/// Draws all of a scene's sprite nodes into one picture. Points in time at which the sprites look the same
/// share one cached picture.
class ScenePainter
{
public:
    /// `scene` must outlive this object.
    explicit ScenePainter(const Scene &scene) : m_scene(scene), m_sprites(characterSpritesOf(scene)) {}

    /// The scene's picture at this moment, or one blank pixel if nothing is visible. Fails if it exceeds the
    /// image limits.
    Result<ScenePicture> pictureAt(const Moment &moment);

private:
    struct Layer {
        Texture texture;
        IntRect part;
        /// Maps the part's pixels to the root node's coordinates.
        Affine transform;
    };

    Layer layerAt(const Moment &moment, int sprite) const;
    static Result<ScenePicture> compose(const std::vector<Layer> &layers);

    const Scene &m_scene;
    std::vector<int> m_sprites;
    std::map<std::vector<double>, ScenePicture> m_pictures;
};

} // namespace hitlab::godot
