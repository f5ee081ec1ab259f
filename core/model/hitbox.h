#pragma once

#include "core/base/json_fields.h"
#include "core/geometry/shape.h"
#include "core/model/ids.h"
#include "core/model/kinds.h"

#include <QList>

namespace hitlab {

struct Hitbox {
    /// The name is unique among the hitboxes of one frame.
    QString name;
    QString kind;
    /// The shape in pixels of the untrimmed frame. It may extend outside the frame.
    Shape shape;
    /// The id of the Track that links this hitbox across the asset's frames. 0 if the hitbox belongs to no
    /// track.
    TrackId track{};
    PropertyMap properties;
    /// The points of a level object that is an open polyline; otherwise empty. For such an object, `shape` is
    /// a thin strip under the line.
    Ring line;

    /// True if both hitboxes have the same name and collide in the same way. Their `track` members are not
    /// compared.
    bool operator==(const Hitbox &other) const
    {
        return name == other.name && kind == other.kind && shape == other.shape;
    }
};

/// A named place on a frame, such as a hand. It never collides.
struct NamedPoint {
    QString name;
    /// In untrimmed frame pixels.
    Vec2 position;
    PropertyMap properties;
    TrackId track{};

    bool operator==(const NamedPoint &) const = default;
};

/// True if the hitboxes are equal according to operator==, and also have the same properties.
inline bool isIdentical(const Hitbox &one, const Hitbox &other)
{
    return one == other && one.properties == other.properties;
}
std::vector<Shape> shapesOfKind(const QList<Hitbox> &hitboxes, const QString &kind);
/// True if the name is just the kind's name, with or without a number, and so was not chosen by the user.
bool isAutomaticName(const QString &name, const QString &kind);
/// Appends a hitbox of this kind for each shape. The hitboxes are named after the kind.
void appendHitboxes(QList<Hitbox> &hitboxes, const QString &kind, const std::vector<Shape> &shapes);
/// True if both shapes cover the same area, allowing for the rounding of numbers in a game's file.
bool isNearlySame(const Shape &one, const Shape &other);
Shape movedBy(const Shape &shape, Vec2 by);
/// The hitbox with its shape and its line transformed by `matrix`.
Hitbox mapped(Hitbox hitbox, const Affine &matrix);
/// Fails if the shape has no size, has a ring of fewer than three points, or extends past
/// limits::hitboxReach.
Status checkShape(const Shape &shape);

/// Returns the name of the shape's type: "box", "oriented-box", "circle", "capsule" or "polygon".
QString shapeTypeId(const Shape &shape);
/// A shape as JSON members, in the form that both `hitlab fit` and the project file use.
Json::Object shapeToJson(const Shape &shape);
Shape shapeFromJson(const JsonFields &fields);
Json pointToJson(Vec2 point);
Json ringToJson(const Ring &ring);
Vec2 pointFromJson(const JsonFields &fields);

} // namespace hitlab
