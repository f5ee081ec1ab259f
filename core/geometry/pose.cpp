#include "core/geometry/pose.h"

#include "core/base/limits.h"
#include "core/base/text.h"

namespace hitlab {

Affine Pose::toWorld(Vec2 framePivot) const
{
    return Affine::translation(-pivot.value_or(framePivot))
        .then(Affine::scaling(flipH ? -scale.x : scale.x, flipV ? -scale.y : scale.y))
        .then(Affine::rotation(angle))
        .then(Affine::translation(position));
}

Status checkPose(const Pose &pose, QSize frameSize)
{
    // These comparisons are false for NaN, so a NaN is rejected too.
    const auto isNear = [](Vec2 p) {
        return std::abs(p.x) <= limits::position && std::abs(p.y) <= limits::position;
    };
    const auto isScale = [](double s) { return s >= limits::minScale && s <= limits::maxScale; };
    const QString reach = countText(static_cast<qint64>(limits::position));

    if (!std::isfinite(pose.angle))
        return Error{Tr::tr("the angle is not a finite number")};
    if (!isNear(pose.position))
        return Error{Tr::tr("the position is past the limit of %1 px from the origin").arg(reach)};
    if (!isNear(pose.pivot.value_or(Vec2{})))
        return Error{Tr::tr("the pivot is past the limit of %1 px from the frame's corner").arg(reach)};
    if (!isScale(pose.scale.x) || !isScale(pose.scale.y))
        return Error{Tr::tr("the scale is past the limit of 1/64 to 64; to mirror a sprite, flip it")};

    const Box box = pose.toWorld({}).mapBox(Box::of(IntRect::of(frameSize)));
    if (std::max(box.width(), box.height()) > limits::posedSide + 1e-6) {
        return Error{Tr::tr("the posed box of %1 px is past the limit of %2 px a side")
                         .arg(sizeText(qRound64(box.width()), qRound64(box.height())),
                              countText(static_cast<qint64>(limits::posedSide)))};
    }
    return Success{};
}

} // namespace hitlab
