#include "tests/support/puppet.h"

#include <QPainter>
#include <QPainterPath>
#include <QRandomGenerator>

#include <numbers>

namespace hitlab::test {
namespace {

/// Makes the random choices of one puppet. Lengths are those of a puppet in a frame of 128 pixels.
class PuppetMaker
{
public:
    explicit PuppetMaker(const PuppetPlan &plan)
        : m_plan(plan), m_random(plan.seed), m_zoom(plan.size / 128.0)
    {
    }

    Puppet make()
    {
        const QImage torso = paintPart(38, 52);
        const QImage head = paintPart(22, 24);
        const double fistSize = between(11, 18);
        const QImage fist = paintPart(fistSize * 1.15, fistSize);
        const QImage otherFist = m_plan.act == PuppetAct::Twins ? fist : paintPart(fistSize, fistSize);
        const QColor sleeve = color();
        const Wave bodyX = wave(7);
        const Wave bodyY = wave(4);
        const Wave lean = wave(6);
        const Wave nod = wave(12);
        const Wave fistX = wave(11);
        const Wave fistY = wave(9);
        const Wave wrist = wave(15);
        const Wave otherY = wave(5);
        const Wave squash = wave(m_plan.act == PuppetAct::Squash ? 0.15 : 0);
        const int event = m_plan.frames / 4 + m_random.bounded(std::max(1, m_plan.frames / 2));
        const Vec2 punch{between(32, 42), between(-12, 6)};
        const double slack = between(0, 2.5) * m_zoom;

        Puppet puppet;
        for (int frame = 0; frame < m_plan.frames; ++frame) {
            const double time = static_cast<double>(frame) / m_plan.frames;
            const bool isEvent = frame == event || frame == event + 1;
            const bool punches =
                isEvent && (m_plan.act == PuppetAct::Punch || m_plan.act == PuppetAct::Twins);
            const Vec2 body{50 + bodyX.at(time), 74 + bodyY.at(time)};
            const Vec2 neck = body + Vec2{lean.at(time) / 2 + nod.at(time) / 4, -32};
            const Vec2 hand =
                body + Vec2{12 + fistX.at(time), fistY.at(time) - 6} + (punches ? punch : Vec2());

            QImage image(m_plan.size, m_plan.size, QImage::Format_ARGB32_Premultiplied);
            image.fill(0);
            QPainter painter(&image);
            painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform,
                                   m_plan.art == PuppetArt::Smooth);
            place(painter, torso, body, lean.at(time));
            place(painter, head, neck, nod.at(time));
            place(painter, otherFist, body + Vec2{-17, 6 + otherY.at(time)}, -wrist.at(time));
            painter.setPen(QPen(sleeve, 6 * m_zoom, Qt::SolidLine, Qt::RoundCap));
            painter.drawLine(((body + Vec2{-2, -16}) * m_zoom).toQt(), (hand * m_zoom).toQt());
            const QTransform ofFist = transformOf(hand, wrist.at(time), 1 + squash.at(time));
            if (isEvent && m_plan.act == PuppetAct::Hide)
                puppet.hiddenFrames.push_back(frame);
            else
                place(painter, fist, hand, wrist.at(time), 1 + squash.at(time));
            painter.end();

            puppet.pictures.push_back({image.convertToFormat(QImage::Format_ARGB32), Vec2{50, 110} * m_zoom});
            puppet.fist.push_back(boundsOf(fist, hand).grown(slack));
            puppet.head.push_back(boundsOf(head, neck));
            puppet.torso.push_back(boundsOf(torso, body));
            const Vec2 knuckle = Vec2::of(ofFist.map(QPointF(fist.width() * 0.45, 0)));
            puppet.knuckle.push_back(Box::between(knuckle, knuckle));
            const Vec2 palm = Vec2::of(ofFist.map(QPointF(fist.width() * 0.15, fist.height() * -0.1)));
            puppet.palm.push_back(Box::between(palm, palm));
        }
        return puppet;
    }

private:
    struct Wave {
        double height = 0;
        double phase = 0;
        int cycles = 1;

        double at(double time) const
        {
            return height * std::sin(2 * std::numbers::pi * (cycles * time + phase));
        }
    };

    double between(double low, double high) { return low + m_random.generateDouble() * (high - low); }
    Wave wave(double height) { return {height * between(0.6, 1), between(0, 1), 1 + m_random.bounded(2)}; }

    QColor color()
    {
        if (m_plan.art == PuppetArt::Dim) {
            const int shade = 30 + 12 * m_random.bounded(5);
            return {shade, shade + 4, shade + 16};
        }
        return QColor::fromRgb(m_random.generate());
    }

    Vec2 pointIn(const QRectF &area) { return {between(0, area.width()), between(0, area.height())}; }

    QImage paintPart(double width, double height)
    {
        QImage image(qRound(width * m_zoom), qRound(height * m_zoom), QImage::Format_ARGB32_Premultiplied);
        image.fill(0);
        const QRectF area = image.rect();
        QPainterPath shape;
        const double roundness = between(50, 100);
        shape.addRoundedRect(area.adjusted(0.5, 0.5, -0.5, -0.5), roundness, roundness, Qt::RelativeSize);
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing, m_plan.art == PuppetArt::Smooth);
        const QColor base = color();
        painter.fillPath(shape, base);
        painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
        painter.setPen(Qt::NoPen);
        decorate(painter, area, base);
        if (m_plan.art == PuppetArt::Outlined)
            painter.strokePath(shape, QPen(QColor(24, 20, 36), 2 * m_zoom));
        return image;
    }

    void decorate(QPainter &painter, const QRectF &area, const QColor &base)
    {
        const auto blot = [&](const QColor &ink, double radius) {
            painter.setBrush(ink);
            painter.drawEllipse(pointIn(area).toQt(), radius, radius);
        };
        switch (m_plan.art) {
        case PuppetArt::Flat:
            break;
        case PuppetArt::Textured:
        case PuppetArt::Dim:
            for (int i = 0; i < area.width() * area.height() / (14 * m_zoom * m_zoom); ++i) {
                const QColor ink = color();
                blot(ink, between(1, 3) * m_zoom);
            }
            break;
        case PuppetArt::Outlined:
            blot(base.darker(150), area.width() / 2);
            blot(base.lighter(140), area.width() / 5);
            break;
        case PuppetArt::Smooth: {
            QRadialGradient gradient(pointIn(area).toQt(), area.width());
            gradient.setStops({{0, base.lighter(150)}, {1, color()}});
            painter.fillRect(area, gradient);
            break;
        }
        case PuppetArt::Striped: {
            const QColor ink = color();
            for (int row = 0; row * 5 * m_zoom < area.height(); ++row)
                painter.fillRect(QRectF(0, row * 5 * m_zoom, area.width(), 2 * m_zoom), ink);
            break;
        }
        }
    }

    QTransform transformOf(Vec2 center, double degrees, double stretch) const
    {
        return QTransform::fromTranslate(center.x * m_zoom, center.y * m_zoom)
            .rotate(degrees)
            .scale(stretch, 1 / stretch);
    }

    void place(QPainter &painter, const QImage &part, Vec2 center, double degrees, double stretch = 1) const
    {
        painter.setTransform(transformOf(center, degrees, stretch));
        painter.drawImage(QPointF(-part.width() / 2.0, -part.height() / 2.0), part);
        painter.resetTransform();
    }

    Box boundsOf(const QImage &part, Vec2 center) const
    {
        const Vec2 half{part.width() / 2.0, part.height() / 2.0};
        return Box::between(center * m_zoom - half, center * m_zoom + half);
    }

    PuppetPlan m_plan;
    QRandomGenerator m_random;
    double m_zoom = 1;
};

} // namespace

Puppet makePuppet(const PuppetPlan &plan)
{
    return PuppetMaker(plan).make();
}

void TrackingScore::add(std::span<const Tracked> results, const Puppet::Bounds &truth, double tolerance)
{
    for (int frame = 0; frame < std::ssize(results); ++frame) {
        const Tracked &result = results[frame];
        if (result.anchor == frame)
            continue;
        const Vec2 miss = truth[result.anchor].center() + Vec2::of(result.offset) - truth[frame].center();
        if (miss.length() <= tolerance) {
            ++right;
            rightButUnsure += result.isSure ? 0 : 1;
        } else {
            ++wrong;
            wrongButSure += result.isSure ? 1 : 0;
        }
    }
}

QString TrackingScore::summary() const
{
    return QStringLiteral("%1 right, of which %2 unsure; %3 wrong, of which %4 sure")
        .arg(right)
        .arg(rightButUnsure)
        .arg(wrong)
        .arg(wrongButSure);
}

} // namespace hitlab::test
