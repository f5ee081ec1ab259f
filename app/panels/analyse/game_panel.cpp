#include "app/panels/analyse/game_panel.h"
#include "app/document/sprite_edits.h"
#include "core/base/files.h"
#include "core/base/outputs.h"
#include "core/base/text.h"
#include <QBoxLayout>
#include <QCheckBox>
#include <QDir>
#include <QDockWidget>
#include <QFileDialog>
#include <QGuiApplication>
#include <QHeaderView>
#include <QPushButton>
#include <QScrollBar>
#include <QStackedWidget>
#include <QTabBar>
#include <QTreeWidget>

namespace hitlab {

namespace {

QTreeWidget *newGameList(const char *id, const QString &name, const QStringList &columns, QSize icons)
{
    auto *list = new QTreeWidget;
    list->setObjectName(id);
    list->setAccessibleName(name);
    list->setHeaderLabels(columns);
    list->setRootIsDecorated(false);
    list->setIconSize(icons);
    list->setWordWrap(true);
    // Take the keyboard focus on a click, so that the arrow keys move through the list. Otherwise they would
    // nudge the hitbox that the click selected.
    list->setFocusPolicy(Qt::StrongFocus);
    list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    return list;
}

/// An icon that keeps its colours when its row is selected.
QIcon plainIcon(const QImage &image)
{
    QIcon icon(QPixmap::fromImage(image));
    icon.addPixmap(QPixmap::fromImage(image), QIcon::Selected);
    return icon;
}

const Asset *assetOfFile(const Project &project, const QString &file)
{
    const auto found = std::ranges::find_if(project.assets, [&](const Asset &asset) {
        return asset.recipe.sources.isEmpty()
                   ? asset.name == file
                   : asset.recipe.sources.first() == file || isSameFile(asset.recipe.sources.first(), file);
    });
    return found == project.assets.end() ? nullptr : &*found;
}

} // namespace

GamePanel::GamePanel(const Workbench &bench)
    : m_bench(bench), m_tabs(new QTabBar),
      m_files(newGameList("gameFiles", tr("The game's files"), {tr("File"), tr("Contents")}, {32, 32})),
      m_findings(newGameList("findings", tr("Likely hitbox mistakes, the worst first"),
                             {tr("Previous, this and next frame"), tr("Off by"), tr("Finding")}, {192, 64})),
      m_status(new PlainLabel(PlainLabel::Overflow::Elide, Tone::Muted)),
      m_showIntended(new QCheckBox(tr("Show ignored findings"))), m_intended(new QPushButton),
      m_timeline(new QPushButton(tr("Show the Timeline"))),
      m_savePage(new QPushButton(tr("Save as Web Page…")))
{
    setObjectName("gamePanel");
    m_tabs->setObjectName("gameTabs");
    m_tabs->setAccessibleName(tr("The game's files or the audit's findings"));
    m_tabs->setDrawBase(false);
    m_tabs->addTab(tr("Files"));
    m_tabs->addTab(tr("Audit"));
    m_files->header()->setSectionResizeMode(QHeaderView::Stretch);
    m_files->setWordWrap(false);
    m_files->setUniformRowHeights(true);
    m_files->setTextElideMode(Qt::ElideMiddle);
    m_findings->header()->hide();
    m_findings->setColumnWidth(0, m_findings->iconSize().width() + 8);
    m_findings->setColumnWidth(1, fontMetrics().horizontalAdvance("8888 px") + 12);
    m_status->setObjectName("gameStatus");
    m_intended->setObjectName("markIntended");
    m_timeline->setObjectName("showTimeline");
    m_timeline->setToolTip(
        tr("The timeline takes the place of this list. Analyse > Audit All Hitboxes brings the list back"));
    m_savePage->setObjectName("saveAuditPage");

    auto *pages = new QStackedWidget;
    pages->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    pages->addWidget(m_files);
    pages->addWidget(m_findings);
    auto *top = new QHBoxLayout;
    top->addWidget(m_tabs);
    top->addWidget(m_status, 1);
    for (QAbstractButton *button :
         std::initializer_list<QAbstractButton *>{m_showIntended, m_timeline, m_intended, m_savePage}) {
        button->setFocusPolicy(Qt::TabFocus);
        top->addWidget(button);
    }
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 2, 6, 4);
    layout->setSpacing(2);
    layout->addLayout(top);
    layout->addWidget(pages, 1);

    connect(m_tabs, &QTabBar::currentChanged, pages, &QStackedWidget::setCurrentIndex);
    connect(m_tabs, &QTabBar::currentChanged, this, &GamePanel::showProgress);
    m_tabs->setCurrentIndex(1);
    const auto showFile = [this](const QTreeWidgetItem *item) {
        showPlace({item->data(0, Qt::UserRole).toString()});
    };
    connect(m_files, &QTreeWidget::itemClicked, this, showFile);
    connect(m_files, &QTreeWidget::itemActivated, this, showFile);
    const auto showFinding = [this](QTreeWidgetItem *item) {
        showPlace(m_listed.value(m_findings->indexOfTopLevelItem(item)));
    };
    connect(m_findings, &QTreeWidget::itemClicked, this, showFinding);
    connect(m_findings, &QTreeWidget::itemActivated, this, showFinding);

    connect(m_findings, &QTreeWidget::currentItemChanged, this,
            [this](QTreeWidgetItem *item, const QTreeWidgetItem *before) {
                if (item && before && m_findings->hasFocus()
                    && QGuiApplication::mouseButtons() == Qt::NoButton)
                    showPlace(m_listed.value(m_findings->indexOfTopLevelItem(item)));
                showProgress();
            });
    connect(m_showIntended, &QCheckBox::toggled, this, &GamePanel::listFindings);
    connect(m_intended, &QPushButton::clicked, this, &GamePanel::markIntended);
    connect(m_timeline, &QPushButton::clicked, this,
            [this] { m_bench.registry.dock(DockId::Analysis).hide(); });
    connect(m_savePage, &QPushButton::clicked, this, &GamePanel::savePage);
    connect(&m_progressTick, &QTimer::timeout, this, &GamePanel::showProgress);
    connect(&m_folderJob, &LatestJob::settled, this, &GamePanel::showProgress);
    bench.document.follow(Part::Art | Part::Work | Part::Kinds | Part::Checks, this,
                          &GamePanel::auditProject);
    // If the user clicked a problem whose file had to be imported first, show that problem now. The call is
    // queued, because the import that emits this signal has yet to select its sprite and perhaps switch the
    // workspace.
    connect(&bench.document, &Document::changed, this, [this] {
        if (m_wanted)
            QMetaObject::invokeMethod(this, &GamePanel::showWantedPlace, Qt::QueuedConnection);
    });
}

void GamePanel::showEvent(QShowEvent * /*event*/)
{
    auditProject();
}

void GamePanel::showFindings()
{
    m_tabs->setCurrentIndex(1);
}

QString GamePanel::shownPath(const QString &path) const
{
    return !m_folder.isEmpty() && path.startsWith(m_folder + u'/') ? QDir(m_folder).relativeFilePath(path)
                                                                   : QFileInfo(path).fileName();
}

void GamePanel::openFolder(const QString &folder)
{
    if (!m_folder.isEmpty())
        m_earlierFolders += m_folder;
    m_folder = QDir::cleanPath(QFileInfo(folder).absoluteFilePath());
    m_ofFolder = {};
    m_files->clear();
    m_tabs->setCurrentIndex(0);
    m_progressTick.start(200);
    m_folderJob.cancel();
    m_folderJob.start([this, root = m_folder](const Progress &progress, const LatestJob::Publish &publish) {
        const QList<GameEntry> entries = listGame(root, progress.stage(0, 0.4));
        publish([this, entries] { listFiles(entries); });
        AuditRequest request{.wantsPictures = true};
        for (const GameEntry &entry : entries)
            request.files += entry.path;
        publish([this, report = auditAll(request, progress.stage(0.4, 1))] {
            m_ofFolder = report;
            listFindings();
        });
    });
    listFindings();
}

void GamePanel::listFiles(const QList<GameEntry> &entries)
{
    QList<GameEntry> sorted = entries;
    // List the files with the most kinds of hitboxes first.
    std::ranges::stable_sort(sorted, std::greater(),
                             [](const GameEntry &entry) { return entry.kinds.size(); });
    for (const GameEntry &entry : std::as_const(sorted)) {
        const QString holds = entry.error.isEmpty()
                                  ? tr("Animations: %1. Hitboxes: %2")
                                        .arg(countText(entry.animations),
                                             entry.kinds.isEmpty() ? tr("none") : entry.kinds.join(u", "))
                                  : QString(entry.error).remove(entry.path + ": ");
        auto *item = new QTreeWidgetItem(m_files, {shownPath(entry.path), holds});
        item->setIcon(0, plainIcon(entry.thumbnail));
        item->setData(0, Qt::UserRole, entry.path);
        item->setToolTip(0, plainToolTip(shownPath(entry.path)));
        item->setToolTip(1, plainToolTip(holds));
    }
    m_tabs->setTabText(0, tr("Files (%1)").arg(countText(entries.size())));
    if (entries.size() == 1)
        showPlace({entries.first().path});
}

void GamePanel::auditProject()
{
    if (!isVisible())
        return;
    m_projectJob.start([this, project = m_bench.document.project()](const Progress &progress,
                                                                    const LatestJob::Publish &publish) {
        publish([this, report = auditAll({.project = project, .wantsPictures = true}, progress)] {
            m_ofProject = report;
            listFindings();
        });
    });
}

bool GamePanel::isOfAnotherGame(const QString &path) const
{
    const auto isIn = [&](const QString &folder) { return path.startsWith(folder + u'/'); };
    return !m_folder.isEmpty() && !isIn(m_folder)
           && (path.startsWith(u":/") || std::ranges::any_of(m_earlierFolders, isIn));
}

AuditReport GamePanel::mergedReport() const
{
    const Project &project = m_bench.document.project();
    AuditReport report = m_ofFolder;
    report.sprites = std::max(report.sprites, m_ofProject.sprites);
    report.kinds = project.kinds;
    // Each of these messages starts with its file's path.
    std::ranges::copy_if(m_ofProject.unread, std::back_inserter(report.unread),
                         [this](const QString &message) { return !isOfAnotherGame(message); });
    report.unread.removeDuplicates();
    report.findings.removeIf([&](const Finding &one) { return assetOfFile(project, one.file) != nullptr; });
    std::ranges::copy_if(m_ofProject.findings, std::back_inserter(report.findings),
                         [this](const Finding &one) { return !isOfAnotherGame(one.file); });
    if (!m_showIntended->isChecked())
        report.findings.removeIf(
            [&](const Finding &one) { return project.intendedFindings.contains(one.key()); });
    std::ranges::stable_sort(report.findings, {},
                             [](const Finding &one) { return std::pair(-one.pixels, one.file); });
    report.findings = withCopiesJoined(report.findings);
    return report;
}

void GamePanel::listFindings()
{
    const QString current = m_listed.value(m_findings->indexOfTopLevelItem(m_findings->currentItem())).key();
    const int scrolled = m_findings->verticalScrollBar()->value();
    m_findings->clear();
    const AuditReport report = mergedReport();
    m_listed = report.findings;
    m_unread = report.unread;
    for (const Finding &finding : std::as_const(m_listed)) {
        const QString place = tr("%1: %2").arg(shownPath(finding.file), placeText(finding));
        auto *item = new QTreeWidgetItem(
            m_findings, {{}, tr("%1 px").arg(numberText(finding.pixels)), place + u'\n' + finding.reason});
        item->setIcon(0, plainIcon(finding.picture));
        item->setToolTip(2, plainToolTip(finding.reason));
        if (m_bench.document.project().intendedFindings.contains(finding.key()))
            item->setForeground(2, toneColor(Tone::Muted, palette()));
        if (finding.key() == current)
            m_findings->setCurrentItem(item);
    }
    m_findings->doItemsLayout();
    m_findings->verticalScrollBar()->setValue(scrolled);
    m_tabs->setTabText(1, tr("Audit (%1)").arg(countText(m_listed.size())));
    showProgress();
}

void GamePanel::showProgress()
{
    const bool isAudit = m_tabs->currentIndex() == 1;
    const int row = m_findings->indexOfTopLevelItem(m_findings->currentItem());
    const QStringList &intended = m_bench.document.project().intendedFindings;
    m_intended->setVisible(isAudit);
    m_intended->setEnabled(row >= 0);
    m_intended->setText(row >= 0 && intended.contains(m_listed.value(row).key()) ? tr("Stop Ignoring")
                                                                                 : tr("Ignore This Finding"));
    m_showIntended->setVisible(isAudit && !intended.isEmpty());
    m_timeline->setVisible(isAudit && m_bench.document.state().stagedCharacter());
    m_savePage->setVisible(isAudit);
    m_savePage->setEnabled(!m_listed.isEmpty() || !m_unread.isEmpty());
    if (m_folderJob.isBusy()) {
        m_status->setText(tr("Reading the game's files: %1").arg(percentText(m_folderJob.fraction())));
        return;
    }
    m_progressTick.stop();
    if (isAudit && !m_unread.isEmpty())
        m_status->setText(tr("Files that could not be checked in full: %1. The first is %2")
                              .arg(countText(m_unread.size()),
                                   m_folder.isEmpty() ? m_unread.first()
                                                      : QString(m_unread.first()).remove(m_folder + u'/')));
    else if (m_folder.isEmpty() && (!isAudit || m_listed.isEmpty()))
        m_status->setText(tr("Drop your game's folder on the window."));
    else if (isAudit)
        m_status->setText(m_listed.isEmpty() ? tr("The audit found no likely mistakes.")
                                             : tr("Click a finding to see it on the canvas."));
    else
        m_status->setText(tr("Click a file to open it."));
}

void GamePanel::showPlace(const Finding &place)
{
    const bool isOnItsWay = m_wanted && m_wanted->file == place.file && m_bench.tasks.current();
    m_wanted = place;
    if (assetOfFile(m_bench.document.project(), place.file))
        showWantedPlace();
    else if (!isOnItsWay)
        emit fileRequested(place.file);
}

void GamePanel::showWantedPlace()
{
    const Asset *asset = m_wanted ? assetOfFile(m_bench.document.project(), m_wanted->file) : nullptr;
    if (!asset || !m_wanted)
        return;
    const Finding place = *m_wanted;
    m_wanted.reset();
    const AssetId id = asset->id;
    const Animation animation = asset->animation(place.animation);
    const bool isTiles = !asset->hasStepWork();
    const auto track = std::ranges::find(asset->work.tracks.all(), place.hitbox, &Track::name);
    const QList<TrackId> tracks =
        track == asset->work.tracks.all().end() ? QList<TrackId>() : QList{track->id};
    Document &document = m_bench.document;
    const auto spriteOfAsset = [&] {
        return std::ranges::find(document.project().sprites, id, &Sprite::asset);
    };
    if (spriteOfAsset() == document.project().sprites.end())
        document.edit(tr("Add Sprite"), [id](Document::State &state) { edits::placeAssets(state, {id}); });
    if (spriteOfAsset() == document.project().sprites.end())
        return;
    const SpriteId sprite = spriteOfAsset()->id;
    document.select({sprite});
    m_bench.registry.showWorkspace(isTiles ? WorkspaceId::Physics : WorkspaceId::Animate);
    m_bench.registry.dock(DockId::Analysis).show();
    if (!place.reason.isEmpty()) {
        m_bench.player.chooseAnimation(sprite, animation.name);
        document.movePlayheads([&](Scene &scene) {
            scene.showEntry(sprite, std::min(place.step, static_cast<int>(animation.steps.size()) - 1));
        });
        document.selectTracks(tracks);
    }
    m_bench.fitScene();
}

void GamePanel::markIntended()
{
    const QString key = m_listed.value(m_findings->indexOfTopLevelItem(m_findings->currentItem())).key();
    m_bench.document.edit(tr("Ignore Finding"), [&](Document::State &state) {
        if (!state.project.intendedFindings.removeOne(key))
            state.project.intendedFindings += key;
    });
}

void GamePanel::savePage()
{
    const QString path = QFileDialog::getSaveFileName(
        this, tr("Save the Audit"), QDir::home().filePath("audit.html"), tr("Web pages (*.html)"));
    if (path.isEmpty())
        return;
    const Result<QStringList> written = writeOutput(path, auditPage(mergedReport(), m_folder));
    if (written)
        m_bench.notices.post(
            {Tone::Info, *written + QStringList{tr("Saved %1.").arg(QFileInfo(path).fileName())}});
    else
        m_bench.notices.postProblems({written.error().message});
}

} // namespace hitlab
