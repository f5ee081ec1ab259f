#pragma once

#include "core/base/json_fields.h"
#include "core/geometry/shape.h"
#include "core/model/kinds.h"

#include <QList>

namespace hitlab {

struct Hitbox {
    /// Unique in its frame.
    QString name;
    QString kind;
    /// In untrimmed frame pixels; it may reach outside them.
    Shape shape;

    bool operator==(const Hitbox &) const = default;
};

std::vector<Shape> shapesOfKind(const QList<Hitbox> &hitboxes, const QString &kind);
/// Adds the shapes, named after their kind.
void appendHitboxes(QList<Hitbox> &hitboxes, const QString &kind, const std::vector<Shape> &shapes);
/// Whether the shape has some size and is within the limits.
Status checkShape(const Shape &shape);

/// "box", "oriented-box", "circle", "capsule" or "polygon".
QString shapeTypeId(const Shape &shape);
/// The members that `hitlab fit` and the project file share.
Json::Object shapeToJson(const Shape &shape);
Shape shapeFromJson(const JsonFields &fields);
Json pointToJson(Vec2 point);
Vec2 pointFromJson(const JsonFields &fields);

} // namespace hitlab
