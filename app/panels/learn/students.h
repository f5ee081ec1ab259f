#pragma once

#include "core/lessons/workbook.h"
#include <QObject>

namespace hitlab {

/// The people who learn on this computer. Each has a workbook file in the user's data folder.
class Students : public QObject
{
    Q_OBJECT

public:
    /// Of those who have any work here. An empty name is for the student who has not given one.
    static QStringList names();

    /// Empty until someone has been chosen in this run of Hitlab.
    const std::optional<QString> &current() const { return m_current; }
    void choose(const QString &name);
    /// Gives the work of the student who has no name to this one.
    void giveName(const QString &name);

    /// The current student's.
    Workbook workbook() const;
    void keep(const Lesson &lesson, const LessonRecord &record);
    void forgetWork();
    /// The current student's own method, or while there is no current student, the last one that was typed
    /// so.
    QString ownCode() const;
    void keepOwnCode(const QString &code);

    /// Moves what the last release stored about these lessons into its student's workbook.
    void adoptReleasedWork(const QList<Lesson> &lessons);

signals:
    void currentChanged();
    void failed(const QString &reason);

private:
    /// Reads the file anew, since another Hitlab may have changed it.
    bool change(const QString &name, const std::function<void(Workbook &)> &edit);

    std::optional<QString> m_current;
    /// Whether the own method was typed in this run, and so is the work of whoever is chosen next.
    bool m_hasTypedCode = false;
};

} // namespace hitlab
