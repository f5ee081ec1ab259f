#pragma once

#include "app/document/evaluator.h"
#include "app/document/latest_job.h"
#include "app/document/player.h"
#include "core/analysis/checks.h"

#include <QWidget>

class QListWidget;
class QPlainTextEdit;
class QPushButton;

namespace hitlab {

/// Lists the project's saved checks. Reruns them whenever the art, hitboxes or checks change, even while the
/// panel is hidden.
class ChecksPanel : public QWidget
{
    Q_OBJECT

public:
    ChecksPanel(Document &document, Evaluator &evaluator, Player &player);

    /// Opens a dialog to save a new check on the two sprites being tested, or on a single sprite if there is
    /// no such pair.
    void pin();

signals:
    void pinned();
    /// Emitted after a check's pose is restored, which may have moved the sprites out of view.
    void poseRestored();
    /// Emitted after each run. `broken` names the checks that passed before and fail now.
    void finished(int failures, const QStringList &broken);

private:
    void follow();
    void showResults(const QList<Check> &checks, const std::vector<CheckResult> &results);
    void showCurrent();
    void restore(int row);

    Document &m_document;
    Evaluator &m_evaluator;
    Player &m_player;
    /// A copy of the project, without its sprites, as it was when the checks last ran.
    Project m_checked;
    QMap<QString, CheckResult> m_results;
    QListWidget *m_list;
    QPlainTextEdit *m_reason;
    QPushButton *m_pin;
    QPushButton *m_delete;
    LatestJob m_job{this};
};

} // namespace hitlab
