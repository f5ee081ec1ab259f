#pragma once

#include "core/model/properties.h"

#include <QRgb>
#include <QStringList>

namespace hitlab {

/// What the hitboxes of a kind do in a game. Only a solid one blocks; the others report overlaps.
enum class Role { Solid, Sensor, Attack, Target };

/// "solid", "sensor", "attack" and "target", in the order of Role.
const QStringList &roleIds();

struct HitboxKind {
    QString name;
    QRgb color = 0;
    /// The names of the kinds whose hitboxes it collides with.
    QStringList meets;
    Role role = Role::Sensor;
    /// True if the kind's hitboxes are meant to match the art's outline, so that missed and extra pixels
    /// count as errors.
    bool followsArt = true;
    /// The default properties of the kind's hitboxes.
    PropertyMap properties;

    bool operator==(const HitboxKind &) const = default;
};

/// A project's hitbox kinds, and which of them meet (collide with each other). At least one kind is solid.
class KindTable
{
public:
    /// The usual kinds: body meets body and sensor, hit meets hurt, and push meets push.
    KindTable();
    /// Adds a solid kind if `kinds` has none.
    explicit KindTable(QList<HitboxKind> kinds);

    bool operator==(const KindTable &) const = default;
    const QList<HitboxKind> &kinds() const { return m_kinds; }
    bool has(const QString &name) const { return find(name) != nullptr; }
    /// The kind with this name. An unknown name gives a white sensor that meets nothing.
    const HitboxKind &operator[](const QString &name) const;
    QRgb colorOf(const QString &name) const { return (*this)[name].color; }
    bool meet(const QString &one, const QString &other) const;
    /// The name of the first solid kind, which a fit makes unless told otherwise.
    const QString &solidKind() const;
    /// Whether the table would have no solid kind without this one.
    bool isOnlySolidKind(const QString &name) const;

    /// Adds a kind, unless it exists. The new kind collides with itself and gets an unused colour. If a
    /// default kind has the same name, the new kind takes its role.
    void add(const QString &name);
    /// Like add(), for a class of tiles such as spikes, whose purpose is to detect the bodies that touch it.
    void addForTiles(const QString &name);
    /// Removes a kind, unless it is the only solid one.
    void remove(const QString &name);
    /// Replaces the kind of that name. The only solid kind keeps its role.
    void update(HitboxKind kind);
    void setMeeting(const QString &one, const QString &other, bool meeting);

private:
    const HitboxKind *find(const QString &name) const;

    QList<HitboxKind> m_kinds;
};

} // namespace hitlab
