#include "core/collision/engines/gamemaker_instance.h"

namespace hitlab::methods {

GameMakerInstance::GameMakerInstance(const PosedSprite &sprite, GameMakerMask mask)
    : m_sprite(sprite), m_pixels(sprite.frame().art.derived<AlphaPixels<1>>()), m_mask(mask),
      m_maskBox(m_pixels.solidBox()), m_origin(Vec2::of(sprite.pivot().pixel())),
      m_position(sprite.pose().position + sprite.toWorld().mapDirection(m_origin - sprite.pivot())),
      m_roundedPosition{std::nearbyint(m_position.x), std::nearbyint(m_position.y)}
{
    const Pose &pose = sprite.pose();
    m_scale = {pose.flipH ? -pose.scale.x : pose.scale.x, pose.flipV ? -pose.scale.y : pose.scale.y};
    // GameMaker's runtime uses this shortened value of pi, so its 90° rotations are not exact.
    const double radians = pose.angle * 3.14159265 / 180;
    m_turn = {std::cos(radians), std::sin(radians)};
    if (sprite.frame().spriteMask)
        takeOwnMask(sprite.frame());
}

void GameMakerInstance::takeOwnMask(const Frame &frame)
{
    GameMakerMask type = frame.spriteMask->type;
    m_maskBox = frame.spriteMask->box;
    m_precise = &frame.spriteMask->pixels;
    // If the user has edited the hitbox, use the collision mask that saving the hitbox to the GameMaker
    // project would produce.
    if (frame.hitboxes.size() == 1 && !frame.fileHitboxes.isEmpty() && frame.hitboxes != frame.fileHitboxes) {
        const Shape &shape = frame.hitboxes.first().shape;
        const GameMakerMask drawn = maskTypeOf(shape).value_or(type);
        type = drawn == GameMakerMask::Rectangle && type == GameMakerMask::RotatedRectangle ? type : drawn;
        m_maskBox = boundsOf(shape).grown(-0.5).roundedOutward();
    }
    m_mask = m_mask == GameMakerMask::Rectangle ? type : m_mask;
}

bool GameMakerInstance::isTurned() const
{
    return std::abs(m_sprite.pose().angle) > 1e-5;
}

Vec2 GameMakerInstance::shiftAfterOddMove() const
{
    const auto shift = [](double off) { return std::abs(off) > 0.5 - 1e-6 ? std::copysign(1.0, off) : 0.0; };
    return {shift(m_position.x - m_roundedPosition.x), shift(m_position.y - m_roundedPosition.y)};
}

Vec2 GameMakerInstance::posed(Vec2 point, Vec2 position) const
{
    const double x = (point.x - m_origin.x) * m_scale.x;
    const double y = (point.y - m_origin.y) * m_scale.y;
    return {position.x + m_turn.x * x - m_turn.y * y, position.y + m_turn.x * y + m_turn.y * x};
}

Box GameMakerInstance::box(QPoint move) const
{
    const Vec2 position = m_position + Vec2::of(move);
    const Box frame = Box::of(m_maskBox);
    if (m_sprite.pose().angle == 0) {
        const Vec2 corner = posed(frame.topLeft(), position);
        return Box::between(corner, corner + Vec2{m_scale.x * frame.width(), m_scale.y * frame.height()});
    }
    const std::array corners{posed(frame.topLeft(), position), posed({frame.right, frame.top}, position),
                             posed({frame.right, frame.bottom}, position),
                             posed({frame.left, frame.bottom}, position)};
    return Box::around(corners);
}

Ring GameMakerInstance::corners() const
{
    Ring points = Box::of(m_maskBox).corners();
    for (Vec2 &point : points)
        point = posed(point, m_position);
    return points;
}

Ring GameMakerInstance::outline() const
{
    if (m_mask == GameMakerMask::Rectangle)
        return box().corners();
    Ring points = asPolygon(shapeOfMask(m_mask == GameMakerMask::Precise ? GameMakerMask::Rectangle : m_mask,
                                        m_maskBox))
                      .outline;
    for (Vec2 &point : points)
        point = posed(point, m_position);
    return points;
}

void GameMakerInstance::beginScan(const IntRect &area, Reading reading)
{
    m_reading = reading;
    m_firstColumn = area.x;
    m_columns.resize(reading == Reading::Upright ? area.width : 0);
    // Add up the steps from column to column, as GameMaker's runtime does, to reproduce its growing rounding
    // error.
    double x = inFrame(Vec2::of(area.topLeft())).x;
    for (double &column : m_columns)
        column = std::exchange(x, x + 1 / m_scale.x);
}

Vec2 GameMakerInstance::inFrame(Vec2 sample) const
{
    const Vec2 from = sample + Vec2{0.5, 0.5} - m_roundedPosition;
    const Vec2 turn = isTurned() ? m_turn : Vec2{1, 0};
    return {(turn.x * from.x + turn.y * from.y) * (1 / m_scale.x) + m_origin.x,
            (turn.x * from.y - turn.y * from.x) * (1 / m_scale.y) + m_origin.y};
}

bool GameMakerInstance::maskHas(Vec2 point) const
{
    const Box frame = Box::of(m_maskBox);
    if (point.x < frame.left || point.x >= frame.right)
        return false;
    const bool isInRows = point.y >= frame.top && point.y < frame.bottom;
    // GameMaker has a quirk when both instances are unrotated: it does not test a point's y against a
    // rectangle mask, so points above and below the mask count as solid too.
    if (m_mask == GameMakerMask::Rectangle || m_mask == GameMakerMask::RotatedRectangle)
        return isInRows || m_reading == Reading::Upright;
    if (!isInRows || (m_reading == Reading::TurnedAsOther && point.x > frame.right - 1))
        return false;
    const QPoint pixel = point.pixel();
    if (m_mask == GameMakerMask::Precise)
        return m_precise->test(pixel.x(), pixel.y());
    const Vec2 off = Vec2::of(pixel) + Vec2{0.5, 0.5} - frame.center();
    const Vec2 share{off.x / (frame.width() / 2), off.y / (frame.height() / 2)};
    if (m_mask == GameMakerMask::Ellipse)
        return dot(share, share) < 1;
    return std::abs(share.x) + std::abs(share.y) < 1;
}

bool GameMakerInstance::isSolidAt(QPoint sample) const
{
    Vec2 point = inFrame(Vec2::of(sample));
    if (const int column = sample.x() - m_firstColumn; column >= 0 && column < std::ssize(m_columns))
        point.x = m_columns[column];
    return maskHas(point);
}

bool GameMakerInstance::isSolidNear(Vec2 sample) const
{
    return maskHas(inFrame(sample));
}

int GameMakerInstance::alphaAt(QPoint sample) const
{
    const QPoint pixel = inFrame(Vec2::of(sample)).pixel();
    return IntRect::of(m_sprite.size()).contains(pixel) ? qAlpha(m_sprite.image().pixel(pixel)) : 0;
}

SolidReach GameMakerInstance::reach() const
{
    Ring hull = m_mask == GameMakerMask::Precise && !m_sprite.frame().spriteMask
                    ? m_pixels.enclosure().hull
                    : Box::of(m_maskBox).corners();
    for (Vec2 &point : hull)
        point = posed(point, m_roundedPosition - Vec2{0.5, 0.5});
    return {hull, 2};
}

} // namespace hitlab::methods
