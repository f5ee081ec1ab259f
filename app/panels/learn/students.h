#pragma once

#include "core/lessons/workbook.h"
#include <QObject>

namespace hitlab {

/// The students who take lessons on this computer. Each student's progress is stored in a file (a workbook)
/// in the user's data folder.
class Students : public QObject
{
    Q_OBJECT

public:
    /// The names of the students who have saved progress on this computer. An empty name stands for a student
    /// who has not given a name.
    static QStringList names();

    /// The current student's name. Has no value until a student has been chosen since Hitlab started.
    const std::optional<QString> &current() const { return m_current; }
    void choose(const QString &name);
    /// Moves the unnamed student's work to the student with this name.
    void giveName(const QString &name);

    /// The current student's workbook.
    Workbook workbook() const;
    void keep(const Lesson &lesson, const LessonRecord &record);
    void forgetWork();
    /// Returns the code of the collision method that the current student wrote. If no student is chosen,
    /// returns the code that was last typed without one.
    QString ownCode() const;
    void keepOwnCode(const QString &code);

    /// Migrates saved progress on these lessons from the storage format of the previous Hitlab release into
    /// the student's workbook file.
    void adoptReleasedWork(const QList<Lesson> &lessons);

signals:
    void currentChanged();
    void failed(const QString &reason);

private:
    /// Applies `edit` to the student's workbook and saves it. Rereads the file first, as another Hitlab may
    /// have changed it.
    bool change(const QString &name, const std::function<void(Workbook &)> &edit);

    std::optional<QString> m_current;
    /// True if code was typed since Hitlab started, before any student was chosen. That code is saved for the
    /// next student who is chosen.
    bool m_hasTypedCode = false;
};

} // namespace hitlab
