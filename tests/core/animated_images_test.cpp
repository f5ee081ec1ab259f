#include "tests/support/byte_writer.h"
#include "tests/support/imports.h"

#include <webp/encode.h>
#include <webp/mux.h>
#include <zlib.h>

namespace hitlab::test {
namespace {

struct Patch {
    QStringList rows;
    QPoint at;
    /// 0 keeps it, 1 clears its area, 2 restores what was there.
    int disposal = 0;
    int centiseconds = 0;
    bool blend = true;
};

QByteArray gifOf(QSize size, const QList<Patch> &patches)
{
    // Entry 0 is transparent, and entry 1 is the background, which must never show.
    ByteWriter gif;
    gif.raw("GIF89a").little(2, {size.width(), size.height()}).bytes({0x80, 1, 0}).bytes({0, 0, 0, 9, 9, 9});
    for (const Patch &patch : patches) {
        gif.bytes({'!', 0xF9, 4, (patch.disposal + 1) << 2 | 1})
            .little(2, {patch.centiseconds})
            .bytes({0, 0});
        gif.bytes({','})
            .little(2, {patch.at.x(), patch.at.y(), patch.rows[0].size(), patch.rows.size()})
            .bytes({0, 7});
        // With 7-bit symbols each code is a byte, as long as the table is cleared before each.
        for (const QChar pixel : patch.rows.join(""))
            gif.bytes({2, 0x80, pixel == '#' ? 1 : 0});
        gif.bytes({1, 0x81, 0});
    }
    return gif.bytes({';'});
}

QByteArray chunkOf(const QByteArray &type, const QByteArray &data)
{
    const QByteArray body = type + data;
    const auto checksum = crc32_z(0, reinterpret_cast<const Bytef *>(body.constData()), body.size());
    return ByteWriter().big(4, {data.size()}).raw(body).big(4, {static_cast<qint64>(checksum)});
}

QByteArray apngOf(QSize size, const QList<Patch> &patches, bool withStandIn = false, qint64 announced = 0)
{
    const auto pixelsOf = [](const QStringList &rows) {
        QByteArray lines;
        for (const QString &row : rows)
            lines += '\0' + row.toLatin1().replace('.', '\0').replace('#', '\1').replace('+', '\2');
        return deflated(lines);
    };
    QByteArray png =
        "\x89PNG\r\n\x1A\n"
        + chunkOf("IHDR", ByteWriter().big(4, {size.width(), size.height()}).bytes({8, 3, 0, 0, 0}))
        + chunkOf("acTL", ByteWriter().big(4, {announced > 0 ? announced : patches.size(), 0}))
        + chunkOf("PLTE", QByteArray(9, 77)) + chunkOf("tRNS", ByteWriter().bytes({0, 255, 128}));
    if (withStandIn)
        png += chunkOf("IDAT", pixelsOf(QStringList(size.height(), QString(size.width(), '#'))));
    int sequence = 0;
    for (const Patch &patch : patches) {
        png += chunkOf("fcTL", ByteWriter()
                                   .big(4, {sequence++, patch.rows[0].size(), patch.rows.size(), patch.at.x(),
                                            patch.at.y()})
                                   .big(2, {patch.centiseconds, 0})
                                   .bytes({patch.disposal, patch.blend ? 1 : 0}));
        png += sequence == 1 && !withStandIn
                   ? chunkOf("IDAT", pixelsOf(patch.rows))
                   : chunkOf("fdAT", ByteWriter().big(4, {sequence++}).raw(pixelsOf(patch.rows)));
    }
    return png + chunkOf("IEND", {});
}

/// By libwebp's encoder, which picks rectangles and disposals of its own.
QByteArray webpOf(const QStringList &pictures, const QList<int> &durations)
{
    const QSize size = imageOf(pictures[0].split('/')).size();
    WebPAnimEncoder *encoder = WebPAnimEncoderNew(size.width(), size.height(), nullptr);
    int time = 0;
    for (qsizetype i = 0; i < pictures.size(); time += durations[i++]) {
        const QImage rgba = imageOf(pictures[i].split('/')).convertToFormat(QImage::Format_RGBA8888);
        WebPPicture picture;
        WebPPictureInit(&picture);
        picture.width = size.width();
        picture.height = size.height();
        picture.use_argb = 1;
        WebPPictureImportRGBA(&picture, rgba.constBits(), static_cast<int>(rgba.bytesPerLine()));
        WebPAnimEncoderAdd(encoder, &picture, time, nullptr);
        WebPPictureFree(&picture);
    }
    WebPAnimEncoderAdd(encoder, nullptr, time, nullptr);
    WebPData data{};
    WebPAnimEncoderAssemble(encoder, &data);
    QByteArray bytes(reinterpret_cast<const char *>(data.bytes), static_cast<qsizetype>(data.size));
    WebPDataClear(&data);
    WebPAnimEncoderDelete(encoder);
    return bytes;
}

QList<Patch> fourPatches()
{
    return {{{"#...", "#..."}, {}, 0, 5},
            {{".#"}, {0, 1}, 2, 10},
            {{"#", "#"}, {3, 0}, 1, 20},
            {{"#"}, {2, 0}, 0, 7}};
}

} // namespace

class AnimatedImagesTest : public QObject
{
    Q_OBJECT

    Scratch m_scratch;
    const QStringList m_pictures{"#.../#...", "#.../##..", "#..#/#..#", "#.#./#..."};
    const QList<int> m_durations{50, 100, 200, 70};

private slots:
    void allFramesAreComposedWithTheirDurations_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("GIF") << gifOf({4, 2}, fourPatches());
        QTest::newRow("APNG") << apngOf({4, 2}, fourPatches());
        QTest::newRow("APNG with a stand-in") << apngOf({4, 2}, fourPatches(), true);
        QTest::newRow("WebP") << webpOf(m_pictures, m_durations);
    }

    void allFramesAreComposedWithTheirDurations()
    {
        QFETCH(const QByteArray, bytes);
        const Result<Imported> imported = importAsset(m_scratch.write("walk.dat", bytes));
        QCOMPARE(picturesOf(imported), m_pictures);
        QCOMPARE(eachFrame(imported, &Frame::duration), m_durations);
        QCOMPARE(eachFrame(imported, &Frame::name), (QStringList{"0", "1", "2", "3"}));
    }

    void aCutFileOpensItsCompleteFramesWithAWarningOrIsRefused_data()
    {
        allFramesAreComposedWithTheirDurations_data();
    }
    void aCutFileOpensItsCompleteFramesWithAWarningOrIsRefused()
    {
        QFETCH(const QByteArray, bytes);
        QSet<qsizetype> counts;
        for (qsizetype size = 0; size < bytes.size(); ++size) {
            const Result<Imported> imported = importAsset(m_scratch.write("walk.dat", bytes.left(size)));
            if (!imported)
                continue;
            const QStringList pictures = picturesOf(imported);
            QCOMPARE(pictures, m_pictures.first(pictures.size()));
            VERIFY_CONTAINS(imported->warnings.join(' '), "cut off");
            counts.insert(pictures.size());
        }
        QCOMPARE(counts, bytes.startsWith("RIFF") ? QSet<qsizetype>() : (QSet<qsizetype>{1, 2, 3, 4}));
    }

    void aGifOpensUpToItsDamage()
    {
        const qsizetype third = gifOf({4, 2}, fourPatches().first(2)).size() - 1;
        // The kind of the third frame's first block, and one of its codes.
        for (const qsizetype at : {third, third + 21}) {
            QByteArray bytes = gifOf({4, 2}, fourPatches());
            bytes[at] = '\xF0';
            const Result<Imported> imported = importAsset(m_scratch.write("a.gif", bytes));
            QCOMPARE(picturesOf(imported), m_pictures.first(2));
            VERIFY_CONTAINS(imported->warnings.join(' '), "damaged");
        }
    }

    void framesOfTenMillisecondsOrLessAreShownForAHundred()
    {
        const QList<Patch> patches{{{"#.."}, {}, 0, 0}, {{"##."}, {}, 0, 1}, {{"###"}, {}, 0, 2}};
        for (const QByteArray &bytes :
             {gifOf({3, 1}, patches), apngOf({3, 1}, patches), webpOf({"#..", "##.", "###"}, {1, 10, 20})})
            QCOMPARE(eachFrame(importAsset(m_scratch.write("a.dat", bytes)), &Frame::duration),
                     (QList<int>{100, 100, 20}));
    }

    void anApngFrameBlendsOrReplaces()
    {
        const Result<Imported> imported = importAsset(
            m_scratch.write("a.png", apngOf({2, 1}, {{{"+#"}}, {{"+."}}, {{"+."}, {}, 0, 0, false}})));
        QCOMPARE(picturesOf(imported), (QStringList{"##", "##", "#."}));
        QCOMPARE(qAlpha(imported->asset.art->frames[1].art.image().pixel(0, 0)), 192);
        QCOMPARE(qAlpha(imported->asset.art->frames[2].art.image().pixel(0, 0)), 128);
    }

    void aDamagedApngOpensAndSaysHow()
    {
        const auto warningFor = [&](const QByteArray &bytes) {
            const Result<Imported> imported = importAsset(m_scratch.write("a.png", bytes));
            return imported ? imported->warnings.join(' ') : QString();
        };
        VERIFY_CONTAINS(warningFor(apngOf({4, 2}, fourPatches(), false, 5)),
                        "announces 5 frames and holds 4");
        VERIFY_CONTAINS(warningFor(apngOf({4, 2}, {fourPatches()[0], {{"##"}, {3, 0}}})),
                        "frame 1: it lies outside");
        QByteArray flipped = apngOf({4, 2}, fourPatches());
        flipped[flipped.size() - 20] = static_cast<char>(~flipped[flipped.size() - 20]);
        VERIFY_CONTAINS(warningFor(flipped), "checksum");
    }

    void aSmallFileOfHugeFramesIsRefused()
    {
        const QList<Patch> dots(9, {{"#"}});
        VERIFY_CONTAINS(errorOf(importAsset(m_scratch.write("bomb.gif", gifOf({8192, 8192}, dots)))),
                        "512 Mi");
        VERIFY_CONTAINS(errorOf(importAsset(m_scratch.write("bomb.png", apngOf({8192, 8192}, dots)))),
                        "512 Mi");
        VERIFY_CONTAINS(errorOf(importAsset(m_scratch.write("wide.gif", gifOf({60'000, 1}, dots)))),
                        "16,384");
        VERIFY_CONTAINS(
            errorOf(importAsset(m_scratch.write("long.gif", gifOf({1, 1}, QList<Patch>(65'537, {{"#"}}))))),
            "65,536");
    }

    void everyKindOfPngKeepsItsTransparency()
    {
        // Colour type, samples a pixel, and its depths.
        const QList<std::tuple<int, int, QList<int>>> kinds{{0, 1, {1, 2, 4, 8, 16}},
                                                            {2, 3, {8, 16}},
                                                            {3, 1, {1, 2, 4, 8}},
                                                            {4, 2, {8, 16}},
                                                            {6, 4, {8, 16}}};
        for (const auto &[type, samples, depths] : kinds) {
            for (const int depth : depths) {
                // All bits set is solid, and all clear is transparent, by alpha or by tRNS.
                QString bits;
                for (const QChar pixel : QString("#..##.#."))
                    bits += QString(samples * depth, pixel == '#' ? '1' : '0');
                QByteArray row(1, 0);
                for (qsizetype i = 0; i < bits.size(); i += 8)
                    row += static_cast<char>(bits.mid(i, 8).toInt(nullptr, 2));

                QByteArray png = "\x89PNG\r\n\x1A\n"
                                 + chunkOf("IHDR", ByteWriter().big(4, {8, 2}).bytes({depth, type, 0, 0, 0}));
                if (type == 3)
                    png += chunkOf("PLTE", QByteArray(3 << depth, 50));
                if (type < 4)
                    png += chunkOf("tRNS", QByteArray(type == 3 ? 1 : 2 * samples, 0));
                png += chunkOf("IDAT", deflated(row + row)) + chunkOf("IEND", {});
                const QString kind = QStringLiteral("type %1, depth %2: ").arg(type).arg(depth);
                QCOMPARE(kind + picturesOf(importAsset(m_scratch.write("kind.png", png))).first(),
                         kind + "#..##.#./#..##.#.");
            }
        }
    }

    void everyKindOfTgaOpens_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        // Three pixels by two, stored bottom up unless the descriptor has 0x20.
        const auto header = [](int type, int bits, int descriptor, int firstEntry = 0, int entryBits = 0) {
            return ByteWriter()
                .bytes({2, entryBits > 0 ? 1 : 0, type})
                .little(2, {firstEntry, entryBits > 0 ? 2 : 0})
                .bytes({entryBits})
                .little(2, {0, 0, 3, 2})
                .bytes({bits, descriptor})
                .raw("id");
        };
        constexpr qint64 red = 0xFFFF0000;
        const auto row = [](const char *name, const QByteArray &bytes) { QTest::newRow(name) << bytes; };
        row("32 bits", header(2, 32, 8).little(4, {0, 0, red, red, red, 0}));
        row("top down, right to left", header(2, 32, 0x38).little(4, {0, red, red, red, 0, 0}));
        row("RLE across rows",
            header(10, 32, 8).bytes({0x81}).little(4, {0}).bytes({0x82}).little(4, {red}).bytes({0}).little(
                4, {0}));
        row("16 bits with alpha", header(2, 16, 1).little(2, {0, 0, 0xFC00, 0xFC00, 0xFC00, 0}));
        row("palette", header(1, 8, 8, 0, 32).little(4, {0, red}).bytes({0, 0, 1, 1, 1, 0}));
        row("RLE palette from entry 5",
            header(9, 8, 1, 5, 16).little(2, {0, 0xFC00}).bytes({0x81, 5, 0x82, 6, 0, 5}));
        row("grey and alpha", header(3, 16, 8).little(2, {0, 0, 0xFFFF, 0xFFFF, 0xFFFF, 0}));
    }

    void everyKindOfTgaOpens()
    {
        QFETCH(const QByteArray, bytes);
        const Result<Imported> imported = importAsset(m_scratch.write("sprite.bin", bytes));
        QCOMPARE(picturesOf(imported), QStringList{"##./..#"});
        QCOMPARE(qRed(imported->asset.art->frames[0].art.image().pixel(0, 0)), 255);
        QCOMPARE(firstCutThatOpens(m_scratch, "sprite.tga", bytes), -1);
    }

    void aTgaWithoutAlphaIsOpaque()
    {
        for (const int bits : {8, 15, 16, 24, 32}) {
            const QByteArray bytes = ByteWriter()
                                         .bytes({0, 0, bits == 8 ? 3 : 2})
                                         .zeros(9)
                                         .little(2, {2, 1})
                                         .bytes({bits, 0})
                                         .zeros((bits + 7) / 8 * 2);
            QCOMPARE(picturesOf(importAsset(m_scratch.write("a.TGA", bytes))), QStringList{"##"});
        }
    }
};

HITLAB_SUITE(AnimatedImagesTest)

} // namespace hitlab::test

#include "animated_images_test.moc"
