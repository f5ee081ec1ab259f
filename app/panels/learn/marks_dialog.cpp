#include "app/panels/learn/marks_dialog.h"
#include "app/style/widgets.h"
#include "app/workbench/file_choice.h"
#include "core/base/outputs.h"
#include "core/lessons/mark_tables.h"
#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QDir>
#include <QPushButton>
#include <QTabWidget>
#include <QTableWidget>

namespace hitlab {

namespace {

QTableWidget *newMarkTable(const QString &name, const MarkTable &rows)
{
    auto *table = new QTableWidget(static_cast<int>(rows.size()) - 1, static_cast<int>(rows.first().size()));
    table->setObjectName(name);
    table->setHorizontalHeaderLabels(rows.first());
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setAlternatingRowColors(true);
    for (int row = 0; row < table->rowCount(); ++row) {
        for (int column = 0; column < table->columnCount(); ++column)
            table->setItem(row, column, new QTableWidgetItem(rows[row + 1][column]));
    }
    table->resizeColumnsToContents();
    return table;
}

void showMarks(QWidget &parent, const ClassMarks &marks)
{
    auto *dialog = new QDialog(&parent);
    dialog->setObjectName("marksDialog");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Student Marks"));
    auto *tabs = new QTabWidget;
    tabs->addTab(newMarkTable("studentMarks", fullTable(marks)),
                 Tr::tr("Students (%1)").arg(marks.students.size()));
    tabs->addTab(newMarkTable("questionMarks", questionsTable(marks)),
                 Tr::tr("Questions the Class Got Wrong"));
    MarkTable problems{{Tr::tr("Problem")}};
    for (const QString &skipped : marks.skipped)
        problems.append({Tr::tr("Skipped %1").arg(skipped)});
    for (const QString &warning : marks.warnings)
        problems.append({warning});
    if (problems.size() > 1)
        tabs->addTab(newMarkTable("markProblems", problems),
                     Tr::tr("Problems (%1)").arg(problems.size() - 1));
    auto *status = new PlainLabel(
        PlainLabel::Overflow::Wrap, Tone::Warning,
        marks.skipped.isEmpty() ? QString()
                                : Tr::tr("Some files were skipped. They are listed on the Problems tab."));
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton *save = buttons->addButton(Tr::tr("Save as CSV…"), QDialogButtonBox::ActionRole);
    auto *layout = new QVBoxLayout(dialog);
    layout->addWidget(tabs, 1);
    layout->addWidget(status);
    layout->addWidget(buttons);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(save, &QPushButton::clicked, dialog, [dialog, status, marks] {
        const QString path =
            chooseFileToSave(*dialog, Tr::tr("Save Marks"), Tr::tr("Spreadsheet (*.csv)"), "marks.csv");
        if (path.isEmpty())
            return;
        const Result<QStringList> backups = writeOutput(path, marksCsv(marks));
        status->setTone(backups ? Tone::Good : Tone::Error);
        status->setText(
            backups
                ? (QStringList{Tr::tr("Saved %1").arg(QDir::toNativeSeparators(path))} + *backups).join(u'\n')
                : backups.error().message);
    });
    resizeWithinScreen(*dialog, {960, 620});
    dialog->show();
}

} // namespace

void markFolder(const Workbench &bench, const QString &folder, const QList<Lesson> &lessons)
{
    bench.tasks.start(Tr::tr("Marking the students' reports"),
                      [bench, folder, lessons](const Progress &progress) -> TaskRunner::Finish {
                          return [bench, marks = markReports(folder, lessons, progress)] {
                              if (marks)
                                  showMarks(bench.window, *marks);
                              else
                                  bench.notices.postProblems({marks.error().message});
                          };
                      });
}

} // namespace hitlab
