#include "core/base/files.h"
#include "core/collision/method_list.h"
#include "core/project/project_file.h"
#include "tests/support/monkey.h"
#include "tests/support/work.h"

#include <QApplication>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>

#include "core/base/line_diff.h"
#include <future>
#include <iostream>

namespace hitlab::test {

/// HITLAB_MONKEY_SEEDS=FIRST-LAST makes a longer run, or repeats one round. The moves follow from the seed,
/// as far as the workers' timing lets them.
class MonkeyTest : public QObject
{
    Q_OBJECT

    QMap<QString, int> m_tally;

    /// Ends the program if it still exists after five minutes.
    class HangGuard
    {
        std::future<void> m_watcher;
        // Destroyed first, which wakes the watcher.
        std::promise<void> m_alive;

    public:
        HangGuard()
        {
            m_watcher = std::async(std::launch::async, [ended = m_alive.get_future()] {
                if (ended.wait_for(std::chrono::minutes(5)) == std::future_status::timeout)
                    qFatal("the test hangs");
            });
        }
    };

    std::optional<HangGuard> m_guard;

    /// The parts of a project that a reload of its art leaves alone, also in the undo history.
    static QStringList outlineOf(const Project &project)
    {
        const Project outline{.options = project.options, .kinds = project.kinds};
        QStringList lines = describe({outline});
        for (const Sprite &sprite : project.sprites)
            lines += QString("%1 %2 %3 %4")
                         .arg(sprite.name)
                         .arg(sprite.pose.position.x)
                         .arg(sprite.pose.position.y)
                         .arg(sprite.pose.angle);
        for (const Asset &asset : project.assets) {
            int keys = 0;
            asset.work.frames.forEach(
                [&](FrameId, const FrameWork &work) { // Fitted shapes follow their pictures.
                    keys += static_cast<int>(
                        std::ranges::count_if(work.allKeys(), [](const Key &key) { return !key.fit; }));
                });
            // Save to Game moves the keys into the game's file, throughout the history.
            lines += QString("%1 %2 %3")
                         .arg(asset.name)
                         .arg(asset.recipe.settings.threshold)
                         .arg(asset.art->saysWhatCollides ? 0 : keys);
        }
        std::ranges::transform(project.checks, std::back_inserter(lines), &Check::name);
        return lines;
    }

    static void checkTheVerdicts(const Editor &editor)
    {
        const Evaluator &evaluator = editor.window.bench().evaluator;
        const Project &project = editor.document.project();
        const std::optional<SpritePair> &focus = evaluator.scene().focus;
        QCOMPARE(evaluator.scene().revision, editor.document.revision());
        for (size_t i = 0; focus && i < allMethods().size(); ++i) {
            const Pair fresh(editor.document.state().posed(*project.findSprite(focus->idA)),
                             editor.document.state().posed(*project.findSprite(focus->idB)));
            QCOMPARE(evaluator.row(i).result->outcome.verdict,
                     evaluate(allMethods()[i], fresh, project.options).outcome.verdict);
        }
    }

    /// `outlines` were taken as each step was made, by its index in the history.
    static void checkUndo(Document &document, const QMap<int, QStringList> &outlines)
    {
        // One step more, so that there is one to undo however the round has ended.
        const QStringList before = describe(document.state());
        document.edit("Last", [](Document::State &state) { state.project.kinds.add("the last kind"); });
        document.undo();
        QCOMPARE(describe(document.state()), before);

        const Project last = document.project();
        const int steps = document.history().index();
        for (int step = steps; step > 0; --step) {
            QCOMPARE(outlineOf(document.project()), outlines[step]);
            document.undo();
        }
        for (int step = 1; step <= steps; ++step) {
            document.redo();
            QCOMPARE(outlineOf(document.project()), outlines[step]);
        }
        QCOMPARE(describe({document.project()}), describe({last}));
    }

    /// Prints how the project that was read back differs, and returns true if it does.
    static bool differs(const Scene &live, const Result<StoredProject> &read)
    {
        const QString lost =
            read ? diffText(describe(live).join(u'\n').toUtf8(), describe(*read).join(u'\n').toUtf8())
                 : read.error().message;
        // A failure's own message would be cut short, and Qt Test shows only so many warnings.
        std::cerr << lost.toStdString();
        return !lost.isEmpty();
    }

    /// Checks after each edit that saving would lose nothing, because later edits may cover up a loss.
    static void watchSaving(const Document &document, const Scratch &scratch, const QObject &watcher,
                            bool &hasLostWork)
    {
        connect(&document, &Document::changed, &watcher, [&, checked = Project()]() mutable {
            if (hasLostWork || document.isInGesture() || document.project() == checked)
                return;
            checked = document.project();
            const Scene live = document.sceneToSave();
            const Result<QByteArray> text = projectToText(live, scratch.path());
            hasLostWork = differs(live, text ? projectFromText(*text, scratch.path()) : text.error());
        });
    }

    static void checkSaving(const Scene &live, const Scratch &scratch)
    {
        const QString path = scratch.path("last.hitlab");
        const Result<SavedProject> saved = saveProject(live, path);
        VERIFY_OK(saved);
        Result<StoredProject> read = readProject(path);
        QVERIFY(!differs(live, read));

        for (qsizetype i = 0; i < live.project.assets.size(); ++i) {
            const Asset &asset = live.project.assets[i];
            // The editor keeps the old art while a file is broken.
            if (asset.art->isStandIn() || asset.art->diskStamp != diskStampOf(asset.files()))
                continue;
            const Result<ArtMessages> loaded = loadArt(*read, read->project.assets[i].id);
            VERIFY_OK(loaded);
            QCOMPARE(describeFrames(read->project.assets[i], read->project.kinds),
                     describeFrames(asset, live.project.kinds));
        }
    }

    /// Returns the text of the question that `act` brings up, which gets this answer.
    static QString answering(QMessageBox::StandardButton button, const std::function<void()> &act)
    {
        QString text;
        QTimer clicker;
        connect(&clicker, &QTimer::timeout, [&] {
            if (auto *question = qobject_cast<QMessageBox *>(QApplication::activeModalWidget())) {
                text = question->text();
                question->button(button)->click();
            }
        });
        clicker.start(0);
        act();
        return text;
    }

    static void startExporting(const Editor &editor, const QString &folder)
    {
        editor.document.edit("Target", [&](Document::State &state) {
            state.project.exports = {{"godot4", folder}};
        });
        editor.document.setModified(false);
        editor.find<QAction>("export-again").trigger();
    }

private slots:
    void init() { m_guard.emplace(); }
    void cleanup() { m_guard.reset(); }

    void roughUse_data()
    {
        QTest::addColumn<int>("seed");
        const QStringList range = qEnvironmentVariable("HITLAB_MONKEY_SEEDS", "1-3").split(u'-');
        for (int seed = range.first().toInt(); seed <= range.last().toInt(); ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }

    void roughUse()
    {
        QFETCH(int, seed);
        const Scratch scratch;
        QSettings().clear();
        QSettings().setValue("export/folder", scratch.path("export"));
        QSettings().setValue("lastFolder", scratch.path());
        Dice dice(seed);
        Editor editor;
        QMap<int, QStringList> outlines;
        const QUndoStack &history = editor.document.history();

        bool hasLostWork = false;
        QObject recorder;
        connect(&history, &QUndoStack::indexChanged, &recorder, [&](int index) {
            if (index == history.count())
                outlines[index] = outlineOf(editor.document.project());
        });
        watchSaving(editor.document, scratch, recorder, hasLostWork);
        Monkey monkey(editor.window, scratch, dice);
        monkey.writeArt(false);
        editor.drop(monkey.artFiles());
        if (seed % 2 == 0)
            editor.drop({scratch.path("cave.tmx")});
        monkey.play(800);
        for (const QString &risk : monkey.tally().keys())
            m_tally[risk] += monkey.tally()[risk];

        editor.window.bench().player.stopAll();
        editor.window.analysis().hide();
        editor.document.cancelGesture();
        editor.settle();
        QVERIFY(!hasLostWork);
        checkTheVerdicts(editor);
        checkSaving(editor.document.sceneToSave(), scratch);
        history.disconnect(&recorder);
        checkUndo(editor.document, outlines);

        // The window is destroyed with this under way.
        if (!editor.document.project().assets.isEmpty())
            startExporting(editor, scratch.path("last"));
    }

    void theRisksWereTaken()
    {
        for (const char *risk :
             {"undo in mid-drag", "delete during an evaluation", "new art during playback"})
            QVERIFY2(m_tally.value(risk) > 0, risk);
    }

    void closingDuringAnExportAsksFirst()
    {
        const Scratch scratch;
        Editor editor;
        editor.drop({scratch.write("slab.png", solidImage(9, 9))});
        startExporting(editor, scratch.path("game"));
        const QString question = answering(QMessageBox::Cancel, [&] { editor.window.close(); });
        VERIFY_CONTAINS(question, "export is still running");
        QVERIFY(editor.window.isVisible());
        editor.settle();
        VERIFY_CONTAINS(contentsOf(scratch.path("game/slab.tscn")), "CollisionShape2D");

        startExporting(editor, scratch.path("game"));
        answering(QMessageBox::Abort, [&] { editor.window.close(); });
        QVERIFY(!editor.window.isVisible());
    }
};

HITLAB_SUITE(MonkeyTest)

} // namespace hitlab::test

#include "monkey_test.moc"
