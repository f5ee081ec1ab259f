#include "core/collision/engines/scratch_costume.h"
#include "core/base/text.h"
#include "core/mask/pixel_rows.h"
#include <numbers>

namespace hitlab::methods {

namespace {

double asFloat32(double value)
{
    return static_cast<float>(value);
}

Affine asFloat32(const Affine &m)
{
    return {asFloat32(m.a), asFloat32(m.b), asFloat32(m.c), asFloat32(m.d), asFloat32(m.tx), asFloat32(m.ty)};
}

/// Returns the matrix with which Scratch's renderer places the costume on the stage.
Affine costumeToStage(const PosedSprite &sprite)
{
    const Pose &pose = sprite.pose();
    const double unwrapped = 90 + pose.angle;
    const double direction = unwrapped - std::floor((unwrapped + 179) / 360) * 360;
    const double turn = (270 - direction) * std::numbers::pi / 180;
    const double cosine = asFloat32(std::cos(turn));
    const double sine = asFloat32(std::sin(turn));
    const double percentY = asFloat32(pose.scale.y * 100);
    const double percentX = pose.flipH ? -percentY : percentY;
    const double width = sprite.size().width();
    const double height = sprite.size().height();
    const Vec2 size{asFloat32(width * percentX / 100), asFloat32(height * percentY / 100)};
    const Vec2 shift{asFloat32((asFloat32(sprite.pivot().x) - width / 2) * percentX / 100),
                     asFloat32(-(asFloat32(sprite.pivot().y) - height / 2) * percentY / 100)};
    const Vec2 position = Vec2{pose.position.x, -pose.position.y}.rounded();
    return asFloat32({size.x * cosine, size.x * sine, -size.y * sine, size.y * cosine,
                      cosine * shift.x - sine * shift.y + position.x,
                      sine * shift.x + cosine * shift.y + position.y});
}

} // namespace

QString scratchObstacle(const PosedSprite &sprite)
{
    const Pose &pose = sprite.pose();
    const double width = sprite.size().width();
    const double height = sprite.size().height();
    if (width > scratchStage.width() || height > scratchStage.height())
        return Tr::tr("%1 is larger than Scratch's stage of 480 x 360, so Scratch would resize it on upload.")
            .arg(sprite.name());
    if (pose.scale.x != pose.scale.y)
        return Tr::tr("Scratch has one size for width and height, but %1 is scaled unevenly.")
            .arg(sprite.name());
    if (pose.flipV)
        return Tr::tr("Scratch cannot flip a sprite upside down, as %1 is.").arg(sprite.name());
    if (pose.flipH && pose.isRotated())
        return Tr::tr("Scratch mirrors a sprite only in the left-right style, which never turns it, but %1 "
                      "is both mirrored and turned.")
            .arg(sprite.name());
    const double least = std::min(1.0, std::max(5 / width, 5 / height));
    const double most = std::min(1.5 * scratchStage.width() / width, 1.5 * scratchStage.height() / height);
    if (pose.scale.x < least || pose.scale.x > most)
        return Tr::tr("Scratch keeps the size of %1 between %2 and %3 percent.")
            .arg(sprite.name(), numberText(100 * least, 0), numberText(100 * most, 0));
    return {};
}

ScratchCostume::ScratchCostume(const PosedSprite &sprite)
    : m_sprite(sprite), m_hull(sprite.frame().art.derived<AlphaPixels<1>>().enclosure().hull),
      m_toStage(costumeToStage(sprite)), m_fromStage(asFloat32(m_toStage.inverted()))
{
    const Vec2 center{m_toStage.tx, -m_toStage.ty};
    const Vec2 half{(std::abs(m_toStage.a) + std::abs(m_toStage.c)) / 2,
                    (std::abs(m_toStage.b) + std::abs(m_toStage.d)) / 2};
    m_box = Box::between(center - half, center + half);
}

int ScratchCostume::alphaAt(Vec2 point) const
{
    // Converts a texture coordinate (0 to 1) to a pixel index as Scratch does. Scratch doubles the size of an
    // uploaded picture, so each pixel becomes 2 x 2 texels. To pick a texel, it multiplies the coordinate by
    // the number of texels minus one.
    const auto pixelAt = [](double share, int size) {
        const double stored = asFloat32(share);
        return std::floor(std::floor((std::abs(stored) < 1e-6 ? 0 : stored) * (2 * size - 1)) / 2);
    };
    const Vec2 local = m_fromStage.map(Vec2{point.x, -point.y});
    const QSize size = m_sprite.size();
    const double x = pixelAt(0.5 - local.x, size.width());
    const double y = pixelAt(0.5 + local.y, size.height());
    if (x < 0 || y < 0 || x >= size.width() || y >= size.height())
        return 0;
    return qAlpha(pixelRow(m_sprite.image(), static_cast<int>(y))[static_cast<int>(x)]);
}

SolidReach ScratchCostume::reach() const
{
    const QSize size = m_sprite.size();
    const Affine frameToSquare{-1 / (size.width() - 0.5), 0, 0, 1 / (size.height() - 0.5), 0.5, -0.5};
    return {frameToSquare.then(m_toStage).then(Affine::scaling(1, -1)).map(m_hull), 1};
}

} // namespace hitlab::methods
