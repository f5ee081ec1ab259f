#include "core/collision/engines/phaser_body.h"
#include "core/base/text.h"

namespace hitlab::methods {

PhaserBody::PhaserBody(const PosedSprite &sprite, PhaserBodyKind kind)
    : m_kind(kind), m_pose(sprite.pose()), m_inFrame(Box::of(IntRect::of(sprite.size())))
{
    // setFlip mirrors the picture inside its frame, and leaves the origin and the body alone.
    const Affine flip{m_pose.flipH ? -1.0 : 1.0,
                      0,
                      0,
                      m_pose.flipV ? -1.0 : 1.0,
                      m_pose.flipH ? m_inFrame.right : 0,
                      m_pose.flipV ? m_inFrame.bottom : 0};
    m_origin = m_pose.pivot || sprite.frame().givenPivot ? flip.map(sprite.pivot()) : m_inFrame.center();
    // A sprite without solid pixels keeps a body as large as its frame, because Phaser replaces a body size
    // of 0 with the frame's size.
    if (kind != PhaserBodyKind::Frame && sprite.silhouette()->solidCount() > 0)
        m_inFrame = flip.mapBox(Box::of(sprite.silhouette()->solidBox()));
    if (kind == PhaserBodyKind::Circle)
        m_inFrame = Circle{m_inFrame.center(), std::max(m_inFrame.width(), m_inFrame.height()) / 2}.box();
}

Box PhaserBody::box(QPoint move) const
{
    const Vec2 position = m_pose.position + Vec2::of(move);
    const double left = position.x + m_pose.scale.x * (m_inFrame.left - m_origin.x);
    const double top = position.y + m_pose.scale.y * (m_inFrame.top - m_origin.y);
    return {left, top, left + m_inFrame.width() * m_pose.scale.x, top + m_inFrame.height() * m_pose.scale.y};
}

Circle PhaserBody::circle(QPoint move) const
{
    const Vec2 half{std::floor(m_inFrame.width() * m_pose.scale.x / 2),
                    std::floor(m_inFrame.height() * m_pose.scale.y / 2)};
    return {box(move).topLeft() + half, half.x};
}

QString PhaserBody::setUpCode() const
{
    const QString offset = numberText(m_inFrame.left) + ", " + numberText(m_inFrame.top);
    if (m_kind == PhaserBodyKind::Circle)
        return QStringLiteral("body.setCircle(%1, %2)").arg(numberText(m_inFrame.width() / 2), offset);
    return QStringLiteral("body.setSize(%1, %2).setOffset(%3)")
        .arg(numberText(m_inFrame.width()), numberText(m_inFrame.height()), offset);
}

} // namespace hitlab::methods
