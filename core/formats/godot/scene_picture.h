#pragma once

#include "core/formats/godot/scene.h"
#include "core/model/art.h"

namespace hitlab::godot {

struct ScenePicture {
    Art art;
    /// The root's origin, in the picture's pixels.
    Vec2 pivot;
};

/// Draws a scene's sprites into one picture. Moments that look alike get the same picture.
class ScenePainter
{
public:
    /// The scene outlives it.
    explicit ScenePainter(const Scene &scene);

    /// A blank pixel where nothing is visible. It fails past the limits on an image.
    Result<ScenePicture> pictureAt(const Moment &moment);

private:
    struct Layer {
        Texture texture;
        IntRect part;
        /// From the part's pixels to the root's space.
        Affine transform;
    };

    Layer layerAt(const Moment &moment, int sprite) const;
    static Result<ScenePicture> compose(const std::vector<Layer> &layers);

    const Scene &m_scene;
    /// The sprites that are the character, from back to front.
    std::vector<int> m_sprites;
    std::map<std::vector<double>, ScenePicture> m_pictures;
};

} // namespace hitlab::godot
