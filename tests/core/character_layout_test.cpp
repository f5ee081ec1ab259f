#include "core/base/limits.h"
#include "core/import/character_layout.h"
#include "core/mask/pixel_rows.h"
#include "tests/support/suite.h"

#include <QPainter>

namespace hitlab::test {

class CharacterLayoutTest : public QObject
{
    Q_OBJECT

    /// Counts the figures drawn, so that no two have the same colour.
    QRgb m_figures = 0;

    /// `count` figures, row by row, in a grid of `shape` columns and rows.
    QImage sheetOf(QSize cell, QSize shape, int count)
    {
        QImage sheet = clearImage({cell.width() * shape.width(), cell.height() * shape.height()});
        QPainter painter(&sheet);
        for (int i = 0; i < count; ++i) {
            const QPoint corner(i % shape.width() * cell.width(), i / shape.width() * cell.height());
            const QRect figure(cell.width() / 3 + i % 2, cell.height() / 4, cell.width() / 3,
                               cell.height() / 2);
            painter.fillRect(figure.translated(corner), QColor(++m_figures));
        }
        return sheet;
    }

    CharacterFile strip(const QString &path, int count, QSize cell = {32, 32})
    {
        return {path, {sheetOf(cell, {count, 1}, count)}};
    }

    QList<CharacterFile> strips(const QStringList &paths, int count)
    {
        QList<CharacterFile> files;
        for (const QString &path : paths)
            files.append(strip(path, count));
        return files;
    }

    CharacterFile gif(const QString &path, int count)
    {
        CharacterFile file{path, {}};
        for (int i = 0; i < count; ++i)
            file.frames.append(sheetOf({32, 32}, {1, 1}, 1));
        return file;
    }

    /// "idle 4 32x32, run 6 32x32", or else the error.
    static QString summaryOf(const QList<CharacterFile> &files, std::optional<QSize> cell = {})
    {
        const Result<CharacterLayout> layout = layOutCharacter(files, cell);
        if (!layout)
            return layout.error().message;
        QStringList parts;
        for (const auto &[name, frames] : layout->animations) {
            const IntRect area = frames.first().area;
            parts.append(
                QStringLiteral("%1 %2 %3x%4").arg(name).arg(frames.size()).arg(area.width).arg(area.height));
        }
        return parts.join(", ");
    }

    static QStringList frameNamesOf(const QList<CharacterFile> &files)
    {
        const Result<CharacterLayout> layout = layOutCharacter(files);
        QStringList names;
        for (const CharacterAnimation &animation : layout->animations) {
            for (const CharacterFrame &frame : animation.frames)
                names.append(frame.name);
        }
        return names;
    }

private slots:
    void eachStripIsAnAnimation()
    {
        const QSize cell(78, 58);
        const QList<CharacterFile> files{strip("Run.png", 8, cell), strip("Attack2.png", 3, cell),
                                         strip("Attack1.png", 3, cell), strip("Jump.png", 1, cell)};
        QCOMPARE(summaryOf(files), "Attack1 3 78x58, Attack2 3 78x58, Jump 1 78x58, Run 8 78x58");
        const Result<CharacterLayout> layout = layOutCharacter(files);
        QCOMPARE(layout->cell, cell);
        QCOMPARE(layout->animations[0].frames[2].file, 2);
        QCOMPARE(layout->animations[0].frames[2].area, (IntRect{156, 0, 78, 58}));
        QVERIFY(layout->warnings.isEmpty());
    }

    void aStripMayBeUprightOrWrapped()
    {
        QCOMPARE(summaryOf({{"die.png", {sheetOf({50, 40}, {4, 3}, 9)}},
                            {"run.png", {sheetOf({50, 40}, {1, 5}, 5)}}}),
                 "die 9 50x40, run 5 50x40");
    }

    void aBlankCellBetweenFiguresIsAFrame()
    {
        CharacterFile blink = strip("hit.png", 5);
        QPainter painter(&blink.frames.first());
        painter.setCompositionMode(QPainter::CompositionMode_Clear);
        painter.fillRect(64, 0, 32, 32, Qt::black);
        painter.end();
        QCOMPARE(summaryOf({blink, strip("run.png", 6)}), "hit 5 32x32, run 6 32x32");
    }

    void blankCellsAtTheEndOfARowArePadding()
    {
        QImage sheet = sheetOf({32, 32}, {4, 2}, 2);
        QPainter(&sheet).drawImage(0, 32, sheetOf({32, 32}, {4, 1}, 4));
        QCOMPARE(frameNamesOf({{"a.png", {sheet}}}).join(' ').remove("a.png/"), "0 1 4 5 6 7");
    }

    void aFileNamedByThePrefixAloneKeepsItsName()
    {
        QCOMPARE(summaryOf({strip("Orc.png", 1), strip("Orc_idle.png", 4), strip("Orc_run.png", 6)}),
                 "Orc 1 32x32, idle 4 32x32, run 6 32x32");
    }

    void theOtherStripsSettleADoubtfulOne()
    {
        CharacterFile lunge = strip("attack.png", 2);
        QPainter(&lunge.frames.first()).fillRect(20, 14, 24, 2, Qt::gray);
        QCOMPARE(summaryOf({lunge}), "attack 1 64x32");
        QCOMPARE(summaryOf({lunge, strip("idle.png", 4), strip("run.png", 6)}),
                 "attack 2 32x32, idle 4 32x32, run 6 32x32");
    }

    void stripsMayHaveCellsOfTheirOwn()
    {
        QCOMPARE(summaryOf({strip("idle.png", 4, {32, 64}), strip("jump.png", 5, {32, 64}),
                            strip("melee.png", 5, {96, 64}), strip("run.png", 8, {32, 64}),
                            strip("slam.png", 4, {64, 64})}),
                 "idle 4 32x64, jump 5 32x64, melee 5 96x64, run 8 32x64, slam 4 64x64");
    }

    void aSizeOrCountInTheNameWinsAndLeavesTheName()
    {
        QCOMPARE(summaryOf(strips({"Hit 1 (64x32).png", "Idle-Sheet.png", "run_strip8.png"}, 4)),
                 "Hit 1 2 64x32, Idle 4 32x32, run 8 16x32");
    }

    void aGivenCellOverridesTheGuessForStripsOnly()
    {
        const QList<CharacterFile> files{strip("idle (32x32).png", 4), strip("run.png", 3)};
        QCOMPARE(summaryOf(files, QSize(64, 32)), "idle 2 64x32, run 3 32x32");
        VERIFY_CONTAINS(layOutCharacter(files, QSize(64, 32))->warnings.join(' '), "guessed: run.png");
        QCOMPARE(summaryOf(strips({"run_0.png", "run_1.png"}, 1), QSize(16, 16)), "run 2 32x32");
    }

    void numberedFilesAreFrames_data()
    {
        QTest::addColumn<QStringList>("paths");
        QTest::addColumn<QString>("animations");
        const auto add = [](const QString &paths, const char *animations) {
            QTest::newRow(qPrintable(paths)) << paths.split('|') << animations;
        };
        add("Idle (1).png|Idle (2).png|Run (1).png", "Idle 2, Run 1");
        add("hero-attack1-00.png|hero-attack1-01.png|hero-attack2-00.png|hero-attack2-01.png",
            "attack1 2, attack2 2");
        add("0_Golem_Idle_000.png|0_Golem_Idle_001.png|0_Golem_Run_000.png", "Idle 2, Run 1");
        add("elf_idle_anim_f0.png|elf_idle_anim_f1.png|elf_run_anim_f0.png", "idle 2, run 1");
        add("walk_left_0.png|walk_left_1.png|walk_right_0.png", "walk_left 2, walk_right 1");
        add("idle/0.png|idle/1.png|run/0.png|run/1.png|run/2.png", "idle 2, run 3");
        add("01-Idle/Sprites/frame1.png|01-Idle/Sprites/frame2.png|02-Run/r1.png", "Idle 2, Run 1");
        add("idle/left/0.png|idle/left/1.png|walk/left/0.png", "idle_left 2, walk_left 1");
        add("run/_0000_Layer-2.png|run/_0001_Layer-1-copy.png", "run 2");
    }

    void numberedFilesAreFrames()
    {
        QFETCH(const QStringList, paths);
        QFETCH(const QString, animations);
        QCOMPARE(summaryOf(strips(paths, 1)).remove(" 32x32"), animations);
    }

    void oneFrameThatLooksLikeAStripStaysAFrame()
    {
        QCOMPARE(summaryOf({strip("cast_1.png", 1, {96, 32}), strip("cast_2.png", 3),
                            strip("cast_3.png", 1, {96, 32})}),
                 "cast 3 96x32");
    }

    void storagesMixAndNamesAreUnique()
    {
        QCOMPARE(summaryOf({gif("KnightIdle.gif", 3), gif("KnightRun1.gif", 2), gif("KnightRun2.gif", 4),
                            strip("Knight_idle.png", 4), strip("die/1.png", 1), strip("die/2.png", 1)})
                     .remove(" 32x32"),
                 "die 2, Knight_idle 4, KnightIdle 3, KnightRun1 2, KnightRun2 4");
        QCOMPARE(summaryOf({gif("KnightIdle.gif", 3), strip("Knight_idle.png", 4)}).remove(" 32x32"),
                 "idle 4, Idle_2 3");
    }

    void frameNamesDependOnTheirOwnFileAlone()
    {
        QList<CharacterFile> files{strip("idle.png", 2), strip("idle/10.png", 1), strip("idle/9.png", 1),
                                   gif("run.gif", 2)};
        const QStringList names{"idle.png/0",  "idle.png/1", "idle/9.png",
                                "idle/10.png", "run.gif/0",  "run.gif/1"};
        QCOMPARE(frameNamesOf(files), names);
        std::ranges::reverse(files);
        files.append(strip("attack.png", 2));
        QCOMPARE(frameNamesOf(files).mid(2), names);
    }

    void previewsAndRepeatsAreLeftOut()
    {
        QList<CharacterFile> files = strips({"hero_idle.png", "hero_run.png"}, 4);
        QImage combined = clearImage({128, 64});
        QPainter(&combined).drawImage(0, 0, files[0].frames[0]);
        QPainter(&combined).drawImage(0, 32, files[1].frames[0]);
        CharacterFile copy{"hero_run.gif", {}};
        for (int x = 0; x < 128; x += 32)
            copy.frames.append(files[1].frames[0].copy(x, 0, 32, 32));
        QImage advert = clearImage({315, 250});
        advert.fill(Qt::blue);
        files +=
            {{"hero.png", {combined}}, copy, strip("Portrait.png", 1, {64, 64}), {"buy me.png", {advert}}};

        QCOMPARE(summaryOf(files), "idle 4 32x32, run 4 32x32");
        const QString warnings = layOutCharacter(files)->warnings.join('\n');
        VERIFY_CONTAINS(warnings, "Portrait.png, buy me.png");
        VERIFY_CONTAINS(warnings, "hero.png, hero_run.gif");
        QCOMPARE(summaryOf({gif("previews/run.gif", 2)}), "run 2 32x32");
    }

    void badInputIsRefused()
    {
        VERIFY_CONTAINS(summaryOf({}), "no pictures");
        VERIFY_CONTAINS(summaryOf({{"idle.png", {}}}), "idle.png: an image of 0 x 0");
        VERIFY_CONTAINS(summaryOf({strip("idle.png", 4)}, QSize(0, 8)), "0 x 8");
        VERIFY_CONTAINS(summaryOf({{"idle.gif", QList<QImage>(limits::frames + 1, clearImage({1, 1}))}}),
                        "65,536");
        VERIFY_CONTAINS(summaryOf({strip("idle.png", 4, {200, 200})}, QSize(1, 1)), "65,536");
    }

    void pathsTellACharacterFromOtherFolders()
    {
        for (const char *paths : {"Idle.png|Run.png|Take Hit.png|preview.gif",
                                  "idle/0.png|idle/1.png|run/0.png", "up/0.png|down/0.png|left/0.png",
                                  "hero_idle.png|hero_run.png|hero_gun_idle.png|hero_gun_run.png"})
            QVERIFY2(mayBeCharacter(QString(paths).split('|')), paths);
        for (const char *paths :
             {"", "run_0.png|run_1.png", "barrel.png|tree.png", "Idle.png|Hit.png|Break.png",
              "enemy-death.png|hit.png|slash.png", "up.png|down.png|left.png",
              "orc/idle.png|orc/run.png|elf/idle.png|elf/run.png",
              "big orc/idle.png|big orc/run.png|orc/idle.png|orc/run.png",
              "bat_fly.png|rat_run.png|orc_idle.png",
              "hero/idle.png|hero/run.png|sky.png|tiles.png|ui/heart.png|ui/font.png"})
            QVERIFY2(!mayBeCharacter(QString(paths).split('|')), paths);
    }

    void iconsNamedAfterMovesAreNoCharacter()
    {
        const QStringList paths{"attack.png", "jump.png", "run.png"};
        QVERIFY(looksLikeCharacter(strips(paths, 4)));
        QVERIFY(!looksLikeCharacter(strips(paths, 1)));
    }

    void framesWithoutTransparencyMayBeACharacter()
    {
        QList<CharacterFile> files = strips({"idle/0.png", "idle/1.png", "run/0.png", "run/1.png"}, 1);
        for (CharacterFile &file : files)
            file.frames.first().fill(QColor(++m_figures));
        QVERIFY(looksLikeCharacter(files));
    }
};

HITLAB_SUITE(CharacterLayoutTest)

} // namespace hitlab::test

#include "character_layout_test.moc"
