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
    /// The names of the kinds that this kind collides with.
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
    /// Creates the default kinds: body collides with body and sensor, hit with hurt, and push with push.
    KindTable();
    /// Adds a solid kind if `kinds` has none.
    explicit KindTable(QList<HitboxKind> kinds);

    bool operator==(const KindTable &) const = default;
    const QList<HitboxKind> &kinds() const { return m_kinds; }
    bool has(const QString &name) const { return find(name) != nullptr; }
    /// Returns the kind with this name. For an unknown name, returns a white sensor kind that collides with
    /// nothing.
    const HitboxKind &operator[](const QString &name) const;
    QRgb colorOf(const QString &name) const { return (*this)[name].color; }
    bool meet(const QString &one, const QString &other) const;
    /// The name of the first solid kind. Auto-fit creates hitboxes of this kind by default.
    const QString &solidKind() const;
    /// True if the kind with this name is the table's only solid kind.
    bool isOnlySolidKind(const QString &name) const;

    /// Adds a kind, unless it exists. The new kind collides with itself and gets an unused colour. If a
    /// default kind has the same name, the new kind takes its role.
    void add(const QString &name);
    /// Like add(), for a class of tiles such as spikes, whose purpose is to detect the bodies that touch it.
    void addForTiles(const QString &name);
    /// Removes a kind, unless it is the only solid one.
    void remove(const QString &name);
    /// Replaces the kind that has the same name. If that is the only solid kind, its role stays solid.
    void update(HitboxKind kind);
    void setMeeting(const QString &one, const QString &other, bool meeting);

private:
    const HitboxKind *find(const QString &name) const;

    QList<HitboxKind> m_kinds;
};

} // namespace hitlab
