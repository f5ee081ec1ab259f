#pragma once

#include "app/document/document.h"
#include "app/document/latest_job.h"
#include "app/panels/export/export_preview.h"
#include "app/panels/export/option_fields.h"

#include <QCheckBox>
#include <QDialog>
#include <QTimer>

class QLineEdit;
class QListWidget;
class QPushButton;

namespace hitlab {

/// Sets up an export and previews it. Accepting it remembers the target in the project; the caller writes
/// plan().
class ExportDialog : public QDialog
{
    Q_OBJECT

public:
    ExportDialog(Document &document, QWidget *parent);

    /// Whether the preview is about the settings as they are now.
    bool isSettled() const { return !m_job.isBusy(); }
    /// Requires that the dialog has been accepted.
    const ExportPlan &plan() const { return m_planned->plan; }
    void accept() override;
    /// Adds the formats of a script that the user has chosen, and shows the first.
    void addScript(const QString &path);

private:
    QLayout *settingsColumn();
    void connectControls();
    ExportTarget newTarget() const;
    /// The options of a new export in this format.
    ExportValues startingValues() const;
    ExportTarget target() const;
    const Exporter &format() const;
    void listFormats();
    /// The row of the target's format, or else 0.
    int formatRow(const ExportTarget &target) const;
    void listTargets(int chosen);
    void showTarget();
    void changeFormat();
    void forgetTarget();
    void replan();
    void showPlan(const Result<std::shared_ptr<const PlannedTarget>> &planned);

    Document &m_document;
    /// The project that the preview is about.
    Project m_project;
    QComboBox *m_targets;
    /// False once the user has chosen "New export" in that list.
    bool m_isEditingTargets = false;
    QPushButton *m_forget;
    /// The built-in formats, then those of scripts, as the combo box lists them.
    std::vector<Exporter> m_formats;
    QComboBox *m_format;
    PlainLabel *m_summary;
    QLineEdit *m_folder;
    QCheckBox *m_combines;
    QLineEdit *m_oneFile;
    OptionFields *m_options = nullptr;
    QListWidget *m_assets;
    ExportPreview *m_preview;
    QListWidget *m_messages;
    PlainLabel *m_status;
    QPushButton *m_export;

    std::shared_ptr<const PlannedTarget> m_planned;
    bool m_acceptsWhenReady = false;
    /// A change to the settings fits nothing anew.
    FitMemo m_memo;
    QTimer m_progressTick;
    LatestJob m_job;
};

} // namespace hitlab
