#include "core/import/import.h"
#include "tests/support/byte_writer.h"
#include "tests/support/imports.h"
#include "tests/support/scratch.h"
#include "tests/support/sprites.h"
#include "tests/support/suite.h"

#include <QImageWriter>
#include <QStringEncoder>
#include <QtEndian>

namespace hitlab::test {

class StillImagesTest : public QObject
{
    Q_OBJECT

    Scratch m_scratch;
    const QStringList m_shape{"#..#.", ".##+.", "....#"};

private slots:
    void theContentDecidesTheFormat_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("format");
        QTest::newRow("png") << "a.png" << QByteArray("png");
#ifndef Q_OS_WIN // The Windows build has no TIFF plugin, and no plugin that could write this test's WebP.
        QTest::newRow("tiff") << "a.tif" << QByteArray("tiff");
        QTest::newRow("webp") << "a.webp" << QByteArray("webp");
#endif

        QTest::newRow("wrong extension") << "a.jpg" << QByteArray("png");
        QTest::newRow("no extension") << "a" << QByteArray("png");
        QTest::newRow("upper case, spaces, Chinese") << "我的 精灵.PNG" << QByteArray("png");
        QTest::newRow("@2x") << "a@2x.png" << QByteArray("png");
    }

    void theContentDecidesTheFormat()
    {
        QFETCH(const QString, name);
        QFETCH(const QByteArray, format);
        const Result<Imported> imported =
            importAsset(m_scratch.write(name, encoded(imageOf(m_shape), format)));
        VERIFY_OK(imported);
        const Frame &frame = imported->asset.art->frames.first();
        QCOMPARE(frame.name, name);
        QCOMPARE(rowsOf(frame.art.image()), rowsOf(imageOf(m_shape)));
        QCOMPARE(qAlpha(frame.art.image().pixel(3, 1)), 128);
        QCOMPARE(frame.art.image().devicePixelRatio(), 1.0);
        QCOMPARE(frame.pivot(), (Vec2{2, 1}));
    }

    void svgIsDrawnAtItsOwnSize()
    {
        const QString svg = "<?xml version='1.0' encoding='UTF-16'?><svg xmlns='http://www.w3.org/2000/svg' "
                            "width='4' height='2'>"
                            "<rect x='1' width='2' height='1'/></svg>";
        const QByteArray utf16 =
            QStringEncoder(QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom).encode(svg);
        for (const QByteArray &bytes : {svg.toUtf8(), utf16}) {
            const Result<Imported> imported = importAsset(m_scratch.write("a.svg", bytes));
            VERIFY_OK(imported);
            QCOMPARE(rowsOf(imported->asset.art->frames.first().art.image()), (QStringList{".##.", "...."}));
        }
    }

    void aPictureInAnSvgIsFoundBesideIt()
    {
        m_scratch.write("art/my dot.png", imageOf({"#.", ".#"}));
        const QByteArray svg = "<svg xmlns='http://www.w3.org/2000/svg' width='2' height='2'><image "
                               "width='2' height='2' href='my%20dot.png'/></svg>";
        QCOMPARE(picturesOf(importAsset(m_scratch.write("art/linked.svg", svg))), QStringList{"#./.#"});
        VERIFY_CONTAINS(errorOf(importAsset(m_scratch.write("away.svg", svg))),
                        "its picture my%20dot.png: no such file");
    }

    void aBmpKeepsItsAlphaUnderAnyHeader()
    {
        const auto bmpOf = [&](int infoBytes, int compression, qint64 firstPixel) {
            const QByteArray masks = compression == 0
                                         ? QByteArray()
                                         : ByteWriter().little(4, {0xFF0000, 0xFF00, 0xFF, 0xFF000000});
            return m_scratch.write("a.bmp", ByteWriter()
                                                .raw("BM")
                                                .little(4, {0, 0, 54 + masks.size(), infoBytes, 2, 1})
                                                .little(2, {1, 32})
                                                .little(4, {compression})
                                                .zeros(20)
                                                .raw(masks)
                                                .little(4, {firstPixel, 0x102030}));
        };
        QCOMPARE(picturesOf(importAsset(bmpOf(56, 3, 0xFF102030))), QStringList{"#."});
        QCOMPARE(picturesOf(importAsset(bmpOf(40, 6, 0xFF102030))), QStringList{"#."});
        QCOMPARE(picturesOf(importAsset(bmpOf(40, 0, 0xFF102030))), QStringList{"#."});
        QCOMPARE(picturesOf(importAsset(bmpOf(40, 0, 0x00102030))), QStringList{"##"});
    }

    void aPngWithoutItsEndOpensWithAWarning()
    {
        const Result<Imported> imported =
            importAsset(m_scratch.write("a.png", encoded(imageOf({"#.", "##"})).chopped(12)));
        QCOMPARE(picturesOf(imported), QStringList{"#./##"});
        VERIFY_CONTAINS(imported->warnings.join(' '), "cut off after its pixels");
    }

    void aFileCutWithinItsPixelsIsRefused()
    {
        const QImage image = Dice(4).image().scaled(20, 14);
        for (const char *format : {"png", "jpeg", "bmp", "webp", "ppm"}) {
            // The Windows build reads WebP with libwebp, and has no plugin that could write it here.
            if (!QImageWriter::supportedImageFormats().contains(format))
                continue;

            const QByteArray whole = encoded(image, format);
            const QString name = QStringLiteral("cut.") + format;
            VERIFY_OK(importAsset(m_scratch.write(name, whole)));
            const qsizetype end = whole.contains("IEND") ? whole.size() - 12 : whole.size();
            for (qsizetype size = end - 2; size > 0; size -= 7) {
                const QString error = errorOf(importAsset(m_scratch.write(name, whole.left(size))));
                QVERIFY2(error.contains(name) && error.contains("cut off"),
                         qPrintable(QStringLiteral("%1 at %2: %3").arg(name).arg(size).arg(error)));
            }
        }
    }

    void whatIsNoImageSaysWhy()
    {
        VERIFY_CONTAINS(errorOf(importAsset(m_scratch.path("gone.png"))), "gone.png: no such file");
        VERIFY_CONTAINS(errorOf(importAsset(m_scratch.write("empty.png", QByteArray()))),
                        "empty.png: the file is empty");
        VERIFY_CONTAINS(errorOf(importAsset(m_scratch.write("notes.doc", QByteArray("hello")))),
                        "notes.doc: this is not an image");
        VERIFY_CONTAINS(errorOf(importAsset(m_scratch.path())), "folder");
    }

    void aSizePastTheLimitIsRefusedFromTheHeader()
    {
        const auto claiming = [&](quint32 width, quint32 height) {
            QByteArray bytes = encoded(solidImage(1, 1));
            qToBigEndian(width, bytes.data() + 16);
            qToBigEndian(height, bytes.data() + 20);
            return errorOf(importAsset(m_scratch.write("huge.png", bytes)));
        };
        VERIFY_CONTAINS(claiming(16'385, 1), "16,384 px a side");
        VERIFY_CONTAINS(claiming(8193, 8192), "8192 x 8192");
        VERIFY_CONTAINS(claiming(4'000'000'000, 4'000'000'000), "limit");
        const QByteArray svg = "<svg xmlns='http://www.w3.org/2000/svg' width='99999' height='99999'/>";
        VERIFY_CONTAINS(errorOf(importAsset(m_scratch.write("huge.svg", svg))), "limit");
    }

    void anImagePastQtsOwnLimitOpens()
    {
        QImage large(6000, 6000, QImage::Format_Mono);
        large.fill(1);
        const Result<Imported> imported =
            importAsset(m_scratch.write("large.png", large.convertToFormat(QImage::Format_RGB32)));
        VERIFY_OK(imported);
        QCOMPARE(imported->asset.silhouette(0)->solidCount(), 36'000'000);
    }
};

HITLAB_SUITE(StillImagesTest)

} // namespace hitlab::test

#include "still_images_test.moc"
