#pragma once

#include "app/document/latest_job.h"
#include "app/style/widgets.h"
#include "app/workbench/workbench.h"
#include "core/games/audit_report.h"
#include "core/games/game_folder.h"
#include <QTimer>

class QCheckBox;
class QPushButton;
class QTabBar;
class QTreeWidget;

namespace hitlab {

/// Lists a game's files, and the problems (findings) that the audit detected in the hitboxes of the game and
/// of the project. Clicking a finding opens its file and shows where the problem is.
class GamePanel : public QWidget
{
    Q_OBJECT

public:
    explicit GamePanel(const Workbench &bench);

    /// Lists the folder's files, and then audits them.
    void openFolder(const QString &folder);
    void showFindings();

signals:
    /// Emitted to ask that this file be added to the project.
    void fileRequested(const QString &path);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void listFiles(const QList<GameEntry> &entries);
    void auditProject();
    void listFindings();
    void showProgress();
    void showPlace(const Finding &place);
    void showWantedPlace();
    void markIntended();
    void savePage();
    /// Combines the findings for the game's folder with those for the project. If a file is in both, only the
    /// project's findings are used.
    AuditReport mergedReport() const;
    /// True for Hitlab's built-in samples, and for the files of a game that was opened before this one.
    bool isOfAnotherGame(const QString &path) const;
    QString shownPath(const QString &path) const;

    Workbench m_bench;
    QString m_folder;
    QStringList m_earlierFolders;
    AuditReport m_ofFolder;
    AuditReport m_ofProject;
    /// The finding shown in each row of the list.
    QList<Finding> m_listed;
    QStringList m_unread;
    /// The finding that the user clicked, to be shown as soon as its file has been imported.
    std::optional<Finding> m_wanted;
    QTabBar *m_tabs;
    QTreeWidget *m_files;
    QTreeWidget *m_findings;
    PlainLabel *m_status;
    QCheckBox *m_showIntended;
    QPushButton *m_intended;
    QPushButton *m_timeline;
    QPushButton *m_savePage;
    QTimer m_progressTick;
    LatestJob m_folderJob{this};
    LatestJob m_projectJob{this};
};

} // namespace hitlab
