#include "app/panels/export/save_to_game.h"
#include "app/style/widgets.h"
#include "core/base/line_diff.h"
#include "core/base/text.h"
#include "core/games/write_back.h"
#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFontDatabase>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSyntaxHighlighter>

namespace hitlab {

namespace {

class DiffColors final : public QSyntaxHighlighter
{
public:
    explicit DiffColors(QPlainTextEdit &view) : QSyntaxHighlighter(view.document()), m_palette(view.palette())
    {
    }

protected:
    void highlightBlock(const QString &line) override
    {
        const Tone tone = line.startsWith(u'+')   ? Tone::Good
                          : line.startsWith(u'-') ? Tone::Error
                          : line.startsWith(u'@') ? Tone::Muted
                                                  : Tone::Plain;
        setFormat(0, static_cast<int>(line.size()), toneColor(tone, m_palette));
    }

private:
    QPalette m_palette;
};

void writeToGame(const Workbench &bench, const WriteBack &plan)
{
    const auto work = [bench, plan,
                       saved = bench.document.project()](const Progress &) -> TaskRunner::Finish {
        const Result<QStringList> backups = commitWriteBack(plan.files);
        const Result<WrittenArt> taken = backups ? readWrittenArt(saved, plan.assets) : backups.error();
        return [bench, plan, saved, taken] {
            if (!taken) {
                bench.notices.postProblems({taken.error().message});
                return;
            }
            bench.document.amendHistory([&](Scene &scene) { takeWrittenArt(scene, saved, *taken); });
            bench.document.setModified(true);
            QStringList names;
            for (const FileEdit &file : plan.files)
                names += QFileInfo(file.path).fileName();
            bench.notices.post({Tone::Info,
                                {Tr::tr("Saved %1. The previous version of each file is in the "
                                        ".hitlab-backups folder beside it.")
                                     .arg(listText(names, 4))}});
        };
    };
    bench.tasks.start(Tr::tr("Saving the game's files"), work, TaskRunner::Loss::UnwrittenFiles);
}

void showWriteBack(const Workbench &bench, const WriteBack &plan, const QString &diff)
{
    auto *dialog = new QDialog(&bench.window);
    dialog->setObjectName("saveToGameDialog");
    dialog->setWindowTitle(Tr::tr("Save to Game"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    const bool isRefused = !plan.refusals.isEmpty();
    const QStringList lines =
        isRefused
            ? QStringList{Tr::tr("Nothing can be saved until you fix the following:")} + plan.refusals
            : QStringList{Tr::tr("These lines of your game's files will change. Removed: %1. Added: %2.")
                              .arg(countText(diff.count("\n-")), countText(diff.count("\n+")))}
                  + plan.notes;
    auto *message = new PlainLabel(PlainLabel::Overflow::Wrap, isRefused ? Tone::Error : Tone::Plain,
                                   lines.mid(0, 8).join(u'\n'));
    message->setObjectName("saveToGameMessage");
    auto *view = new QPlainTextEdit(diff);
    view->setObjectName("saveToGameDiff");
    view->setAccessibleName(Tr::tr("Changes to the game's files"));
    view->setReadOnly(true);
    view->setLineWrapMode(QPlainTextEdit::NoWrap);
    view->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    new DiffColors(*view);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Save)->setObjectName("confirmSaveToGame");
    buttons->button(QDialogButtonBox::Save)->setEnabled(!isRefused);
    auto *layout = new QVBoxLayout(dialog);
    layout->addWidget(message);
    layout->addWidget(view, 1);
    layout->addWidget(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(dialog, &QDialog::accepted, dialog, [bench, plan] { writeToGame(bench, plan); });
    resizeWithinScreen(*dialog, {860, 560});
    dialog->open();
}

} // namespace

void addSaveToGameAction(const Workbench &bench, QMenu &menu)
{
    const ActionSpec spec{ActionId::SaveToGame,
                          Tr::tr("Save to &Game…"),
                          {QKeySequence(Tr::tr("Ctrl+Alt+S"))},
                          Tr::tr("write back diff")};
    bench.registry.addAction(menu, spec, [bench] {
        bench.tasks.start(
            Tr::tr("Comparing with the game's files"),
            [bench, scene = Scene(bench.document.state())](const Progress &progress) -> TaskRunner::Finish {
                const WriteBack plan = planWriteBack(scene, progress);
                QString diff;
                for (const FileEdit &file : plan.files)
                    diff += "@@ " + file.path + u'\n' + diffText(file.before, file.after) + u'\n';
                return [bench, plan, diff] {
                    if (plan.files.isEmpty() && plan.refusals.isEmpty())
                        bench.notices.post(
                            {Tone::Info,
                             {Tr::tr("There is nothing to save, because none of the hitboxes read from the "
                                     "game's files has changed. Changes to durations, pivots and properties "
                                     "such as damage are saved only in the Hitlab project.")}});
                    else
                        showWriteBack(bench, plan, diff);
                };
            });
    });
}

} // namespace hitlab
