#include "core/collision/method_list.h"
#include "core/project/project_file.h"
#include "tests/support/monkey.h"

#include <QApplication>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>

#include <future>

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

    static QStringList linesOf(const Project &project, const Scratch &scratch)
    {
        const Result<QByteArray> text = projectToText(project, QDir(scratch.path()));
        return QString(text ? *text : text.error().message).split(u'\n');
    }

    /// As it would be saved, less the frames on show, which playback changes without an undo step.
    static QStringList workIn(Project project, const Scratch &scratch)
    {
        for (Sprite &sprite : project.sprites) {
            sprite.frame = 0;
            sprite.animation.clear();
        }
        return linesOf(project, scratch);
    }

    static void checkTheVerdicts(const Editor &editor)
    {
        const Evaluator &evaluator = editor.window.bench().evaluator;
        const Project &project = editor.document.project();
        const std::optional<SpritePair> &focus = evaluator.scene().focus;
        QCOMPARE(evaluator.scene().revision, editor.document.revision());
        for (size_t i = 0; focus && i < allMethods().size(); ++i) {
            const Pair fresh(project.posed(*project.findSprite(focus->idA)),
                             project.posed(*project.findSprite(focus->idB)));
            QCOMPARE(evaluator.row(i).result->outcome.verdict,
                     evaluate(allMethods()[i], fresh, project.options).outcome.verdict);
        }
    }

    static void checkThatNoEditIsLost(Document &document, const Scratch &scratch)
    {
        const QStringList work = workIn(document.project(), scratch);
        const int steps = document.history().index();
        for (int i = 0; i < steps; ++i)
            document.undo();
        for (int i = 0; i < steps; ++i)
            document.redo();
        QCOMPARE(workIn(document.project(), scratch), work);

        const Status saved = saveProject(document.project(), scratch.path("last.hitlab"));
        VERIFY_OK(saved);
        const Result<Project> read = readProject(scratch.path("last.hitlab"));
        VERIFY_OK(read);
        QCOMPARE(linesOf(*read, scratch), linesOf(document.project(), scratch));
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
        Monkey monkey(editor.window, scratch, dice);
        monkey.writeArt(false);
        editor.drop(monkey.artFiles());
        monkey.play(800);
        for (const QString &risk : monkey.tally().keys())
            m_tally[risk] += monkey.tally()[risk];

        editor.window.bench().player.stopAll();
        editor.window.analysis().hide();
        editor.document.cancelGesture();
        editor.settle();
        checkTheVerdicts(editor);
        checkThatNoEditIsLost(editor.document, scratch);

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
        VERIFY_CONTAINS(contentsOf(scratch.path("game/slab.tscn")), "CollisionPolygon2D");

        startExporting(editor, scratch.path("game"));
        answering(QMessageBox::Abort, [&] { editor.window.close(); });
        QVERIFY(!editor.window.isVisible());
    }
};

HITLAB_SUITE(MonkeyTest)

} // namespace hitlab::test

#include "monkey_test.moc"
