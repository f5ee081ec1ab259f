#pragma once

#include "app/style/widgets.h"
#include "app/workbench/workbench.h"
#include "core/lessons/lesson.h"
#include <QDialog>
#include <QPlainTextEdit>

namespace hitlab {

/// Edits a lesson's text beside the lesson window, and saves it with that window's scene.
class LessonEditor : public QDialog
{
    Q_OBJECT

public:
    LessonEditor(const Workbench &bench, const Lesson &lesson);

    /// Closes the editor. If the text has unsaved changes, asks the user first.
    void reject() override;

signals:
    void saved(const QString &path);

private:
    void checkText();
    void addPicture();
    void save();

    Workbench m_bench;
    Lesson m_lesson;
    QPlainTextEdit *m_text;
    PlainLabel *m_status;
};

} // namespace hitlab
