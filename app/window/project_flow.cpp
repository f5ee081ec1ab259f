#include "app/window/project_flow.h"

#include "app/panels/import/reimport.h"
#include "app/panels/import/relink.h"
#include "app/workbench/file_choice.h"
#include "app/workbench/questions.h"
#include "core/base/backups.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/games/write_back.h"
#include "core/project/project_file.h"
#include "core/project/relinking.h"

#include "app/panels/analyse/my_engine.h"
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>
#include <QStatusBar>

namespace hitlab {
namespace {

QString projectFilter()
{
    return ProjectFlow::tr("Hitlab projects (*.hitlab)");
}

QString projectTitle(const QString &path)
{
    return path.isEmpty() ? ProjectFlow::tr("Untitled") : QFileInfo(path).fileName();
}

/// The settings key for each project's last workspace. That is a personal choice, so it is not in the
/// project's file.
constexpr auto workspacesKey = "recentWorkspaces";

void rememberWorkspace(const QString &path, WorkspaceId workspace)
{
    QSettings settings;
    QVariantMap known = settings.value(workspacesKey).toMap();
    known[path] = static_cast<int>(workspace);
    known.removeIf(
        [recent = recentFiles()](QVariantMap::iterator entry) { return !recent.contains(entry.key()); });
    settings.setValue(workspacesKey, known);
}

std::optional<WorkspaceId> rememberedWorkspace(const QString &path)
{
    const int number = QSettings().value(workspacesKey).toMap().value(path, -1).toInt();
    return number >= 0 ? std::optional(static_cast<WorkspaceId>(number)) : std::nullopt;
}

/// Returns a notice for projects in format versions 1 and 2, which stored a pivot on each sprite instance and
/// not on its asset. Exports ignore such pivots, so the notice offers to move them to the assets. An asset
/// that already has a user-set pivot is left alone.
Notice ownPivotNotice(Document &document)
{
    const auto hasOwnPivot = [](const Scene &scene, const Sprite &sprite) {
        const Asset &asset = scene.project.assetOf(sprite);
        const int frame = scene.frameIndexOf(sprite);
        return sprite.pose.pivot && !asset.ownPivot(frame) && sprite.pose.pivot != asset.pivot(frame);
    };
    QStringList names;
    for (const Sprite &sprite : document.project().sprites) {
        if (hasOwnPivot(document.state(), sprite))
            names += sprite.name;
    }
    const auto adopt = [hasOwnPivot](Document::State &state) {
        for (const Sprite &sprite : QList(state.project.sprites)) {
            if (hasOwnPivot(state, sprite))
                setPivot(state, sprite.id, PivotScope::Asset, sprite.pose.pivot);
        }
    };
    if (names.isEmpty())
        return {};
    return {Tone::Info,
            {ProjectFlow::tr("Exports ignore a pivot that is set for only one instance of a sprite. These "
                             "instances have such a pivot: %1.")
                 .arg(names.join(u", "))},
            ProjectFlow::tr("Use This Pivot for the Whole Sprite"),
            [&document, adopt] { document.edit(ProjectFlow::tr("Set Pivot"), adopt); }};
}

} // namespace

ProjectFlow::ProjectFlow(const Workbench &bench, WorkspaceSwitcher &workspaces, Purpose purpose)
    : m_bench(bench), m_workspaces(workspaces), m_autosave(bench.document), m_purpose(purpose)
{
    connect(&bench.document.history(), &QUndoStack::cleanChanged, this,
            [this](bool clean) { m_bench.window.setWindowModified(!clean && m_purpose == Purpose::Work); });
    connect(&m_autosave, &Autosave::failed, this,
            [this](const QString &message) { m_bench.notices.postProblems({}, {message}); });
    connect(&m_watcher, &FileWatcher::mayHaveChanged, this, &ProjectFlow::lookAtFile);
    connect(&m_watcher, &FileWatcher::failed, this,
            [this](const QString &message) { m_bench.notices.postProblems({}, {message}); });
    setPath({});
}

void ProjectFlow::setPath(const QString &path, const QByteArray &digest)
{
    if (!path.isEmpty())
        setPurpose(Purpose::Work);
    m_path = path.isEmpty() ? path : QFileInfo(path).absoluteFilePath();
    m_folder = path.isEmpty() ? path : QFileInfo(realPath(path)).path();
    m_digest = m_noticedDigest = digest;
    m_autosave.setOrigin(m_path, digest);
    m_watcher.watch(m_path);
    m_bench.window.setWindowTitle(tr("%1[*] – Hitlab").arg(projectTitle(m_path).replace("[*]", "[*][*]")));
}

bool ProjectFlow::mayDiscard()
{
    m_bench.document.cancelGesture();
    const bool isOnlyCopy = !m_path.isEmpty() && !QFileInfo::exists(m_path);
    if (!(m_bench.document.isModified() || isOnlyCopy) || m_purpose == Purpose::ForTrying)
        return true;
    QString question = tr("Save the changes to %1?").arg(projectTitle(m_path));
    QStringList unwritten;
    for (const Asset &asset : m_bench.document.project().assets) {
        if (hasChangesForGame(asset))
            unwritten += QFileInfo(asset.recipe.sources.first()).fileName();
    }
    if (!unwritten.isEmpty())
        question += "\n\n"
                    + tr("Saving the project does not change your game. To write your edits into %1, click "
                         "Cancel and choose File > Save to Game.")
                          .arg(listText(unwritten, 4));
    const int answer =
        ask(m_bench.window, question, QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

bool ProjectFlow::mayLeave()
{
    if (!mayDiscard())
        return false;
    return !m_bench.tasks.hasFilesToWrite()
           || ask(m_bench.window, tr("An export is still running. Abort it?"),
                  QMessageBox::Abort | QMessageBox::Cancel)
                  == QMessageBox::Abort;
}

void ProjectFlow::newProject()
{
    if (mayLeave())
        startEmpty();
}

void ProjectFlow::startEmpty()
{
    m_bench.tasks.cancelAll();
    m_bench.notices.clear();
    m_bench.document.reset({{{.engine = lastChosenEngine()}}});
    setPurpose(Purpose::Work);
    setPath({});
}

bool ProjectFlow::startTrying(const Document::State &state)
{
    if (!mayLeave())
        return false;
    m_bench.tasks.cancelAll();
    m_bench.player.stopAll();
    setPurpose(Purpose::ForTrying);
    m_bench.document.reset(state);
    setPath({});
    return true;
}

void ProjectFlow::setPurpose(Purpose purpose)
{
    m_purpose = purpose;
    m_autosave.setEnabled(purpose == Purpose::Work);
}

void ProjectFlow::open(const QString &path)
{
    if (mayDiscard())
        load(path, std::nullopt);
}

void ProjectFlow::openSample(const QString &path, WorkspaceId workspace)
{
    const Result<OpenedProject> opened = openProject(path);
    if (!opened) {
        m_bench.notices.postProblems({opened.error().message});
        return;
    }
    if (!mayLeave())
        return;
    startEmpty();
    m_bench.document.reset({opened->scene, {opened->scene.project.sprites.first().id}});
    m_workspaces.show(workspace);
    m_bench.fitScene();
}

void ProjectFlow::load(const QString &path, const std::optional<Autosave::Leftover> &leftover)
{
    m_bench.tasks.start(tr("Opening the project"), [this, path, leftover,
                                                    before = m_bench.document.project()](
                                                       const Progress &progress) {
        return [this, path, leftover, before, opened = openProject(path, progress)] {
            if (!opened) {
                m_bench.notices.postProblems({opened.error().message});
                return;
            }
            // If the user edited the old project while the new one was loading, ask again about discarding
            // unsaved changes.
            if (m_bench.document.project() != before && !mayDiscard())
                return;
            m_bench.player.stopAll();
            m_bench.document.reset({opened->scene});
            // Select a sprite, because the hitbox tools need a current sprite.
            if (!opened->scene.project.sprites.isEmpty())
                m_bench.document.select({opened->scene.project.sprites.last().id});
            setPath(leftover ? leftover->origin : path, leftover ? leftover->originDigest : opened->digest);
            if (leftover) {
                m_bench.document.setModified(true);
                m_autosave.adopt(*leftover);
            } else {
                addRecentFile(m_path);
            }
            if (const std::optional<WorkspaceId> workspace = rememberedWorkspace(m_path))
                m_workspaces.show(*workspace);
            m_bench.fitScene();
            reportOpened(*opened);
        };
    });
}

void ProjectFlow::reportOpened(const ArtMessages &messages)
{
    const QStringList &warnings = messages.warnings;
    if (!messages.notes.isEmpty())
        m_bench.window.statusBar()->showMessage(messages.notes.join(u' '), 8000);
    const QList<Asset> &assets = m_bench.document.project().assets;
    const auto missing =
        std::ranges::find_if(assets, [](const Asset &asset) { return !asset.art->error.isEmpty(); });
    if (missing == assets.end()) {
        const Notice notice = artNotice(m_bench, warnings);
        m_bench.notices.post(notice.lines.isEmpty() ? ownPivotNotice(m_bench.document) : notice);
        return;
    }
    m_bench.notices.post(
        {Tone::Warning, QStringList{tr("Some art files cannot be read. Their hitboxes are kept.")} + warnings,
         tr("Relink…"), [bench = m_bench, id = missing->id] { relinkArt(bench, id); }});
}

bool ProjectFlow::save()
{
    if (m_path.isEmpty())
        return saveAs();
    if (!isChangedOnDisk())
        return saveTo(m_path);
    std::unique_ptr<QMessageBox>(newConflictQuestion())->exec();
    return !isChangedOnDisk() && !m_bench.document.isModified();
}

bool ProjectFlow::saveAs()
{
    const QList<Asset> &assets = m_bench.document.project().assets;
    const QString name = m_path.isEmpty()
                             ? (assets.isEmpty() ? tr("Untitled") : assets.first().name) + ".hitlab"
                             : projectTitle(m_path);
    const QString path = chooseFileToSave(m_bench.window, tr("Save Project"), projectFilter(), name);
    return !path.isEmpty() && saveTo(path);
}

bool ProjectFlow::saveTo(const QString &path)
{
    m_bench.document.cancelGesture();
    if (!m_folder.isEmpty()) {
        // Update the art's paths, in case the project's folder was renamed or moved while the project was
        // open.
        m_bench.document.amendHistory([from = m_folder, to = QFileInfo(realPath(path)).path()](Scene &scene) {
            followMovedFolder(scene.project, from, to);
        });
    }
    const Result<SavedProject> saved = saveProject(m_bench.document.sceneToSave(), path, m_digest);
    if (!saved) {
        m_bench.notices.post({Tone::Error,
                              {tr("The project was not saved. %1").arg(saved.error().message)},
                              tr("Save As…"),
                              [this] { saveAs(); }});
        return false;
    }
    setPath(path, saved->digest);
    m_bench.notices.recheck();
    if (!saved->warnings.isEmpty())
        m_bench.notices.postProblems({}, saved->warnings);
    addRecentFile(m_path);
    rememberWorkspace(m_path, m_workspaces.shown().spec().id);
    m_bench.document.setModified(false);
    m_bench.window.statusBar()->showMessage(tr("Saved %1").arg(m_path), 4000);
    return true;
}

void ProjectFlow::offerRecovery()
{
    const QList<Autosave::Leftover> leftovers = Autosave::leftovers();
    if (leftovers.isEmpty())
        return;
    const Autosave::Leftover &leftover = leftovers.first();
    QMessageBox *box = newQuestion(
        m_bench.window,
        tr("Hitlab did not close properly. Unsaved changes to %1, from %2, can be recovered.")
            .arg(projectTitle(leftover.origin), QLocale().toString(leftover.savedAt, QLocale::ShortFormat)),
        QMessageBox::Discard);
    box->setObjectName("recoveryQuestion");
    box->setAttribute(Qt::WA_DeleteOnClose);
    QPushButton *recover = box->addButton(tr("&Recover"), QMessageBox::AcceptRole);
    recover->setObjectName("recover");
    box->setEscapeButton(box->addButton(tr("Ask &Later"), QMessageBox::RejectRole));
    box->setDefaultButton(recover);
    connect(recover, &QPushButton::clicked, this, [this, leftover] { load(leftover.path, leftover); });
    connect(box->button(QMessageBox::Discard), &QPushButton::clicked, this, [this, leftover] {
        Autosave::discard(leftover);
        offerRecovery();
    });
    box->open();
}

} // namespace hitlab
