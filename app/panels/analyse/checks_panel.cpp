#include "app/panels/analyse/checks_panel.h"

#include "app/document/check_edits.h"
#include "app/panels/analyse/pin_dialog.h"
#include "app/style/icons.h"
#include "core/collision/method_list.h"

#include <QGridLayout>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>

namespace hitlab {

ChecksPanel::ChecksPanel(Document &document, Evaluator &evaluator, Player &player)
    : m_document(document), m_evaluator(evaluator), m_player(player), m_list(new QListWidget),
      m_reason(new QPlainTextEdit), m_pin(new QPushButton(tr("Save This Pose as a Check…"))),
      m_delete(new QPushButton(tr("Delete")))
{
    setObjectName("checksPanel");
    m_list->setObjectName("checkList");
    m_list->setAccessibleName(tr("Saved checks"));
    m_list->setToolTip(tr("Click a check to restore its saved pose. Double-click a check to rename it"));
    m_list->setIconSize({16, 16});
    m_list->setEditTriggers(QAbstractItemView::DoubleClicked);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_reason->setObjectName("checkReason");
    m_reason->setAccessibleName(tr("The check's result"));
    m_reason->setReadOnly(true);
    m_reason->setFocusPolicy(Qt::ClickFocus);
    m_reason->setPlaceholderText(tr("A check saves the sprites' pose together with the result that you "
                                    "expect, such as \"these sprites do not collide\". The check turns red "
                                    "if a change to the art or the hitboxes gives a different result."));
    m_delete->setObjectName("deleteCheck");

    auto *layout = new QGridLayout(this);
    layout->setContentsMargins(4, 4, 6, 4);
    layout->addWidget(m_list, 0, 0, 1, 2);
    layout->addWidget(m_pin, 1, 0);
    layout->addWidget(m_delete, 1, 1);
    layout->addWidget(m_reason, 0, 2, 2, 1);
    for (int column = 0; column < 3; ++column)
        layout->setColumnStretch(column, column == 2 ? 2 : 1);

    connect(m_pin, &QPushButton::clicked, this, &ChecksPanel::pin);
    connect(m_delete, &QPushButton::clicked, this, [this] {
        m_document.edit(tr("Delete Check"), [row = m_list->currentRow()](Document::State &state) {
            state.project.checks.removeAt(row);
        });
    });
    connect(m_list, &QListWidget::currentRowChanged, this, &ChecksPanel::showCurrent);
    const auto restoreItem = [this](const QListWidgetItem *item) { restore(m_list->row(item)); };
    connect(m_list, &QListWidget::itemClicked, this, restoreItem);
    connect(m_list, &QListWidget::itemActivated, this, restoreItem);

    connect(m_list, &QListWidget::itemChanged, this, [this](const QListWidgetItem *item) {
        m_document.edit(tr("Rename Check"), edits::renameCheck(m_list->row(item), item->text()));
    });
    m_document.follow(Part::Sprites | Part::Art | Part::Work | Part::Kinds | Part::Checks, this,
                      &ChecksPanel::follow);
    follow();
    showCurrent();
}

void ChecksPanel::pin()
{
    const std::optional<SpritePair> &focus = m_evaluator.scene().focus;
    const Project &project = m_evaluator.scene().state.project;
    if (project.sprites.isEmpty())
        return;
    m_player.stopAll();
    // A saved check cannot use the user's scripted collision method. If that method is selected, offer the
    // first built-in method instead.
    auto *dialog = new PinDialog(m_evaluator.scene().state,
                                 focus ? QList{focus->idA, focus->idB} : QList{project.sprites.first().id},
                                 allMethods()[m_evaluator.selectedMethod() % allMethods().size()], window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        m_document.edit(tr("Add Check"), edits::addCheck(dialog->check()));
        m_list->setCurrentRow(m_list->count() - 1);
        emit pinned();
    });
    dialog->open();
}

void ChecksPanel::follow()
{
    const Project &project = m_document.project();
    m_pin->setEnabled(!project.sprites.isEmpty());
    const Project checked{.assets = project.checks.isEmpty() ? QList<Asset>() : project.assets,
                          .kinds = project.kinds,
                          .checks = project.checks};
    if (std::exchange(m_checked, checked) == checked)
        return;
    {
        const QSignalBlocker blocker(m_list);
        while (m_list->count() > project.checks.size())
            delete m_list->item(m_list->count() - 1);
        for (int row = 0; row < project.checks.size(); ++row) {
            QListWidgetItem *item = row < m_list->count() ? m_list->item(row) : new QListWidgetItem(m_list);
            item->setFlags(item->flags() | Qt::ItemIsEditable);
            item->setText(project.checks[row].name);
        }
    }
    showCurrent();
    m_job.start([this, checked](const Progress &progress, const LatestJob::Publish &publish) {
        publish([this, checks = checked.checks, results = runChecks(checked, progress)] {
            showResults(checks, results);
        });
    });
}

void ChecksPanel::showResults(const QList<Check> &checks, const std::vector<CheckResult> &results)
{
    if (checks != m_checked.checks)
        return;
    const QMap<QString, CheckResult> before = std::exchange(m_results, {});
    QStringList broken;
    const QSignalBlocker blocker(m_list);
    for (int row = 0; row < checks.size(); ++row) {
        const CheckResult &result = m_results[checks[row].name] = results[row];
        m_list->item(row)->setIcon(result.passed ? icon("check-passed", Tone::Good)
                                                 : icon("check-failed", Tone::Error));
        m_list->item(row)->setData(Qt::AccessibleDescriptionRole, result.passed ? tr("passes") : tr("fails"));
        if (!result.passed && before.value(checks[row].name, {true}).passed)
            broken += checks[row].name;
    }
    if (m_list->currentRow() < 0 && !checks.isEmpty())
        m_list->setCurrentRow(
            static_cast<int>(std::ranges::min_element(results, {}, &CheckResult::passed) - results.begin()));
    showCurrent();
    emit finished(static_cast<int>(std::ranges::count(results, false, &CheckResult::passed)), broken);
}

void ChecksPanel::showCurrent()
{
    const QListWidgetItem *item = m_list->currentItem();
    m_delete->setEnabled(item != nullptr);
    const auto result = item ? m_results.constFind(item->text()) : m_results.constEnd();
    if (result == m_results.constEnd())
        m_reason->clear();
    else
        m_reason->setPlainText((result->passed ? tr("This check passes.\n%1") : tr("This check fails.\n%1"))
                                   .arg(result->reason));
}

void ChecksPanel::restore(int row)
{
    m_player.stopAll();
    m_document.edit(tr("Restore a Check's Pose"), [&](Document::State &state) {
        edits::showCheck(state, Check(state.project.checks[row]));
    });
    // Make the evaluator test the sprites in the same order as the check does. By default it takes the sprite
    // further back as A, so swap the pair if the check's sprite A is in front.
    const QList<SpriteId> &shown = m_document.selection();
    if (shown.size() == 2)
        m_evaluator.setSwapped(m_document.project().findSprite(shown[0])
                               > m_document.project().findSprite(shown[1]));
    emit poseRestored();
}

} // namespace hitlab
