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
    /// Whether its hitboxes are meant to follow the art, so that wrong pixels count.
    bool followsArt = true;
    /// The defaults for its hitboxes.
    PropertyMap properties;

    bool operator==(const HitboxKind &) const = default;
};

/// The kinds of a project, and which of them meet. At least one is solid.
class KindTable
{
public:
    /// The usual kinds: body meets body and sensor, hit meets hurt, and push meets push.
    KindTable();
    /// Adds a solid kind if none of these is.
    explicit KindTable(QList<HitboxKind> kinds);

    bool operator==(const KindTable &) const = default;
    const QList<HitboxKind> &kinds() const { return m_kinds; }
    bool has(const QString &name) const { return find(name) != nullptr; }
    /// For a name that the table lacks, a white sensor that meets nothing.
    const HitboxKind &operator[](const QString &name) const;
    QRgb colorOf(const QString &name) const { return (*this)[name].color; }
    bool meet(const QString &one, const QString &other) const;
    /// The name of the first solid kind, which a fit makes unless told otherwise.
    const QString &solidKind() const;
    /// Whether the table would have no solid kind without this one.
    bool isOnlySolidKind(const QString &name) const;

    /// A new kind meets its own, gets a colour that is not taken, and takes the role of the usual kind of
    /// that name, if any. A kind that exists stays as it is.
    void add(const QString &name);
    /// The same for a class of tiles, such as spikes, which is there for the bodies that touch it.
    void addForTiles(const QString &name);
    /// The only solid kind stays.
    void remove(const QString &name);
    /// Replaces the kind of that name. The only solid kind keeps its role.
    void update(HitboxKind kind);
    void setMeeting(const QString &one, const QString &other, bool meeting);

private:
    const HitboxKind *find(const QString &name) const;

    QList<HitboxKind> m_kinds;
};

} // namespace hitlab
