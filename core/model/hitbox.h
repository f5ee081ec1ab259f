#pragma once

#include "core/base/json_fields.h"
#include "core/geometry/shape.h"

#include <QList>
#include <QRgb>

namespace hitlab {

struct Hitbox {
    /// Unique in its frame.
    QString name;
    QString kind;
    /// In untrimmed frame pixels; it may reach outside them.
    Shape shape;

    bool operator==(const Hitbox &) const = default;
};

/// The kind that a fit makes unless told otherwise.
inline const QString bodyKind = QStringLiteral("body");
inline const QString attackKind = QStringLiteral("hit");

/// Whether hitboxes of this kind are meant to follow the art, so that wrong pixels count. An attack or
/// a sensor goes where the game wants it.
inline bool standsForTheArt(const QString &kind)
{
    return kind != attackKind && kind != u"sensor";
}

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

struct HitboxKind {
    QString name;
    QRgb color = 0;
    /// The kinds whose hitboxes it collides with.
    QStringList meets;

    bool operator==(const HitboxKind &) const = default;
};

/// The kinds of a project, and which of them meet.
class KindTable
{
public:
    /// Body meets body and sensor, hit meets hurt, and push meets push.
    KindTable();
    explicit KindTable(QList<HitboxKind> kinds) : m_kinds(std::move(kinds)) {}

    bool operator==(const KindTable &) const = default;
    const QList<HitboxKind> &kinds() const { return m_kinds; }
    bool has(const QString &name) const { return find(name) != nullptr; }
    QRgb colorOf(const QString &name) const;
    bool meet(const QString &one, const QString &other) const;

    /// A new kind meets its own, and gets a colour that is not taken. One that exists stays as it is.
    void add(const QString &name);
    void remove(const QString &name);
    void setColor(const QString &name, QRgb color);
    void setMeeting(const QString &one, const QString &other, bool meeting);

private:
    const HitboxKind *find(const QString &name) const;

    QList<HitboxKind> m_kinds;
};

} // namespace hitlab
