#include "core/collision/engines/pygame_surface.h"
#include "core/base/text.h"
#include <numbers>

namespace hitlab::methods {

namespace {

constexpr qint64 fixedOne = 65536;

} // namespace

OptionSpec pygameRoundingOption()
{
    return {
        .id = "rounding",
        .label = Tr::tr("Position"),
        .summary = Tr::tr("What a Rect does with a position that is no whole number"),
        .maximum = 1,
        .choiceIds = {"round", "truncate"},
        .choiceLabels = {Tr::tr("Rounded, as in pygame 2.6"), Tr::tr("Truncated, as in 2.1 and pygame-ce")}};
}

PygameSurface::PygameSurface(const PosedSprite &sprite, PygameRounding rounding)
    : m_sprite(sprite), m_rounding(rounding),
      m_scaled(static_cast<int>(sprite.size().width() * sprite.pose().scale.x),
               static_cast<int>(sprite.size().height() * sprite.pose().scale.y))
{
    const Vec2 middle = Vec2::of(QPoint(sprite.size().width() / 2, sprite.size().height() / 2));
    m_center = sprite.pose().position + sprite.toWorld().mapDirection(middle - sprite.pivot());
    // pygame takes the angle as a float32, counter-clockwise.
    const double degrees = static_cast<float>(-sprite.pose().angle);
    if (std::fmod(degrees, 90) == 0)
        turnByQuarters((static_cast<int>(std::fmod(degrees, 360) / 90) + 4) % 4);
    else
        turnFreely(degrees);
    if (m_scaled.isEmpty())
        m_rect = {};
    m_rect = rectAfter({});
}

void PygameSurface::turnByQuarters(int quarters)
{
    const qint64 lastColumn = (m_scaled.width() - 1) * fixedOne;
    const qint64 lastRow = (m_scaled.height() - 1) * fixedOne;
    const std::array<std::pair<Coordinate, Coordinate>, 4> turns{
        {{{0, fixedOne, 0}, {0, 0, fixedOne}},
         {{lastColumn, 0, -fixedOne}, {0, fixedOne, 0}},
         {{lastColumn, -fixedOne, 0}, {lastRow, 0, -fixedOne}},
         {{0, 0, fixedOne}, {lastRow, -fixedOne, 0}}}};
    std::tie(m_x, m_y) = turns.at(quarters);
    m_rect = IntRect::of(quarters % 2 == 0 ? m_scaled : m_scaled.transposed());
}

void PygameSurface::turnFreely(double degrees)
{
    const double sine = std::sin(degrees * (std::numbers::pi / 180));
    const double cosine = std::cos(degrees * (std::numbers::pi / 180));
    const int width = m_scaled.width();
    const int height = m_scaled.height();
    m_rect = {0, 0, static_cast<int>(std::abs(cosine * width) + std::abs(sine * height)),
              static_cast<int>(std::abs(sine * width) + std::abs(cosine * height))};
    const auto fixedSine = static_cast<qint64>(sine * fixedOne);
    const auto fixedCosine = static_cast<qint64>(cosine * fixedOne);
    constexpr qint64 half = fixedOne / 2;
    const auto halfSpan = static_cast<double>((m_rect.width - 1) * half);
    const int middleRow = m_rect.height / 2;
    m_x = {width * half - static_cast<qint64>(cosine * halfSpan) + fixedSine * middleRow, fixedCosine,
           -fixedSine};
    m_y = {height * half - static_cast<qint64>(sine * halfSpan) - fixedCosine * middleRow, fixedSine,
           fixedCosine};
}

IntRect PygameSurface::rectAfter(QPoint move) const
{
    const auto whole = [this](double value) {
        return static_cast<int>(m_rounding == PygameRounding::Round ? std::round(value) : std::floor(value));
    };
    return {whole(m_center.x + move.x()) - m_rect.width / 2, whole(m_center.y + move.y()) - m_rect.height / 2,
            m_rect.width, m_rect.height};
}

std::optional<QPoint> PygameSurface::framePixelAt(QPoint world) const
{
    const qint64 x = m_x.at(world - m_rect.topLeft());
    const qint64 y = m_y.at(world - m_rect.topLeft());
    if (!m_rect.contains(world) || x < 0 || y < 0 || x >= m_scaled.width() || y >= m_scaled.height())
        return std::nullopt;
    const auto unscaled = [](qint64 place, int scaledSize, int size, bool isFlipped) {
        const int pixel = static_cast<int>(scaledSize == size ? place : place * size / scaledSize);
        return isFlipped ? size - 1 - pixel : pixel;
    };
    return QPoint(unscaled(x, m_scaled.width(), m_sprite.size().width(), m_sprite.pose().flipH),
                  unscaled(y, m_scaled.height(), m_sprite.size().height(), m_sprite.pose().flipV));
}

Affine PygameSurface::roughPlacement() const
{
    const Vec2 size = Vec2::of(QPoint(m_sprite.size().width(), m_sprite.size().height()));
    const Pose &pose = m_sprite.pose();
    const Affine flip{pose.flipH ? -1.0 : 1.0, 0, 0, pose.flipV ? -1.0 : 1.0, pose.flipH ? size.x : 0,
                      pose.flipV ? size.y : 0};
    const auto real = [](qint64 fixed) { return static_cast<double>(fixed) / fixedOne; };
    const Affine surfaceToScaled{real(m_x.perColumn), real(m_y.perColumn), real(m_x.perRow),
                                 real(m_y.perRow),    real(m_x.atCorner),  real(m_y.atCorner)};
    return flip.then(Affine::scaling(m_scaled.width() / size.x, m_scaled.height() / size.y))
        .then(surfaceToScaled.inverted())
        .then(Affine::translation(Vec2::of(m_rect.topLeft())));
}

} // namespace hitlab::methods
