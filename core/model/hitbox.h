#pragma once

#include "core/base/json_fields.h"
#include "core/geometry/shape.h"
#include "core/model/ids.h"
#include "core/model/kinds.h"

#include <QList>

namespace hitlab {

struct Hitbox {
    /// Unique in its frame.
    QString name;
    QString kind;
    /// In untrimmed frame pixels; it may reach outside them.
    Shape shape;
    /// The hitbox's track. 0 for a hitbox that does not come from an asset's work.
    TrackId track{};
    PropertyMap properties;
    /// Set where a level's object is an open line. `shape` is then a thin strip under that line.
    Ring line;

    /// True if both have the same name and collide alike. Their tracks are not compared.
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

/// True if the two are equal and have the same properties too.
inline bool isIdentical(const Hitbox &one, const Hitbox &other)
{
    return one == other && one.properties == other.properties;
}
std::vector<Shape> shapesOfKind(const QList<Hitbox> &hitboxes, const QString &kind);
/// True if the name is just the kind's name, with or without a number, and so was not chosen by the user.
bool isAutomaticName(const QString &name, const QString &kind);
/// Adds the shapes, named after their kind.
void appendHitboxes(QList<Hitbox> &hitboxes, const QString &kind, const std::vector<Shape> &shapes);
/// True if both shapes cover the same area, allowing for the rounding of numbers in a game's file.
bool isNearlySame(const Shape &one, const Shape &other);
Shape movedBy(const Shape &shape, Vec2 by);
/// The hitbox with its shape and its line transformed by `matrix`.
Hitbox mapped(Hitbox hitbox, const Affine &matrix);
/// Whether the shape has some size and is within the limits.
Status checkShape(const Shape &shape);

/// "box", "oriented-box", "circle", "capsule" or "polygon".
QString shapeTypeId(const Shape &shape);
/// A shape as JSON members, in the form that both `hitlab fit` and the project file use.
Json::Object shapeToJson(const Shape &shape);
Shape shapeFromJson(const JsonFields &fields);
Json pointToJson(Vec2 point);
Json ringToJson(const Ring &ring);
Vec2 pointFromJson(const JsonFields &fields);

} // namespace hitlab
