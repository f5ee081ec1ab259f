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

/// Sets up an export and previews it. Accepting the dialog saves the export's settings in the project. The
/// caller then writes the files in plan().
class ExportDialog : public QDialog
{
    Q_OBJECT

public:
    ExportDialog(Document &document, QWidget *parent);

    /// The files to write. Call this only after the dialog has been accepted.
    const ExportPlan &plan() const { return m_planned->plan; }
    void accept() override;
    /// Adds the export formats that a user's script defines, and selects the first of them.
    void addScript(const QString &path);

private:
    QLayout *settingsColumn();
    void connectControls();
    ExportTarget newTarget() const;
    /// The option values that a new export in the current format starts with.
    ExportValues startingValues() const;
    ExportTarget target() const;
    const Exporter &format() const;
    void listFormats();
    /// Returns the row of `target`'s export format in the list of formats, or 0 if the format is not listed.
    int formatRow(const ExportTarget &target) const;
    void listTargets(int chosen);
    void showTarget();
    void tickUsualAssets();
    void changeFormat();
    void forgetTarget();
    void replan();
    void showPlan(const Result<std::shared_ptr<const PlannedTarget>> &planned);

    Document &m_document;
    /// The copy of the project from which the preview was made.
    Project m_project;
    QComboBox *m_targets;
    /// True while the dialog edits one of the project's saved exports. False once the user has chosen "New
    /// export".
    bool m_isEditingTargets = false;
    QPushButton *m_forget;
    /// The export formats in the order of the combo box: the built-in formats, then the formats defined by
    /// scripts.
    std::vector<Exporter> m_formats;
    QComboBox *m_format;
    PlainLabel *m_summary;
    QLineEdit *m_folder;
    QCheckBox *m_combines;
    QLineEdit *m_oneFile;
    OptionFields *m_options = nullptr;
    QListWidget *m_assets;
    /// True if picking a format should also tick the assets that suit it, in the list of assets to export.
    /// This is set for a new export of the whole project, and cleared when the user ticks or unticks an
    /// asset.
    bool m_ticksFollowFormat = false;

    ExportPreview *m_preview;
    QListWidget *m_messages;
    PlainLabel *m_status;
    QPushButton *m_export;

    std::shared_ptr<const PlannedTarget> m_planned;
    bool m_acceptsWhenReady = false;
    /// Caches fitted shapes, so that changing a setting does not fit them again.
    FitMemo m_memo;
    QTimer m_progressTick;
    LatestJob m_job{this};
};

} // namespace hitlab
