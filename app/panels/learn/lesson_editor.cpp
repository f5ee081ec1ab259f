#include "app/panels/learn/lesson_editor.h"
#include "app/workbench/file_choice.h"
#include "app/workbench/questions.h"
#include "core/base/files.h"
#include "core/base/language.h"
#include "core/lessons/course.h"
#include "core/lessons/lesson_folder.h"
#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QDir>
#include <QPushButton>

namespace hitlab {

LessonEditor::LessonEditor(const Workbench &bench, const Lesson &lesson)
    : QDialog(&bench.window), m_bench(bench), m_lesson(lesson), m_text(new QPlainTextEdit(lesson.markdown)),
      m_status(new PlainLabel(PlainLabel::Overflow::Wrap))
{
    setObjectName("lessonEditor");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Edit Lesson"));
    m_text->setObjectName("lessonText");
    m_text->setAccessibleName(tr("The lesson's text"));
    m_status->setObjectName("lessonStatus");
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons->addButton(tr("Add a Picture…"), QDialogButtonBox::ActionRole), &QPushButton::clicked,
            this, &LessonEditor::addPicture);
    QPushButton *saveButton = buttons->addButton(tr("Save As…"), QDialogButtonBox::ActionRole);
    saveButton->setObjectName("saveLesson");
    connect(saveButton, &QPushButton::clicked, this, &LessonEditor::save);
    connect(buttons, &QDialogButtonBox::rejected, this, &LessonEditor::reject);
    connect(m_text, &QPlainTextEdit::textChanged, this, &LessonEditor::checkText);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_text, 1);
    layout->addWidget(m_status);
    layout->addWidget(buttons);
    // Place the editor over the lesson's text, so that the canvas stays visible.
    resizeWithinScreen(*this, {440, 560});
    move(bench.window.geometry().topLeft() + QPoint(0, 30));
    checkText();
}

void LessonEditor::reject()
{
    if (!m_text->document()->isModified()
        || ask(*this, tr("Close without saving the lesson's text?"),
               QMessageBox::Discard | QMessageBox::Cancel)
               == QMessageBox::Discard)
        QDialog::reject();
}

void LessonEditor::checkText()
{
    const Result<Lesson> lesson = parseLesson(m_text->toPlainText());
    m_status->setTone(lesson ? Tone::Muted : Tone::Error);
    m_status->setText(lesson ? tr("Arrange the sprites in the lesson window as students should first see "
                                  "them. The sprites are saved together with this text.")
                             : lesson.error().message);
}

void LessonEditor::addPicture()
{
    for (const QString &path :
         chooseFilesToOpen(*this, tr("Add a Picture"), tr("Pictures (*.png *.jpg *.jpeg *.svg)")))
        m_text->insertPlainText("\n![" + tr("Picture") + "](<" + path + ">)\n");
}

void LessonEditor::save()
{
    const QFileInfo own(m_lesson.path);

    const QString chosen = chooseFileToSave(*this, tr("Save Lesson"), tr("Lesson (*.md)"), own.fileName(),
                                            m_lesson.path.startsWith(u':') ? QString() : own.path());
    if (chosen.isEmpty())
        return;
    // saveLesson() expects the path of the untranslated lesson, and works out where the translation goes. So
    // if the user chose the translated file, pass the path of the original, which is one folder up.
    const QString path = isSameFile(chosen, m_lesson.textPath) ? m_lesson.path : chosen;
    const Result<QStringList> backups =
        saveLesson(m_lesson, m_text->toPlainText(), m_bench.document.state(), path);
    const Result<Lesson> copy =
        backups ? readLesson(QFileInfo(path).dir().filePath(QFileInfo(path).completeBaseName() + ".md"),
                             installedLanguage())
                : backups.error();
    if (copy) {
        m_lesson = *copy;
        m_text->setPlainText(copy->markdown);
        emit saved(copy->path);
    }
    m_status->setTone(copy ? Tone::Good : Tone::Error);
    m_status->setText(copy ? (QStringList{tr("Saved. Give your students the whole folder %1.")
                                              .arg(QDir::toNativeSeparators(QFileInfo(path).absolutePath()))}
                              + *backups)
                                 .join(u'\n')
                           : copy.error().message);
}

} // namespace hitlab
