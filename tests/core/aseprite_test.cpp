#include "core/import/compositing.h"
#include "tests/support/aseprite_writer.h"
#include "tests/support/byte_writer.h"
#include "tests/support/imports.h"

#include <QPainter>

namespace hitlab::test {

class AsepriteTest : public QObject
{
    Q_OBJECT

    Scratch m_scratch;

    Result<Imported> open(const QByteArray &bytes) const
    {
        return importAsset(m_scratch.write("a.aseprite", bytes));
    }
    QRgb firstPixel(const QByteArray &bytes) const
    {
        return open(bytes)->asset.art->frames[0].art.image().pixel(0, 0);
    }

private slots:
    void onlyShownLayersCount()
    {
        const QByteArray file =
            aseFile({6, 1}, {{aseLayer(), aseLayer(0), aseLayer(0, 1), aseLayer(shownLayer, 1, 1),
                              aseLayer(shownLayer, 0, 2), aseLayer(referenceLayer), aseLayer(shownLayer, 1),
                              aseLayer(shownLayer, 0, 1), aseCel(0, "##", {-1, 0}), aseCel(1, "#", {1, 0}),
                              aseCel(4, "#", {2, 0}), aseCel(5, "#", {3, 0}), aseCel(7, ".###", {4, 0})}});
        QCOMPARE(picturesOf(open(file)), QStringList{"#....#"});
        QCOMPARE(firstCutThatOpens(m_scratch, "cut.ase", file), -1);
    }

    void opacitiesMultiplyAndAlphasCombine()
    {
        const QByteArrayList half{aseLayer(shownLayer, 0, 0, 128), aseCel(0, "#", {}, 128)};
        QCOMPARE(qAlpha(firstPixel(aseFile({1, 1}, {half}))), 64);
        QCOMPARE(qAlpha(firstPixel(aseFile({1, 1}, {half}, 32, 0))), 128);
        QCOMPARE(qAlpha(firstPixel(aseFile(
                     {1, 1}, {{aseLayer(), aseLayer(), aseCel(0, "#", {}, 128), aseCel(1, "#", {}, 128)}}))),
                 192);

        // A group's opacity counts only when the header says so, and then for the group as a whole.
        const QByteArrayList group{aseLayer(shownLayer, 1, 0, 100), aseLayer(shownLayer, 0, 1),
                                   aseLayer(shownLayer, 0, 1), aseCel(1, "#"), aseCel(2, "g")};
        QCOMPARE(firstPixel(aseFile({1, 1}, {group}, 32, 1)), 0xFF00FF00);
        QCOMPARE(firstPixel(aseFile({1, 1}, {group}, 32, 3)), 0x6400FF00U);
    }

    void aZIndexReordersCels()
    {
        QCOMPARE(firstPixel(aseFile({1, 1}, {{aseLayer(), aseLayer(), aseCel(0, "#"), aseCel(1, "g")}})),
                 0xFF00FF00);
        QCOMPARE(firstPixel(aseFile({1, 1},
                                    {{aseLayer(), aseLayer(), aseCel(0, "#"), aseCel(1, "g", {}, 255, -1)}})),
                 0xFFFF0000);
    }

    void indexedAndGreyPixelsAreRead()
    {
        const QByteArray palette =
            aseChunk(0x2019, ByteWriter()
                                 .little(4, {3, 0, 2})
                                 .zeros(8)
                                 .bytes({0, 0, 1, 2, 3, 255, 0, 0, 9, 9, 9, 255, 0, 0, 9, 9, 9, 0}));
        const QByteArray raw = aseChunk(0x2005, aseCelStart(0, {}, 0).little(2, {3, 1}).bytes({0, 1, 2}));
        QCOMPARE(picturesOf(open(aseFile({3, 1}, {{palette, aseLayer(), raw}}, 8, 1, 1))),
                 QStringList{"#.."});
        QCOMPARE(picturesOf(open(aseFile({3, 1}, {{palette, aseLayer(backgroundLayer), raw}}, 8, 1, 1))),
                 QStringList{"##."});

        const QByteArray grey = aseChunk(0x2005, aseCelStart(0, {}, 0).little(2, {1, 1}).bytes({0x40, 0x80}));
        QCOMPARE(firstPixel(aseFile({1, 1}, {{aseLayer(), grey}}, 16)), 0x80404040);
    }

    void tilesAreLaidOutAndFlipped()
    {
        constexpr qint64 flipX = 0x80000000;
        constexpr qint64 flipY = 0x40000000;
        constexpr qint64 diagonal = 0x20000000;
        // Tile 0 is empty; tile 1 has its top right pixel.
        const QByteArray tiles = deflated(ByteWriter().zeros(16).little(4, {0, 0xFF0000FF, 0, 0}));
        const QByteArray tileset = aseChunk(0x2023, ByteWriter()
                                                        .little(4, {0, 6, 2})
                                                        .little(2, {2, 2})
                                                        .zeros(16)
                                                        .raw(aseString("t"))
                                                        .little(4, {tiles.size()})
                                                        .raw(tiles));
        const QByteArray map =
            aseChunk(0x2005, aseCelStart(0, {}, 3)
                                 .little(2, {6, 1, 32})
                                 .little(4, {0x1FFFFFFF, flipX, flipY, diagonal})
                                 .zeros(10)
                                 .raw(deflated(ByteWriter().little(
                                     4, {1, 0, 1 | flipX, 1 | flipY, 1 | diagonal, 1 | diagonal | flipX}))));
        QCOMPARE(picturesOf(open(aseFile({12, 2}, {{tileset, aseLayer(shownLayer, 2), map}}))),
                 QStringList{".#..#......./.......##..#"});
        VERIFY_CONTAINS(errorOf(open(aseFile({12, 2}, {{aseLayer(shownLayer, 2), map}}))), "no tileset");
    }

    void linksTagsDurationsAndPivotsComeAlong()
    {
        const QByteArray link = aseChunk(0x2005, aseCelStart(0, {1, 0}, 1).little(2, {0}));
        const QByteArray tags = aseChunk(0x2018, ByteWriter()
                                                     .little(2, {2})
                                                     .zeros(8)
                                                     .little(2, {0, 2})
                                                     .bytes({2})
                                                     .zeros(12)
                                                     .raw(aseString("跑"))
                                                     .little(2, {1, 7})
                                                     .bytes({1})
                                                     .zeros(12)
                                                     .raw(aseString("long")));
        const QByteArray plain = aseChunk(
            0x2022, ByteWriter().little(4, {1, 0, 0}).raw(aseString("box")).little(4, {0, 0, 0, 1, 1}));
        const QByteArray feet = aseChunk(0x2022, ByteWriter()
                                                     .little(4, {2, 2, 0})
                                                     .raw(aseString("feet"))
                                                     .little(4, {0, 1, 0, 2, 1, 1, 1})
                                                     .little(4, {2, -4, 0, 2, 1, 1, 1}));
        const Result<Imported> imported =
            open(aseFile({3, 1}, {{aseLayer(), aseCel(0, "#.", {1, 0}), tags, plain, feet}, {}, {link}}));

        QCOMPARE(picturesOf(imported), (QStringList{".#.", "...", ".#."}));
        QCOMPARE(eachFrame(imported, &Frame::duration), (QList<int>{100, 40, 80}));
        QCOMPARE(imported->asset.art->frames[1].pivot(), (Vec2{2, 1}));
        QCOMPARE(imported->asset.art->frames[2].pivot(), (Vec2{-3, 1}));
        QCOMPARE(imported->asset.animation("跑").playedSteps(), stepsOf({0, 1, 2, 1}));
        QCOMPARE(imported->asset.animation("long").playedSteps(), stepsOf({2, 1}));
        VERIFY_CONTAINS(imported->warnings.join(' '), "'long' names frames 1 to 7");
    }

    void bombsAndDamageAreRefused()
    {
        const auto celOf = [](int width, int height, qsizetype zeros) {
            return aseChunk(
                0x2005, aseCelStart(0, {}, 2).little(2, {width, height}).raw(deflated(QByteArray(zeros, 0))));
        };
        VERIFY_CONTAINS(errorOf(open(aseFile({4, 4}, {{aseLayer(), celOf(2, 2, 1 << 24)}}))),
                        "does not hold the pixels");
        VERIFY_CONTAINS(errorOf(open(aseFile({4, 4}, {{aseLayer(), celOf(8000, 8000, 16)}}))),
                        "does not hold the pixels");
        VERIFY_CONTAINS(errorOf(open(aseFile({4, 4}, {{aseLayer(), celOf(65'535, 65'535, 16)}}))), "limit");
        VERIFY_CONTAINS(errorOf(open(aseFile({8192, 8192}, QList<QByteArrayList>(9)))), "512 Mi");
        VERIFY_CONTAINS(errorOf(open(aseFile({4, 4}, {{aseCel(3, "#")}}))), "no layer");
        VERIFY_CONTAINS(errorOf(open(aseFile(
                            {4, 4}, {{aseLayer(), aseChunk(0x2005, aseCelStart(0, {}, 1).little(2, {0}))}}))),
                        "links to");
        VERIFY_CONTAINS(errorOf(open(aseFile({4, 4}, {}))), "no frames");
    }

    void blendModesMatchQPainter()
    {
        using Mode = QPainter::CompositionMode;
        const QMap<LayerBlend, Mode> modes{{LayerBlend::Normal, Mode::CompositionMode_SourceOver},
                                           {LayerBlend::Multiply, Mode::CompositionMode_Multiply},
                                           {LayerBlend::Screen, Mode::CompositionMode_Screen},
                                           {LayerBlend::Overlay, Mode::CompositionMode_Overlay},
                                           {LayerBlend::Darken, Mode::CompositionMode_Darken},
                                           {LayerBlend::Lighten, Mode::CompositionMode_Lighten},
                                           {LayerBlend::ColorDodge, Mode::CompositionMode_ColorDodge},
                                           {LayerBlend::ColorBurn, Mode::CompositionMode_ColorBurn},
                                           {LayerBlend::HardLight, Mode::CompositionMode_HardLight},
                                           {LayerBlend::SoftLight, Mode::CompositionMode_SoftLight},
                                           {LayerBlend::Difference, Mode::CompositionMode_Difference},
                                           {LayerBlend::Exclusion, Mode::CompositionMode_Exclusion}};
        const QRgb under = 0xFF3090E0;
        const QRgb top = 0xD0B0A040;
        for (const auto &[ours, qts] : modes.asKeyValueRange()) {
            QImage image(1, 1, QImage::Format_RGBA64_Premultiplied);
            image.fill(QColor::fromRgba(under));
            QPainter painter(&image);
            painter.setCompositionMode(qts);
            painter.fillRect(image.rect(), QColor::fromRgba(top));
            painter.end();
            const QRgb expected = image.pixelColor(0, 0).rgba();
            const auto channel = [](QRgb color, int shift) { return static_cast<int>(color >> shift & 255); };
            for (const int shift : {0, 8, 16, 24})
                QVERIFY2(std::abs(channel(composite(under, top, 255, ours), shift) - channel(expected, shift))
                             <= 2,
                         qPrintable(QString::number(qts)));
        }
    }
};

HITLAB_SUITE(AsepriteTest)

} // namespace hitlab::test

#include "aseprite_test.moc"
