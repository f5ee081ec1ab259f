#include "core/model/hitbox.h"

#include "core/base/limits.h"
#include "core/base/text.h"

#include <QColor>

namespace hitlab {

std::vector<Shape> shapesOfKind(const QList<Hitbox> &hitboxes, const QString &kind)
{
    std::vector<Shape> shapes;
    for (const Hitbox &hitbox : hitboxes) {
        if (hitbox.kind == kind)
            shapes.push_back(hitbox.shape);
    }
    return shapes;
}

void appendHitboxes(QList<Hitbox> &hitboxes, const QString &kind, const std::vector<Shape> &shapes)
{
    UniqueNames names;
    for (const Hitbox &hitbox : std::as_const(hitboxes))
        names.claim(hitbox.name);
    for (const Shape &shape : shapes)
        hitboxes.append({names.claim(kind), kind, shape});
}

Status checkShape(const Shape &shape)
{
    if (const auto *polygon = std::get_if<Polygon>(&shape)) {
        for (size_t i = 0; i < polygon->ringCount(); ++i) {
            if (polygon->ring(i).size() < 3)
                return Error{Tr::tr("a ring needs three points or more")};
        }
    } else if (const Vec2 size = placementOf(shape).size; !(size.x > 0 && size.y > 0)) {
        return Error{Tr::tr("its size is not above 0")};
    }
    const Box box = boundsOf(shape);
    if (!(std::max({-box.left, -box.top, box.right, box.bottom}) <= limits::hitboxReach))
        return Error{Tr::tr("it is past the limit of %1 px from the frame's corner")
                         .arg(countText(static_cast<qint64>(limits::hitboxReach)))};
    return Success{};
}

KindTable::KindTable()
{
    static const QList<HitboxKind> usual{{bodyKind, 0xFF2EE6A8, {bodyKind, "sensor"}},
                                         {"hit", 0xFFFF5A3C, {"hurt"}},
                                         {"hurt", 0xFF3D8BFF, {"hit"}},
                                         {"push", 0xFFF5E03C, {"push"}},
                                         {"sensor", 0xFFC58CFF, {bodyKind}}};
    m_kinds = usual;
}

const HitboxKind *KindTable::find(const QString &name) const
{
    const auto found = std::ranges::find(m_kinds, name, &HitboxKind::name);
    return found == m_kinds.end() ? nullptr : &*found;
}

QRgb KindTable::colorOf(const QString &name) const
{
    return has(name) ? find(name)->color : 0xFFFFFFFF;
}

bool KindTable::meet(const QString &one, const QString &other) const
{
    return (has(one) && find(one)->meets.contains(other)) || (has(other) && find(other)->meets.contains(one));
}

void KindTable::add(const QString &name)
{
    // Steps of the golden angle keep the hues apart.
    if (!has(name))
        m_kinds.append(
            {name, QColor::fromHsv(static_cast<int>(m_kinds.size() * 137 % 360), 170, 255).rgb(), {name}});
}

void KindTable::remove(const QString &name)
{
    m_kinds.removeIf([&](const HitboxKind &kind) { return kind.name == name; });
    for (HitboxKind &kind : m_kinds)
        kind.meets.removeAll(name);
}

void KindTable::setColor(const QString &name, QRgb color)
{
    for (HitboxKind &kind : m_kinds)
        kind.color = kind.name == name ? color : kind.color;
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
