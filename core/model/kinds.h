#pragma once

#include "core/model/properties.h"

#include <QRgb>
#include <QStringList>

namespace hitlab {

/// What the hitboxes of a kind do in a game. Only Solid hitboxes block movement; the others just report
/// overlaps.
enum class Role { Solid, Sensor, Attack, Target };

/// Returns the text id of each Role, in enum order: "solid", "sensor", "attack" and "target".
const QStringList &roleIds();

struct HitboxKind {
    QString name;
    QRgb color = 0;
    /// The names of the kinds that this kind collides with.
    QStringList meets;
    Role role = Role::Sensor;
    /// True if the kind's hitboxes are meant to match the art's outline. Uncovered solid pixels and covered
    /// empty pixels then count as errors.
    bool followsArt = true;
    /// The default properties of the kind's hitboxes.
    PropertyMap properties;

    bool operator==(const HitboxKind &) const = default;
};

/// A project's hitbox kinds, and which of them meet (collide with each other). At least one kind is solid.
class KindTable
{
public:
    /// Creates the default hitbox kinds. "body" collides with "body" and "sensor", "hit" with "hurt", and
    /// "push" with "push".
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

    /// Adds a kind, unless it exists. The new kind collides with itself and gets an unused colour. If its
    /// name is that of a default kind, such as "hurt", it gets the same Role as that default kind.
    void add(const QString &name);
    /// Like add(), but for tiles such as spikes: the new kind's hitboxes detect the bodies that touch them.
    void addForTiles(const QString &name);
    /// Removes a kind, unless it is the only solid one.
    void remove(const QString &name);
    /// Replaces the kind that has the same name. If that is the table's only solid kind, it stays solid
    /// whatever `kind` says.
    void update(HitboxKind kind);
    void setMeeting(const QString &one, const QString &other, bool meeting);

private:
    const HitboxKind *find(const QString &name) const;

    QList<HitboxKind> m_kinds;
};

} // namespace hitlab
