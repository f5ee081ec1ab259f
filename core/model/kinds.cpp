#include "core/model/kinds.h"

#include "core/base/text.h"

#include <QColor>

namespace hitlab {

const QStringList &roleIds()
{
    static const QStringList ids{"solid", "sensor", "attack", "target"};
    return ids;
}

KindTable::KindTable()
{
    static const QList<HitboxKind> usual{{"body", 0xFF2EE6A8, {"body", "sensor"}, Role::Solid},
                                         {"hit", 0xFFFF5A3C, {"hurt"}, Role::Attack, false},
                                         {"hurt", 0xFF9BE33B, {"hit"}, Role::Target},
                                         {"push", 0xFFC89468, {"push"}, Role::Sensor, false},
                                         {"sensor", 0xFFB8C0CC, {"body"}, Role::Sensor, false}};
    m_kinds = usual;
}

KindTable::KindTable(QList<HitboxKind> kinds) : m_kinds(std::move(kinds))
{
    if (std::ranges::count(std::as_const(m_kinds), Role::Solid, &HitboxKind::role) > 0)
        return;
    UniqueNames names;
    for (const HitboxKind &kind : std::as_const(m_kinds))
        names.claim(kind.name);
    add(names.claim(KindTable().solidKind()));
    m_kinds.last().role = Role::Solid;
}

const HitboxKind *KindTable::find(const QString &name) const
{
    const auto found = std::ranges::find(m_kinds, name, &HitboxKind::name);
    return found == m_kinds.end() ? nullptr : &*found;
}

const HitboxKind &KindTable::operator[](const QString &name) const
{
    static const HitboxKind unknown{.color = 0xFFFFFFFF};
    const HitboxKind *found = find(name);
    return found ? *found : unknown;
}

const QString &KindTable::solidKind() const
{
    return std::ranges::find(m_kinds, Role::Solid, &HitboxKind::role)->name;
}

bool KindTable::isOnlySolidKind(const QString &name) const
{
    return name == solidKind() && std::ranges::count(m_kinds, Role::Solid, &HitboxKind::role) == 1;
}

bool KindTable::meet(const QString &one, const QString &other) const
{
    return (has(one) && find(one)->meets.contains(other)) || (has(other) && find(other)->meets.contains(one));
}

void KindTable::add(const QString &name)
{
    if (has(name))
        return;
    // Advance the hue by the golden angle (137 degrees) for each new kind, so that the kinds' colours stay
    // distinct.
    const QRgb color = QColor::fromHsv(static_cast<int>(m_kinds.size() * 137 % 360), 170, 255).rgb();
    const KindTable usual;
    m_kinds.append({name, color, {name}, usual[name].role, usual[name].followsArt});
}

void KindTable::addForTiles(const QString &name)
{
    if (has(name))
        return;
    add(name);
    setMeeting(name, solidKind(), true);
}

void KindTable::remove(const QString &name)
{
    if (isOnlySolidKind(name))
        return;
    m_kinds.removeIf([&](const HitboxKind &kind) { return kind.name == name; });
    for (HitboxKind &kind : m_kinds)
        kind.meets.removeAll(name);
}

void KindTable::update(HitboxKind kind)
{
    if (isOnlySolidKind(kind.name))
        kind.role = Role::Solid;
    if (const HitboxKind *old = find(kind.name))
        m_kinds[old - m_kinds.constData()] = std::move(kind);
}

void KindTable::setMeeting(const QString &one, const QString &other, bool meeting)
{
    for (HitboxKind &kind : m_kinds) {
        if (kind.name != one && kind.name != other)
            continue;
        const QString partner = kind.name == one ? other : one;
        kind.meets.removeAll(partner);
        if (meeting)
            kind.meets.append(partner);
        kind.meets.sort();
    }
}

} // namespace hitlab
