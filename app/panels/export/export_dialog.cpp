#include "app/panels/export/export_dialog.h"

#include "app/panels/export/export_scripts.h"
#include "app/style/icons.h"
#include "core/export/write_exports.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QSettings>
#include <QToolButton>

namespace hitlab {

namespace {

/// Returns the format that a new export starts with. Prefers the format used last, if it suits the asset and
/// the user's engine.
QString startingFormat(const QString &last, std::optional<GameEngine> engine, AssetType type)
{
    const std::vector<Exporter> &all = allExporters();
    const auto suitsAsset = [&](const Exporter &one) {
        return one.isForTilesets == (type == AssetType::Tileset);
    };
    const auto suitsBoth = [&](const Exporter &one) {
        return suitsAsset(one) && (!engine || one.usualFor.contains(*engine));
    };
    // findExporter() fails if the last format was defined by a script. Such a format does not declare which
    // engines or assets it supports, so reuse it only if no engine is chosen and the asset is not a tileset.
    if (const Result<const Exporter *> used = findExporter(last);
        used ? suitsBoth(**used) : !engine && type != AssetType::Tileset)
        return last;
    if (const auto usual = std::ranges::find_if(all, suitsBoth); engine && usual != all.end())
        return usual->id;
    return type == AssetType::Tileset ? std::ranges::find_if(all, &Exporter::rewritesTilesets)->id
                                      : all.front().id;
}

} // namespace

ExportDialog::ExportDialog(Document &document, QWidget *parent)
    : QDialog(parent), m_document(document), m_targets(new QComboBox),
      m_forget(new QPushButton(tr("Re&move"))), m_format(new QComboBox),
      m_summary(new PlainLabel(PlainLabel::Overflow::Wrap, Tone::Muted)), m_folder(new QLineEdit),
      m_combines(new QCheckBox(tr("Combine into &one file"))), m_oneFile(new QLineEdit),
      m_assets(new QListWidget), m_preview(new ExportPreview), m_messages(new QListWidget),
      m_status(new PlainLabel(PlainLabel::Overflow::Elide))
{
    setObjectName("exportDialog");
    setWindowTitle(tr("Export"));
    const QList<std::pair<QWidget *, const char *>> names{
        {m_targets, "exportTarget"}, {m_forget, "forgetTarget"},     {m_format, "exportFormat"},
        {m_folder, "exportFolder"},  {m_assets, "exportAssets"},     {m_messages, "exportMessages"},
        {m_status, "exportStatus"},  {m_combines, "exportCombines"}, {m_oneFile, "exportOneFile"}};
    for (const auto &[widget, name] : names)
        widget->setObjectName(name);
    m_messages->setAccessibleName(tr("Errors and warnings"));
    m_messages->setWordWrap(true);
    m_messages->setMaximumHeight(7 * fontMetrics().height());
    m_messages->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_export = buttons->addButton(tr("&Export"), QDialogButtonBox::AcceptRole);
    m_export->setObjectName("exportNow");
    connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto *layout = new QGridLayout(this);
    layout->addLayout(settingsColumn(), 0, 0, 2, 1);
    layout->addWidget(m_preview, 0, 1);
    layout->addWidget(m_messages, 1, 1);
    auto *bottom = new QHBoxLayout;
    bottom->addWidget(m_status, 1);
    bottom->addWidget(buttons);
    layout->addLayout(bottom, 2, 0, 1, 2);
    layout->setColumnStretch(0, 2);
    layout->setColumnStretch(1, 3);
    layout->setRowStretch(0, 1);
    resizeWithinScreen(*this, {980, 600});
    m_export->setDefault(true);

    connectControls();
    listTargets(0);
    m_format->setFocus();
}

QLayout *ExportDialog::settingsColumn()
{
    listFormats();
    m_oneFile->setAccessibleName(tr("Name of the combined file"));
    m_oneFile->setPlaceholderText("shapes");
    m_targets->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_targets->setAccessibleName(tr("Saved settings"));
    m_forget->setAutoDefault(false);
    m_forget->setToolTip(tr(
        "Remove these export settings from the project. Files that were already exported are not deleted"));
    m_folder->setAccessibleName(tr("Folder"));
    m_summary->setAlignment(Qt::AlignTop);
    m_summary->setMinimumHeight(2 * fontMetrics().height());
    m_assets->setAccessibleName(tr("Sprites to export"));
    m_assets->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_assets->setIconSize({24, 24});

    QToolButton *browse = newIconButton("folder", tr("Choose the folder"));
    QToolButton *script = newIconButton("script", tr("Add an export format from a script"));
    browse->setObjectName("exportBrowse");
    script->setObjectName("exportScript");
    // If the user has clicked Export and the dialog is still waiting for the preview, cancel that request.
    // Otherwise the dialog would close while the file chooser is open.
    for (const QToolButton *button : {browse, script})
        connect(button, &QToolButton::clicked, this, [this] { m_acceptsWhenReady = false; });
    connect(browse, &QToolButton::clicked, this, [this] {
        if (const QString folder =
                QFileDialog::getExistingDirectory(this, tr("Choose the Export Folder"), m_folder->text());
            !folder.isEmpty())
            m_folder->setText(QDir::toNativeSeparators(folder));
    });
    connect(script, &QToolButton::clicked, this, [this] {
        if (const QString path = QFileDialog::getOpenFileName(this, tr("Add a Format from a Script"), {},
                                                              tr("JavaScript (*.js)"));
            !path.isEmpty())
            addScript(path);
    });
    const auto withButton = [](QWidget *field, QWidget *button) {
        auto *row = new QHBoxLayout;
        row->addWidget(field, 1);
        row->addWidget(button);
        return row;
    };
    auto *all = new QPushButton(tr("&All / None"));
    all->setObjectName("exportAll");
    all->setAutoDefault(false);
    connect(all, &QPushButton::clicked, this, [this] {
        const Qt::CheckState state =
            target().assets.size() == m_assets->count() ? Qt::Unchecked : Qt::Checked;
        for (int row = 0; row < m_assets->count(); ++row)
            m_assets->item(row)->setCheckState(state);
    });

    auto *form = new QFormLayout;
    form->addRow(tr("Saved settings"), withButton(m_targets, m_forget));
    auto *formatLabel = new QLabel(tr("&Format"));
    formatLabel->setBuddy(m_format);
    form->addRow(formatLabel, withButton(m_format, script));
    form->addRow(QString(), m_summary);
    form->addRow(tr("Folder"), withButton(m_folder, browse));
    auto *combining = new QHBoxLayout;
    combining->addWidget(m_combines);
    combining->addWidget(m_oneFile, 1);
    form->addRow(combining);
    m_options = new OptionFields(*form);
    auto *column = new QVBoxLayout;
    column->addLayout(form);
    column->addLayout(
        withButton(new PlainLabel(PlainLabel::Overflow::Widen, Tone::Plain, tr("Sprites to export")), all));
    column->addWidget(m_assets, 1);
    return column;
}

void ExportDialog::connectControls()
{
    connect(m_targets, &QComboBox::activated, this, &ExportDialog::showTarget);
    connect(m_forget, &QPushButton::clicked, this, &ExportDialog::forgetTarget);
    connect(m_format, &QComboBox::currentIndexChanged, this, &ExportDialog::changeFormat);
    connect(m_folder, &QLineEdit::textChanged, this, &ExportDialog::replan);
    connect(m_oneFile, &QLineEdit::textChanged, this, &ExportDialog::replan);
    connect(m_combines, &QCheckBox::toggled, m_oneFile, &QWidget::setEnabled);
    connect(m_combines, &QCheckBox::toggled, this, &ExportDialog::replan);
    connect(m_options, &OptionFields::changed, this, &ExportDialog::replan);
    connect(m_assets, &QListWidget::itemChanged, this, [this] {
        m_ticksFollowFormat = false;
        replan();
    });

    connect(&m_job, &LatestJob::settled, this, [this] {
        if (std::exchange(m_acceptsWhenReady, false))
            accept();
    });
    connect(&m_progressTick, &QTimer::timeout, this, [this] {
        m_status->setText(tr("Preparing the files… %1%").arg(static_cast<int>(100 * m_job.fraction())));
    });
    // Refresh the preview if art is reloaded from disk while the dialog is open.
    connect(&m_document, &Document::changed, this, [this] {
        if (isVisible() && m_document.project().assets != m_project.assets)
            replan();
    });
}

ExportTarget ExportDialog::newTarget() const
{
    const Project &project = m_document.project();
    const QSettings settings;
    ExportTarget fresh{settings.value("export/format", allExporters().front().id).toString(),
                       project.exports.value(project.exports.size() - 1).folder};
    for (const SpriteId id : m_document.selection())
        fresh.assets.append(project.findSprite(id)->asset);
    const Asset *asset =
        fresh.assets.isEmpty() ? &project.assets.last() : project.findAsset(fresh.assets.last());
    fresh.format = startingFormat(fresh.format, project.engine, asset->type());
    // Some workspaces (Physics) export all assets by default, because the selection there is usually just the
    // body being edited. An empty list means all assets.
    if (m_document.state().view.rules.exportsAllAssets && asset->type() != AssetType::Tileset)
        fresh.assets.clear();
    for (const Asset &one : project.assets) {
        for (const Exporter &exporter : allExporters()) {
            if ((fresh.assets.isEmpty() || &one == asset) && !exporter.engineWord.isEmpty()
                && one.type() == AssetType::BodySet
                && std::get<BodySet>(one.art->content)
                       .engine.contains(exporter.engineWord, Qt::CaseInsensitive))
                fresh.format = exporter.id;
        }
    }
    const QString source = asset->recipe.sources.value(0, ":");
    // An exported tileset refers to its images by path, so default to a folder near them.
    if (fresh.folder.isEmpty() || asset->type() == AssetType::Tileset)
        fresh.folder = (source.startsWith(u':') ? QDir::home() : QFileInfo(source).dir()).filePath("export");
    return fresh;
}

ExportValues ExportDialog::startingValues() const
{
    const Document::State &state = m_document.state();
    ExportValues values;
    if (state.view.pixelsPerMeter)
        values[scaleOption(0).key] = *state.view.pixelsPerMeter;
    return values;
}

/// Returns the export settings entered in the dialog. The assets are listed explicitly even when all are
/// ticked.
ExportTarget ExportDialog::target() const
{
    const Exporter &exporter = format();
    QString folder = QDir::fromNativeSeparators(m_folder->text().trimmed());
    if (folder == u"~" || folder.startsWith(u"~/"))
        folder.replace(0, 1, QDir::homePath());
    ExportTarget chosen{exporter.id,
                        folder.isEmpty() ? folder : QDir::cleanPath(QDir(folder).absolutePath())};
    chosen.options = m_options->values();
    const QString combinedName = m_oneFile->text().trimmed();
    chosen.oneFile = !m_combines->isChecked() ? QString()
                     : combinedName.isEmpty() ? m_oneFile->placeholderText()
                                              : combinedName;
    chosen.script = exporter.script;
    for (int row = 0; row < m_assets->count(); ++row) {
        if (m_assets->item(row)->checkState() == Qt::Checked)
            chosen.assets.append(AssetId{m_assets->item(row)->data(Qt::UserRole).toInt()});
    }
    return chosen;
}

const Exporter &ExportDialog::format() const
{
    return m_formats[m_format->currentIndex()];
}

void ExportDialog::listFormats()
{
    const QSignalBlocker blocker(m_format);
    m_formats = allExporters();
    std::ranges::move(scriptFormatsFor(m_document.project()), std::back_inserter(m_formats));
    m_format->clear();
    for (const Exporter &exporter : m_formats)
        m_format->addItem(exporter.name, exporter.id);
    m_format->setMaxVisibleItems(m_format->count());
}

int ExportDialog::formatRow(const ExportTarget &target) const
{
    const Result<const Exporter *> found = findExporter(target, m_formats);
    for (int row = 0; found && row < std::ssize(m_formats); ++row) {
        if (m_formats[row].id == (*found)->id && m_formats[row].script == (*found)->script)
            return row;
    }
    return 0;
}

void ExportDialog::addScript(const QString &path)
{
    const Result<std::vector<Exporter>> added = adoptScript(path);
    if (!added) {
        m_messages->insertItem(0, new QListWidgetItem(icon("warning", Tone::Error), added.error().message));
        m_messages->show();
        return;
    }
    listFormats();
    {
        const QSignalBlocker blocker(m_format);
        m_format->setCurrentIndex(formatRow({.format = added->front().id, .script = added->front().script}));
    }
    changeFormat();
}

void ExportDialog::listTargets(int chosen)
{
    m_targets->clear();
    for (const ExportTarget &one : m_document.project().exports)
        m_targets->addItem(
            tr("%1, to folder %2").arg(m_formats[formatRow(one)].name, QDir(one.folder).dirName()));
    m_targets->addItem(tr("New export settings"));
    m_targets->setCurrentIndex(chosen);
    showTarget();
}

void ExportDialog::showTarget()
{
    const Project &project = m_document.project();
    const bool isRemembered = m_targets->currentIndex() < project.exports.size();
    const ExportTarget shown = isRemembered ? project.exports[m_targets->currentIndex()] : newTarget();
    m_isEditingTargets = isRemembered;
    m_forget->setEnabled(isRemembered);
    {
        const std::array blockers{QSignalBlocker(m_format), QSignalBlocker(m_folder),
                                  QSignalBlocker(m_assets), QSignalBlocker(m_oneFile),
                                  QSignalBlocker(m_combines)};
        m_combines->setChecked(!shown.oneFile.isEmpty());
        m_oneFile->setEnabled(m_combines->isChecked());
        m_oneFile->setText(shown.oneFile);
        m_format->setCurrentIndex(formatRow(shown));
        m_folder->setText(QDir::toNativeSeparators(shown.folder));
        m_options->display(format(), isRemembered ? shown.options : startingValues());
        m_assets->clear();
        for (const Asset &asset : project.assets) {
            auto *item = new QListWidgetItem(
                thumbnail(asset.art->frames[asset.firstVisibleFrame()].art.image(), 24, devicePixelRatio()),
                asset.name, m_assets);
            item->setData(Qt::UserRole, static_cast<int>(asset.id));
            item->setCheckState(shown.assets.isEmpty() || shown.assets.contains(asset.id) ? Qt::Checked
                                                                                          : Qt::Unchecked);
        }
    }
    m_ticksFollowFormat = !isRemembered && shown.assets.isEmpty();
    tickUsualAssets();

    replan();
}

void ExportDialog::tickUsualAssets()
{
    if (!m_ticksFollowFormat)
        return;
    const QSignalBlocker blocker(m_assets);
    const QList<AssetId> usual = usualAssetsFor(m_document.project(), format());
    for (int row = 0; row < m_assets->count(); ++row) {
        QListWidgetItem &item = *m_assets->item(row);
        item.setCheckState(usual.contains(AssetId{item.data(Qt::UserRole).toInt()}) ? Qt::Checked
                                                                                    : Qt::Unchecked);
    }
}

/// Called when the user picks another format. If a saved export is being edited and another saved export has
/// the new format and the same folder, the dialog switches to that one. Otherwise it starts a new export.
void ExportDialog::changeFormat()
{
    const Exporter &exporter = format();
    const QList<ExportTarget> &targets = m_document.project().exports;
    const auto known = std::ranges::find_if(targets, [&, folder = target().folder](const ExportTarget &one) {
        return one.format == exporter.id && one.folder == folder;
    });
    if (known != targets.end() && m_isEditingTargets) {
        m_targets->setCurrentIndex(static_cast<int>(known - targets.begin()));
        showTarget();
        return;
    }
    // The sprites of a saved export do not suit a tileset format, nor the other way round.
    if (const int saved = m_targets->currentIndex();
        saved < targets.size()
        && m_formats[formatRow(targets[saved])].isForTilesets != exporter.isForTilesets)
        m_ticksFollowFormat = true;
    m_targets->setCurrentIndex(m_targets->count() - 1);
    m_forget->setEnabled(false);
    m_options->display(exporter, startingValues());
    tickUsualAssets();

    replan();
}

void ExportDialog::forgetTarget()
{
    m_document.edit(tr("Remove Export Settings"), [this](Document::State &state) {
        state.project.exports.removeAt(m_targets->currentIndex());
    });
    listTargets(0);
}

void ExportDialog::replan()
{
    const Exporter &exporter = format();
    m_summary->setText(exporter.summary);
    m_status->setTone(Tone::Muted);
    m_status->setText(tr("Preparing the files…"));
    m_progressTick.start(200);
    m_export->setEnabled(true);
    m_acceptsWhenReady = false;

    m_project = m_document.project();
    m_job.cancel();
    m_preview->displayFrames(m_project, target(), exporter, m_memo);
    m_job.start([this, project = m_project, chosen = target(), exporter,
                 memo = m_memo](const Progress &progress, const LatestJob::Publish &publish) {
        Result<PlannedTarget> planned = chosen.assets.isEmpty()
                                            ? Error{tr("Tick the sprites to export.")}
                                            : planTarget(project, chosen, progress, {&exporter, 1}, memo);
        if (planned) {
            const Status safe =
                chosen.folder.isEmpty() ? Error{tr("Choose a folder.")} : checkInputsSurvive(planned->plan);
            planned->plan.refusals += safe ? QStringList() : QStringList{safe.error().message};
        }
        using Answer = Result<std::shared_ptr<const PlannedTarget>>;
        const Answer answer =
            planned ? Answer(std::make_shared<const PlannedTarget>(std::move(*planned))) : planned.error();
        publish([this, answer] { showPlan(answer); });
    });
}

void ExportDialog::showPlan(const Result<std::shared_ptr<const PlannedTarget>> &planned)
{
    m_planned = planned ? *planned : nullptr;
    m_progressTick.stop();
    m_preview->displayPlan(m_planned);
    const QStringList errors = planned ? plan().refusals : QStringList{planned.error().message};
    m_messages->clear();
    const auto list = [this](const QStringList &lines, const char *iconName, Tone tone) {
        for (QString line : lines) {
            // If a message starts with the path of an input file, shorten that path to the file name. The
            // dialog's list of art already shows where the file is.
            for (const QString &file : m_planned ? plan().inputs : QStringList())
                line =
                    line.startsWith(file + u':') ? QFileInfo(file).fileName() + line.mid(file.size()) : line;
            new QListWidgetItem(icon(iconName, tone), line, m_messages);
        }
    };
    list(errors, "warning", Tone::Error);
    list(planned ? plan().warnings : QStringList(), "warning", Tone::Warning);

    QStringList fitted;
    qint64 replaced = 0;
    if (planned) {
        for (const ExportJob &job : m_planned->jobs) {
            if (!job.shapes.empty() && !m_project.findAsset(job.asset.name)->hasHitboxes())
                fitted += job.asset.name;
        }
        replaced = std::ranges::count_if(
            plan().files, [this](const ExportFile &file) { return QDir(plan().folder).exists(file.name); });
    }
    if (!fitted.isEmpty())
        list({tr("These sprites have no hitboxes, so the export fits a shape to them automatically: %1")
                  .arg(fitted.join(u", ").left(200))},
             "info", Tone::Info);
    m_messages->setVisible(m_messages->count() > 0);

    m_export->setEnabled(errors.isEmpty());
    m_status->setTone(errors.isEmpty() ? Tone::Plain : Tone::Error);
    m_status->setText(errors.isEmpty()
                          ? tr("Files to write: %1 new, %2 replaced")
                                .arg(countText(plan().files.size() - replaced), countText(replaced))
                          : tr("Exporting is not possible yet."));
}

void ExportDialog::accept()
{
    m_options->finishTyping();
    m_acceptsWhenReady = m_job.isBusy();
    if (m_job.isBusy() || !m_export->isEnabled())
        return;
    ExportTarget chosen = target();
    if (chosen.assets.size() == m_assets->count())
        chosen.assets.clear();
    QSettings settings;
    settings.setValue("export/format", chosen.format);

    m_document.edit(tr("Change Export Settings"), [&](Document::State &state) {
        QList<ExportTarget> &targets = state.project.exports;
        if (m_targets->currentIndex() < targets.size())
            targets[m_targets->currentIndex()] = chosen;
        else if (!targets.contains(chosen))
            targets.append(chosen);
    });
    QDialog::accept();
}

} // namespace hitlab
