#include "core/base/natural_order.h"
#include "core/import/color_key.h"
#include "core/import/slicing.h"
#include "core/mask/islands.h"
#include "core/project/project_file.h"
#include "tests/support/imports.h"

#include <QJsonArray>
#include <QPainter>

#include "core/import/character.h"
#include <rapidcheck.h>

namespace hitlab::test {

class SheetsTest : public QObject
{
    Q_OBJECT

    Scratch m_scratch;

    Result<Imported> sliced(const QStringList &rows, const Slicing &slicing) const
    {
        return importAsset(m_scratch.write("sheet.png", imageOf(rows)), {.slicing = slicing});
    }

    /// The solid pixels of each frame, by `info`.
    static QList<int> solidCounts(const QStringList &arguments)
    {
        QList<int> counts;
        for (const QJsonValue frame :
             runCommand(QStringList{"info", "--json"} + arguments).json().value("frames").toArray())
            counts.append(frame["solid"].toInt());
        return counts;
    }

    /// One row of cells, each with the rectangles that `parts` gives for its index.
    static QImage stripOf(QSize cell, int count, const std::function<QList<QRect>(int)> &parts)
    {
        QImage strip = solidImage(cell.width() * count, cell.height(), 0);
        QPainter painter(&strip);
        for (int i = 0; i < count; ++i) {
            for (const QRect &part : parts(i))
                painter.fillRect(part.translated(i * cell.width(), 0), Qt::darkGreen);
        }
        return strip;
    }

    static void floodFill(const BitMask &mask, QPoint start, int reach, QHash<QPoint, int> &labels, int label)
    {
        for (QList<QPoint> open{start}; !open.isEmpty();) {
            const QPoint pixel = open.takeLast();
            if (!mask.test(pixel.x(), pixel.y()) || labels.contains(pixel))
                continue;
            labels[pixel] = label;
            for (int i = 0; i < 9; ++i) {
                if (const QPoint step(i % 3 - 1, i / 3 - 1); step.manhattanLength() <= reach)
                    open.append(pixel + step);
            }
        }
    }

private slots:
    void aGridGivesEveryWholeCellRowByRow()
    {
        const Result<Imported> imported =
            sliced({"########", "###..#.#", "########", "#.#.#.##"}, GridSlicing{{2, 1}, {1, 1}, {1, 1}});
        QCOMPARE(picturesOf(imported), (QStringList{"##", ".#", ".#", "#."}));
        QCOMPARE(eachFrame(imported, &Frame::name), (QStringList{"0", "1", "2", "3"}));
        QCOMPARE(picturesOf(sliced({"#..."}, GridSlicing{{2, 1}})), (QStringList{"#.", ".."}));
        VERIFY_CONTAINS(errorOf(sliced({"##"}, GridSlicing{{3, 1}})), "sheet.png: no whole cell of 3 x 1");
        VERIFY_CONTAINS(errorOf(importAsset(m_scratch.write("a.png", solidImage(300, 300)),
                                            {.slicing = GridSlicing{{1, 1}}})),
                        "65,536");
    }

    void anIslandIsCroppedWithTheOthersCleared()
    {
        QCOMPARE(picturesOf(sliced({"....#.#", "#.#.#..", "#...#..", ".###..."}, IslandSlicing{})),
                 (QStringList{"....#/#...#/#...#/.###.", "#", "#"}));
        VERIFY_CONTAINS(errorOf(sliced({".."}, IslandSlicing{})), "no islands");
    }

    void islandsMatchAFloodFill()
    {
        QVERIFY(holdsForAll(100, [](Dice &dice) {
            const BitMask mask = BitMask::fromAlpha(dice.image(), 1);
            const bool diagonal = dice.oneIn(2);
            QHash<QPoint, int> labels;
            int count = 0;
            for (int i = 0; i < mask.width() * mask.height(); ++i) {
                const QPoint pixel(i % mask.width(), i / mask.width());
                if (mask.test(pixel.x(), pixel.y()) && !labels.contains(pixel))
                    floodFill(mask, pixel, diagonal ? 2 : 1, labels, count++);
            }
            const Islands islands = findIslands(mask, diagonal ? Connectivity::Eight : Connectivity::Four);
            RC_ASSERT(std::ssize(islands.boxes) == count);
            for (const Islands::LabelledRun &entry : islands.runs)
                RC_ASSERT(labels.value({entry.run.begin, entry.y}) == entry.island);
        }));
    }

    void theGuessFindsAGridOfRandomFigures()
    {
        QVERIFY(holdsForAll(60, [](Dice &dice) {
            const std::array numbers{dice.between(12, 50), dice.between(12, 50), dice.between(3, 9),
                                     dice.between(1, 5), dice.between(0, 2)};
            const auto [width, height, columns, rows, spacing] = numbers;
            QImage sheet =
                solidImage(columns * (width + spacing) - spacing, rows * (height + spacing) - spacing, 0);
            QPainter painter(&sheet);
            painter.setPen(Qt::NoPen);
            painter.setBrush(Qt::darkGreen);
            for (int i = 0; i < columns * rows; ++i) {
                const QRect cell(i % columns * (width + spacing), i / columns * (height + spacing), width,
                                 height);
                painter.drawEllipse(cell
                                    - QMargins{dice.between(0, 3), dice.between(0, 3), dice.between(0, 3),
                                               dice.between(0, 3)});
            }
            painter.end();
            const Slicing guess = guessSlicing(sheet);
            RC_ASSERT(std::holds_alternative<GridSlicing>(guess));
            RC_ASSERT_FALSE(gridShape(sheet.size(), std::get<GridSlicing>(guess)) != QSize(columns, rows));
        }));
    }

    void theGuessFindsTheCellOfAStrip_data()
    {
        QTest::addColumn<QSize>("cell");
        QTest::addColumn<QImage>("strip");
        const auto add = [](const char *name, QSize cell, int count, const auto &parts) {
            QTest::newRow(name) << cell << stripOf(cell, count, parts);
        };
        add("small figures in wide cells", {150, 150}, 8,
            [](int i) { return QList{QRect(60 + i % 3, 65, 28, 36)}; });
        add("figures off centre", {96, 64}, 6, [](int i) { return QList{QRect(8, 20 + i % 2, 22, 40)}; });
        add("cells that are not square", {78, 58}, 11,
            [](int i) { return QList{QRect(12, 18, 30 + i % 4, 26)}; });
        add("two frames", {200, 200}, 2, [](int i) { return QList{QRect(80, 70 + i, 40, 55)}; });
        add("a shadow under each figure", {48, 48}, 4, [](int i) {
            return QList{QRect(12, 4 + i, 24, 16), QRect(16, 42, 16, 3)};
        });
        add("swords that touch the next figure", {32, 32}, 6, [](int) {
            return QList{QRect(4, 4, 18, 28), QRect(0, 16, 32, 2)};
        });
        add("a figure that crosses its cell", {85, 57}, 5,
            [](int i) { return QList{QRect(4 + 14 * i, 20, 18, 30)}; });
        add("figures in many pieces", {40, 40}, 6, [](int i) {
            return QList{QRect(14, 4, 12, 8), QRect(14, 14, 12, 12), QRect(6, 14 + i % 2, 6, 8),
                         QRect(28, 14, 6, 8), QRect(14, 28, 5, 9),   QRect(21, 28, 5, 9)};
        });
        add("blank cells at the end", {48, 32}, 6,
            [](int i) { return i < 4 ? QList{QRect(8, 6, 32, 26)} : QList<QRect>(); });
    }

    void theGuessFindsTheCellOfAStrip()
    {
        QFETCH(const QSize, cell);
        QFETCH(const QImage, strip);
        QVERIFY(guessSlicing(strip) == Slicing(GridSlicing{cell}));
        const QImage upright = strip.transformed(QTransform(0, 1, 1, 0, 0, 0));
        QVERIFY(guessSlicing(upright) == Slicing(GridSlicing{cell.transposed()}));
    }

    void aSizeOrAFrameCountInTheNameWins()
    {
        const QImage strip = stripOf({32, 32}, 6, [](int) { return QList{QRect(8, 4, 16, 28)}; });
        const auto cellFor = [&](const QString &name) {
            const Slicing guess = guessSlicing(strip, name);
            return std::holds_alternative<GridSlicing>(guess) ? std::get<GridSlicing>(guess).cell : QSize();
        };
        QCOMPARE(cellFor("Run (64x32).png"), QSize(64, 32));
        QCOMPARE(cellFor("art/hero_48X16px.png"), QSize(48, 16));
        QCOMPARE(cellFor("run_strip8.png"), QSize(24, 32));
        QCOMPARE(cellFor("run (4 frames).png"), QSize(48, 32));
        QCOMPARE(cellFor("boom_4x2.png"), QSize(48, 16));
        QCOMPARE(cellFor("run_strip1.png"), QSize());
        for (const char *ignored : {"run_192x32.png", "run (50x32).png", "run_strip7.png", "run_strip0.png",
                                    "run_0x0.png", "64x32/run.png", "airstrip8.png", "run_1x1.png"})
            QVERIFY2(cellFor(ignored) == QSize(32, 32), ignored);
    }

    void aFigureWithALoosePieceIsNoGrid()
    {
        const QImage archer = stripOf({64, 32}, 1, [](int) {
            return QList{QRect(6, 2, 18, 30), QRect(50, 12, 10, 2)};
        });
        QVERIFY(!std::holds_alternative<GridSlicing>(guessSlicing(archer)));
    }

    void theGuessCanBeSlicedWhateverTheImage()
    {
        QVERIFY(holdsForAll(300, [](Dice &dice) {
            const QImage image = dice.image(40);
            RC_ASSERT(errorOf(sliceRects(image, guessSlicing(image))).toStdString() == "");
        }));
    }

    void theGuessLeavesOneSpriteWholeAndSeesLooseOnes()
    {
        for (const char *name : {"person", "block", "ring", "ship", "sword"})
            QVERIFY2(guessSlicing(QImage(QStringLiteral(":/samples/%1.png").arg(name)))
                         == Slicing(Unsliced{}),
                     name);

        QImage loose = solidImage(97, 61, 0);
        QPainter painter(&loose);
        for (const QRect &rect :
             {QRect(0, 0, 60, 20), QRect(63, 2, 30, 45), QRect(3, 24, 17, 35), QRect(25, 30, 33, 30)})
            painter.fillRect(rect, Qt::red);
        painter.end();
        QVERIFY(guessSlicing(loose) == Slicing(IslandSlicing{}));
    }

    void aKeyClearsItsColourAndAHintNamesIt()
    {
        QImage image(8, 8, QImage::Format_RGB32);
        image.fill(0xFF00FF);
        QPainter(&image).fillRect(3, 3, 2, 2, QColor(0xFE00FF));
        const QString path = m_scratch.write("keyed.bmp", encoded(image, "bmp"));

        const CommandRun plain = runCommand({"info", path, "--json"});
        QCOMPARE(plain.json().value("frames")[0]["solid"], 64);
        VERIFY_CONTAINS(plain.err, "--key '#ff00ff'");
        const CommandRun keyed = runCommand({"info", path, "--key", "#FF00ff", "--json"});
        QCOMPARE(keyed.json().value("frames")[0]["solid"], 4);
        QCOMPARE(keyed.err, "");
        VERIFY_CONTAINS(runCommand({"info", path, "--key", "123"}).err,
                        "no pixel has the key colour #112233");
    }

    void marginsAndSpacingMayDifferByAxis()
    {
        const QString sheet = HITLAB_SOURCE_DIR "/tests/data/uneven-grid.png";
        QCOMPARE(solidCounts({sheet, "--grid", "8x8", "--margin", "0,2", "--spacing", "1,4"}),
                 QList<int>(6, 64));
        QCOMPARE(
            picturesOf(sliced({"#####", "##.##", "#####", "###.."}, GridSlicing{{1, 1}, {2, 1}, {0, 1}})),
            (QStringList{".", "#", "#", "#", ".", "."}));
    }

    void aToleranceHoldsInEveryChannel()
    {
        QImage row = solidImage(6, 1);
        const std::array colors{0xFF808080, 0xFF8A768A, 0xFF8B8080, 0xFF807580, 0xFF80808B, 0xFF767676};
        for (int x = 0; x < row.width(); ++x)
            row.setPixel(x, 0, colors.at(x));
        QVERIFY(applyColorKey(row, {0xFF808080, 10}));
        QCOMPARE(rowsOf(row), QStringList{"..###."});
    }

    void aJpegIsKeyedWithATolerance()
    {
        const QString path = HITLAB_SOURCE_DIR "/tests/data/jpeg-key.jpg";
        QCOMPARE(solidCounts({path, "--key", "#ff00ff", "--key-tolerance", "120"}), QList{448});
        VERIFY_CONTAINS(runCommand({"info", path}).err, "--key '#ff00ff' --key-tolerance ");
        VERIFY_CONTAINS(runCommand({"info", path, "--key", "#ff00fe"}).err, "add --key-tolerance ");
        QCOMPARE(runCommand({"info", path, "--key", "#ff00fe", "--key-tolerance", "0"}).err, "");
    }

    void theSuggestedToleranceFindsTheFigureInAJpegAndIsZeroInAPng()
    {
        for (const QRgb background : {0xFFFF00FF, 0xFFFFFFFF, 0xFF00FF00, 0xFF000000, 0xFF4080C0}) {
            QImage image(96, 96, QImage::Format_RGB32);
            image.fill(background);
            QPainter(&image).fillRect(21, 13, 50, 30, QColor(0xC08020));
            QPainter(&image).fillRect(35, 43, 20, 40, QColor(0x702860));
            const std::optional<ColorKey> clean = importAsset(m_scratch.write("clean.png", image))->likelyKey;
            QCOMPARE(clean, ColorKey{background});

            const QString path = m_scratch.write("lossy.jpg", encoded(image, "jpg"));
            const Result<Imported> keyed = importAsset(path, {.colorKey = importAsset(path)->likelyKey});
            const qsizetype solid = picturesOf(keyed).first().count(u'#');
            // Within the figure's outline of 240 px.
            QVERIFY2(std::abs(solid - (50 * 30 + 20 * 40)) < 240, qPrintable(QString::number(solid)));
        }
    }

    void aProjectKeepsPairsAndTheTolerance()
    {
        const ImportSettings settings{1, ColorKey{0xFFFF00FF, 7}, GridSlicing{{2, 2}, {0, 1}, {3, 3}}};
        Project project;
        project.addAsset(importAsset(m_scratch.write("saved.png", solidImage(9, 9)), settings)->asset);
        const QString path = m_scratch.path("p.hitlab");
        VERIFY_OK(saveProject({project}, path));
        QVERIFY(openProject(path)->scene.project.assets[0].recipe.settings == settings);
        QByteArray text = contentsOf(path);
        VERIFY_CONTAINS(QString(text), quoted("'margin': [0, 1], 'spacing': 3"));
        VERIFY_CONTAINS(errorOf(openProject(m_scratch.write("p.hitlab", text.replace("[0, 1]", "[1]")))),
                        "margin: it is neither");
    }

    void theLikelyKeyIsNotJustTheCornerPixel()
    {
        QImage image = solidImage(20, 20);
        QPainter(&image).fillRect(0, 0, 14, 14, Qt::red);
        QCOMPARE(likelyColorKey(image), ColorKey{solidImage(1, 1).pixel(0, 0)});
        QVERIFY(!likelyColorKey(solidImage(4, 4)));
    }

    void theImportFlagsReachEveryCommand()
    {
        const QString sheet = m_scratch.write("flags.png", imageOf({".......", ".#...##", "......."}));
        const QStringList grid{"--grid", "2X1", "--margin", "1", "--spacing", "2", "--json"};
        QCOMPARE(
            runCommand(QStringList{"check", sheet, sheet, "--a", "frame=1", "--b", "frame-name=1"} + grid)
                .json()["pixels"],
            2);
        QCOMPARE(runCommand({"info", sheet, "--islands", "--json"}).json()["frames"].toArray().size(), 2);
        for (const char *flags :
             {"--grid 0x4", "--grid 8", "--grid 2x2 --islands", "--margin 1", "--grid 2x2 --spacing -1",
              "--key red", "--grid 2x2 --margin 1,2,3", "--grid 2x2 --margin 1,", "--grid 2x2 --spacing 1,-1",
              "--key-tolerance 5", "--key f0f --key-tolerance 256"}) {
            const CommandRun run = runCommand(QStringList{"info", sheet} + QString(flags).split(' '));
            QCOMPARE(run.exitCode, 2);
            VERIFY_CONTAINS(run.err, QString(flags).split(' ').filter("--").last());
        }
    }

    void numberedFilesBecomeOneAnimationInNaturalOrder()
    {
        QStringList names{"b", "Run10", "run2", "run02x", "run", "run99999999999999999999", "run9"};
        std::ranges::sort(names, naturalLess);
        QCOMPARE(names,
                 (QStringList{"b", "run", "run2", "run02x", "run9", "Run10", "run99999999999999999999"}));

        QStringList paths;
        for (const char *name :
             {"run_10@2x.png", "run_9@2x.png", "idle1.png", "other/run_8@2x.png", "a@2x.png", "a@3x.png"})
            paths.append(m_scratch.write(name, solidImage(1, 1)));

        const Result<Imported> imported = importAsset(characterRecipe(paths.mid(0, 2)));
        QCOMPARE(eachFrame(imported, &Frame::name), (QStringList{"run_9@2x.png", "run_10@2x.png"}));
        QCOMPARE(imported->asset.animations().value(0).name, "run");
    }
};

HITLAB_SUITE(SheetsTest)

} // namespace hitlab::test

#include "sheets_test.moc"
