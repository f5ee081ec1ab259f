#pragma once

#include "app/workspaces/animate/track_sheet.h"
#include "tests/support/editor.h"

namespace hitlab::test {

/// The editor, with the mouse and the keys on the panels of its other workspaces too.
class Animator : public Editor
{
public:
    /// Imports a sheet of 64 px cells, and slices it in the dialog.
    void importSheet(const QString &path);
    /// The job of the manual's walk, from the plain sheet of the sample fighter.
    void setUpFighter(const QString &sheet);

    const Sprite &character() const { return *document.currentSprite(); }
    const Asset &asset() const { return document.project().assetOf(character()); }
    /// The world point of a pixel corner of the frame on show.
    Vec2 onFrame(double x, double y) const
    {
        return document.state().posed(character()).toWorld().map(Vec2{x, y});
    }
    /// One key, one drag, and the name.
    void drawBox(Qt::Key kind, const Box &box, const QString &name);
    /// To the widget that has the focus. A line break is Return, and a tab is Tab.
    void write(const QString &text) const;
    void writeIn(const QString &field, const QString &text) const;
    void chooseAnimation(const QString &name) const;
    void choose(const QString &comboBox, const QString &text) const;

    TrackSheet &sheet() const { return find<TrackSheet>("trackSheet"); }
    /// The middle of a cell. Row -1 is the header.
    QPoint cell(int row, int column) const { return sheet().cellRect(row, column).center(); }
    void clickSheet(QPoint at, Qt::KeyboardModifiers modifiers = {}) const;
    void dragSheet(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {}) const;
    /// A letter for each frame of the animation on show: the first of its key's origin, or '.'.
    QString marksOf(const QString &track) const;
};

} // namespace hitlab::test
