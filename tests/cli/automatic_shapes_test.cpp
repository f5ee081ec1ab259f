#include "tests/support/project_runs.h"
#include "tests/support/sprites.h"
#include "tests/support/suite.h"
#include <QPainter>
#include <rapidcheck.h>

namespace hitlab::test {

/// `auto` draws what a designer would.
class AutomaticShapesTest : public QObject
{
    Q_OBJECT

    Scratch m_scratch;

    QJsonArray framesOf(const QImage &art, const QStringList &flags = {}) const
    {
        return runCommand(QStringList{"fit", m_scratch.write("art.png", art), "--json"} + flags)
            .json()
            .value("frames")
            .toArray();
    }
    /// The corners of the frame's only shape. Nothing if it has none, or several.
    static QPolygonF cornersOf(const QJsonValue &frame)
    {
        const QJsonValue shape = frame["shapes"].toArray().size() == 1 ? frame["shapes"][0] : QJsonValue();
        QPolygonF corners;
        for (const QJsonValue corner : shape["outline"].toArray())
            corners += QPointF(corner[0].toDouble(), corner[1].toDouble());
        if (shape["type"].toString() == u"box")
            corners = QPolygonF(QRectF(shape["x"].toDouble(), shape["y"].toDouble(),
                                       shape["width"].toDouble(), shape["height"].toDouble()))
                          .first(4);
        return corners;
    }
    static QImage artOf(int width, int height, const std::function<bool(int x, int y)> &isSolid)
    {
        QImage art = solidImage(width, height, 0);
        for (int y = 0; y < height; ++y) {
            for (int x = 0; x < width; ++x)
                art.setPixel(x, y, isSolid(x, y) ? 0xff408020 : 0);
        }
        return art;
    }
    static std::vector<int> bladesOf(Dice &dice, int width, int tallest)
    {
        std::vector<int> blades(width);
        std::ranges::generate(blades, [&] { return dice.between(0, tallest); });
        return blades;
    }

private slots:
    void aShadowIsNoWallUnlessTheThresholdSaysSo()
    {
        QImage crate = solidImage(44, 40, 51);
        QPainter(&crate).fillRect(0, 0, 32, 32, Qt::red);
        QCOMPARE(cornersOf(framesOf(crate).at(0)).boundingRect(), QRectF(0, 0, 32, 32));
        QCOMPARE(framesOf(crate).at(0)["missed"].toInt(-1), 0);
        QCOMPARE(cornersOf(framesOf(crate, {"--threshold", "2"}).at(0)).boundingRect(), QRectF(0, 0, 44, 40));
    }

    void aTranslucentGhostKeepsItsShape()
    {
        QImage ghost = solidImage(40, 40, 0);
        QPainter painter(&ghost);
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(255, 255, 255, 90));
        painter.drawEllipse(4, 4, 32, 32);
        QCOMPARE(framesOf(ghost).at(0)["shapes"][0]["type"].toString(), "circle");
    }

    void grassyTilesAreBoxesWithOneFloor()
    {
        QVERIFY(holdsForAll(12, [&](Dice &dice) {
            const int side = 16 << dice.between(0, 2);
            const int floor = dice.between(side / 4, side / 2);
            const std::vector<int> blades = bladesOf(dice, 4 * side, side / 6);
            const QJsonArray tiles =
                framesOf(artOf(4 * side, side, [&](int x, int y) { return y >= floor - blades[x]; }),
                         {"--grid", QString("%1x%1").arg(side)});
            RC_ASSERT(tiles.size() == 4);
            const double top = cornersOf(tiles[0]).boundingRect().top();
            RC_ASSERT(top == std::round(top) && top <= floor && top >= floor - side / 6.0);
            for (const QJsonValue tile : tiles)
                RC_ASSERT(cornersOf(tile) == QPolygonF(QRectF(0, top, side, side - top)).first(4));
        }));
    }

    void tilesTakeTheSimplestShape()
    {
        const QImage sheet = artOf(192, 32, [](int x, int y) {
            const int across = x % 32;
            const std::array<bool, 6> isSolid{y > 7 || across < 12 || across > 16,
                                              y >= 31 - across,
                                              y >= 16,
                                              y >= 16 - across / 2,
                                              y > 28 && across % 5 == 0,
                                              y < 12 || std::abs(across - y) < 3
                                                  || std::abs(across - y - 9) < 3};
            return isSolid.at(x / 32);
        });
        const QJsonArray tiles = framesOf(sheet, {"--grid", "32x32"});
        QCOMPARE(cornersOf(tiles[0]), QPolygonF(QRectF(0, 0, 32, 32)).first(4));
        QCOMPARE(cornersOf(tiles[1]).size(), 3);
        QVERIFY(cornersOf(tiles[1]).contains({0, 32}) && cornersOf(tiles[1]).contains({32, 0}));
        QCOMPARE(cornersOf(tiles[2]).boundingRect(), QRectF(0, 16, 32, 16));
        QCOMPARE(cornersOf(tiles[3]).size(), 4);
        QVERIFY(cornersOf(tiles[3]).contains({0, 16}) && cornersOf(tiles[3]).contains({32, 0}));
        QCOMPARE(tiles[4]["shapes"], QJsonValue(QJsonArray()));
        QCOMPARE(cornersOf(tiles[5]).boundingRect(), QRectF(0, 0, 32, 12));
    }

    void aGrassyPlatformHasAStraightTopAndKeepsItsStep()
    {
        Dice dice(3);
        const std::vector<int> blades = bladesOf(dice, 200, 5);
        const QImage platform = artOf(204, 84, [&](int x, int y) {
            return x >= 2 && x < 202 && y < 80 && y >= (x < 100 ? 12 : 44) - blades[x - 2];
        });
        const QPolygonF corners = cornersOf(framesOf(platform).at(0));
        QVERIFY2(corners.size() >= 6 && corners.size() <= 8, QByteArray::number(corners.size()));
        for (const auto &[from, to, level] : {std::tuple(10, 90, 12), std::tuple(110, 194, 44)}) {
            const auto depthAt = [&](double x) {
                double y = 0.25;
                while (y < 80 && !corners.containsPoint({x, y}, Qt::OddEvenFill))
                    y += 0.5;
                return y;
            };
            QCOMPARE(depthAt(from), depthAt(to));
            QVERIFY(depthAt(from) > level - 5 && depthAt(from) < level + 1);
        }
    }

    void aRockHasAFlatBaseAndAHeroNoSlit()
    {
        const QImage rock = artOf(70, 44, [](int x, int y) {
            return std::hypot((x - 34.5) / 32, (y - 28.0) / (y < 28 ? 26 : 13)) < 1 && x + 2 * y > 34;
        });
        const QPolygonF corners = cornersOf(framesOf(rock).at(0));
        QPolygonF base;
        std::ranges::copy_if(corners, std::back_inserter(base),
                             [&](QPointF one) { return one.y() == corners.boundingRect().bottom(); });
        QVERIFY(base.boundingRect().width() > 20);

        const QImage hero = artOf(40, 64, [](int x, int y) {
            return y >= 2 && y < 62
                   && std::abs(x - 19.5) < (y < 16   ? 6
                                            : y < 36 ? 16
                                                     : 9)
                   && (y < 40 || std::abs(x - 19.5) > 1);
        });
        QVERIFY(cornersOf(framesOf(hero).at(0)).containsPoint({20, 55}, Qt::OddEvenFill));
    }

    void aPedestalKeepsItsWholeTop()
    {
        const QImage sheet = artOf(80, 40, [](int x, int y) {
            return x < 40 || (y < 5 || y >= 35 ? x >= 41 && x < 79 : x >= 47 && x < 73);
        });
        const QPolygonF corners = cornersOf(framesOf(sheet, {"--grid", "40x40"}).at(1));
        QVERIFY(corners.contains({1, 0}) && corners.contains({39, 0}));
    }

    void rollingHillsAreNotFlattened()
    {
        const QJsonValue ground = framesOf(artOf(1600, 400, [](int x, int y) {
                                      return y > 130 + 70 * std::sin(x / 170.0) + 25 * std::sin(x / 41.0);
                                  })).at(0);
        // On average the outline is within a pixel of the surface.
        QVERIFY(ground["missed"].toInt(9999) + ground["extra"].toInt() < 1600);
    }
};

HITLAB_SUITE(AutomaticShapesTest)

} // namespace hitlab::test

#include "automatic_shapes_test.moc"
