#pragma once

#include "app/document/evaluator.h"
#include "app/style/theme.h"

#include <QTableWidget>
#include <QTimer>

namespace hitlab {

/// Lists each collision method's verdict, amount of computation and running time, in collapsible groups. The
/// group for the user's game engine comes first. The table is as tall as its rows and never scrolls.
class VerdictTable : public QTableWidget
{
    Q_OBJECT

public:
    enum Column { NameColumn, VerdictColumn, WorkColumn, TimeColumn, ColumnCount };

    explicit VerdictTable(Evaluator &evaluator);

    /// Shows only the built-in methods that have these ids. An empty list shows all of them.
    void showOnly(const QStringList &ids);
    void showWorkAndTime(bool shown);
    /// Adds the action to the table's right-click menu.
    void addMenuAction(QAction *action) { m_menuActions.append(action); }
    /// The table row of the method with this index in the evaluator.
    int rowOf(size_t method) const { return m_rowOfMethod[method]; }
    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override;

protected:
    void changeEvent(QEvent *event) override;
    bool viewportEvent(QEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;

private:
    struct Group {
        MethodGroup id = MethodGroup::Reference;
        QString title;
        /// The group's methods, as indices in the evaluator.
        std::vector<size_t> methods;
        bool isFolded = false;
        int headingRow = 0;
    };

    std::vector<Group> groupsForEngine() const;
    void addRows();
    void fold(Group &group, bool isFolded);
    void followSelection();
    void showHeading(const Group &group);

    void sizeCells();
    void hideUnwantedRows();
    void follow();
    /// True if the row should be greyed as pending. During a drag that takes a whole period of m_costsDue
    /// without a current result, so that rows which keep up do not flicker.
    bool isOverdue(size_t method) const;
    void showRow(size_t method);
    void showCosts();

    Evaluator &m_evaluator;
    std::optional<GameEngine> m_engine;
    std::vector<Group> m_groups;
    std::vector<int> m_rowOfMethod;
    size_t m_selectedMethod = 0;
    QList<QAction *> m_menuActions;

    /// Limits the columns for computation and running time to a few updates per second during a drag, because
    /// their values change with every movement.
    QTimer m_costsDue;
    /// The methods that were pending when the costs were last shown, and have been so ever since.
    QSet<size_t> m_waiting;
    int m_widthNeeded = 0;

    QStringList m_onlyIds;
};

} // namespace hitlab
