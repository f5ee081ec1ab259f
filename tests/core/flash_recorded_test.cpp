#include "core/collision/flash/bitmap_data.h"
#include "core/collision/flash/display_object.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace hitlab::test {

/// Results that the Ruffle project recorded from Flash Player.
class FlashRecordedTest : public QObject
{
    Q_OBJECT

    QJsonObject m_recordings;

    static QRgb colorOf(const QJsonValue &hex) { return hex.toString().toUInt(nullptr, 16); }
    static QPoint pointOf(const QJsonValue &value) { return {value[0].toInt(), value[1].toInt()}; }
    static IntRect rectOf(const QJsonValue &value)
    {
        return {value[0].toInt(), value[1].toInt(), value[2].toInt(), value[3].toInt()};
    }

    flash::BitmapData bitmapNamed(const QJsonValue &name) const
    {
        const QJsonValue recorded = m_recordings["bitmaps"][name.toString()];
        flash::BitmapData bitmap({recorded["width"].toInt(), recorded["height"].toInt()},
                                 recorded["transparent"].toBool(), 0);
        QImage pixels(bitmap.rect().size(), QImage::Format_ARGB32);
        const QRgb leastAlpha = recorded["transparent"].toBool() ? 0 : 0xFF000000;
        for (int y = 0; y < pixels.height(); ++y) {
            for (int x = 0; x < pixels.width(); ++x)
                pixels.setPixel(x, y, colorOf(recorded["rows"][y][x]) | leastAlpha);
        }
        bitmap.draw(pixels, {});
        return bitmap;
    }

    /// In pixels; the recordings are in twips.
    static Box boundsOf(const QJsonValue &parts)
    {
        Ring corners;
        for (const QJsonValue part : parts.toArray()) {
            Affine toStage;
            for (const QJsonValue m : part["matrices"].toArray())
                toStage = toStage.then({m[0].toDouble(), m[1].toDouble(), m[2].toDouble(), m[3].toDouble(),
                                        m[4].toDouble(), m[5].toDouble()});
            const QJsonValue box = part["box"];
            for (const Vec2 corner :
                 Box{box[0].toDouble(), box[1].toDouble(), box[2].toDouble(), box[3].toDouble()}.corners())
                corners.push_back(toStage.map(corner) / 20);
        }
        return Box::around(corners);
    }

private slots:
    void initTestCase()
    {
        const QString path = sharedPath("cases/flash-recorded.json");
        if (path.isEmpty())
            QSKIP("HITLAB_SHARED is not set");
        m_recordings = QJsonDocument::fromJson(contentsOf(path)).object();
        QVERIFY(m_recordings["cases"].toArray().size() >= 251);
    }

    void matchesFlashPlayer_data()
    {
        QTest::addColumn<QJsonValue>("recorded");
        for (const QJsonValue recorded : m_recordings["cases"].toArray())
            QTest::newRow(qPrintable(recorded["id"].toString())) << recorded;
    }

    void matchesFlashPlayer()
    {
        QFETCH(const QJsonValue, recorded);
        const QString operation = recorded["op"].toString();
        const bool expected = recorded["expected"].toBool();
        if (operation == "hitTestObject") {
            QCOMPARE(flash::hitTestObject(boundsOf(recorded["a"]), boundsOf(recorded["b"])), expected);
            return;
        }

        const flash::BitmapData bitmap = bitmapNamed(recorded["bitmap"]);
        const QPoint origin = pointOf(recorded["firstPoint"]);
        const int threshold = recorded["firstThreshold"].toInt();
        if (operation == "getColorBoundsRect") {
            QCOMPARE(bitmap.getColorBoundsRect(colorOf(recorded["mask"]), colorOf(recorded["color"]),
                                               recorded["findColor"].toBool()),
                     rectOf(recorded["expected"]));
        } else if (operation == "hitTestPoint") {
            QCOMPARE(bitmap.hitTest(origin, threshold, pointOf(recorded["point"])), expected);
        } else if (operation == "hitTestRect") {
            QCOMPARE(bitmap.hitTest(origin, threshold, rectOf(recorded["rect"])), expected);
        } else {
            QCOMPARE(operation, "hitTestBitmap");
            QCOMPARE(bitmap
                         .hitTest(origin, threshold, bitmapNamed(recorded["second"]),
                                  pointOf(recorded["secondPoint"]), recorded["secondThreshold"].toInt())
                         .hit.has_value(),
                     expected);
        }
    }
};

HITLAB_SUITE(FlashRecordedTest)

} // namespace hitlab::test

#include "flash_recorded_test.moc"
