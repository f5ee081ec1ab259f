#include "app/window/project_flow.h"

#include "app/panels/import/art_commands.h"
#include "app/workbench/file_choice.h"
#include "core/base/files.h"
#include "core/project/project_file.h"

#include <QMessageBox>
#include <QPushButton>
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

QMessageBox *newQuestion(QWidget &parent, const QString &text, QMessageBox::StandardButtons buttons)
{
    auto *box = new QMessageBox(QMessageBox::Warning, ProjectFlow::tr("Hitlab"), text, buttons, &parent);
    box->setTextFormat(Qt::PlainText);
    return box;
}

int ask(QWidget &parent, const QString &text, QMessageBox::StandardButtons buttons)
{
    return std::unique_ptr<QMessageBox>(newQuestion(parent, text, buttons))->exec();
}

} // namespace

ProjectFlow::ProjectFlow(const Workbench &bench, Scene scene)
    : m_bench(bench), m_autosave(bench.document), m_scene(scene)
{
    connect(&bench.document.history(), &QUndoStack::cleanChanged, this,
            [this](bool clean) { m_bench.window.setWindowModified(!clean && m_scene == Scene::Work); });
    connect(&m_autosave, &Autosave::failed, this,
            [this](const QString &message) { m_bench.notices.postProblems({}, {message}); });
    setPath({});
}

void ProjectFlow::setPath(const QString &path)
{
    if (!path.isEmpty())
        setScene(Scene::Work);
    m_path = path.isEmpty() ? path : QFileInfo(path).absoluteFilePath();
    m_diskStamp = diskStampOf({m_path});
    m_autosave.setOrigin(m_path);
    m_bench.window.setWindowTitle(tr("%1[*] – Hitlab").arg(projectTitle(m_path).replace("[*]", "[*][*]")));
}

bool ProjectFlow::mayDiscard()
{
    m_bench.document.cancelGesture();
    if (!m_bench.document.isModified() || m_scene == Scene::ForTrying)
        return true;
    const int answer = ask(m_bench.window, tr("Save the changes to %1?").arg(projectTitle(m_path)),
                           QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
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
    if (!mayLeave())
        return;
    m_bench.tasks.cancelAll();
    m_bench.notices.clear();
    m_bench.document.reset({});
    setScene(Scene::Work);
    setPath({});
}

bool ProjectFlow::startTrying(const Document::State &state)
{
    if (!mayLeave())
        return false;
    m_bench.tasks.cancelAll();
    m_bench.player.stopAll();
    setScene(Scene::ForTrying);
    m_bench.document.reset(state);
    setPath({});
    return true;
}

void ProjectFlow::setScene(Scene scene)
{
    m_scene = scene;
    m_autosave.setEnabled(scene == Scene::Work);
}

void ProjectFlow::open(const QString &path)
{
    if (mayDiscard())
        load(path, std::nullopt);
}

void ProjectFlow::load(const QString &path, const std::optional<Autosave::Leftover> &leftover)
{
    m_bench.tasks.start(tr("Opening"), [this, path, leftover,
                                        step = m_bench.document.history().index()](const Progress &progress) {
        return [this, path, leftover, step, opened = openProject(path, progress)] {
            if (!opened) {
                m_bench.notices.postProblems({opened.error().message});
                return;
            }
            // The user may have worked on while it was read.
            if (m_bench.document.history().index() != step && !mayDiscard())
                return;
            m_bench.player.stopAll();
            m_bench.document.reset({opened->project});
            // The hitbox tools need a current sprite.
            if (!opened->project.sprites.isEmpty())
                m_bench.document.select({opened->project.sprites.last().id});
            setPath(leftover ? leftover->origin : path);
            if (leftover) {
                m_bench.document.setModified(true);
                m_autosave.adopt(*leftover);
                // The project may have been saved since the crash; then a save must ask.
                if (QFileInfo(m_path).lastModified() > leftover->savedAt)
                    m_diskStamp = 0;
            } else {
                addRecentFile(m_path);
            }
            m_bench.fitScene();
            reportMissingArt(opened->warnings);
        };
    });
}

void ProjectFlow::reportMissingArt(const QStringList &warnings)
{
    const QList<Asset> &assets = m_bench.document.project().assets;
    const auto missing =
        std::ranges::find_if(assets, [](const Asset &asset) { return !asset.artError.isEmpty(); });
    if (missing == assets.end()) {
        m_bench.notices.postProblems({}, warnings);
        return;
    }
    m_bench.notices.post({Tone::Warning,
                          QStringList{tr("Some art cannot be read. Its hitboxes are kept.")} + warnings,
                          tr("Relink…"), [bench = m_bench, id = missing->id] { relinkArt(bench, id); }});
}

bool ProjectFlow::save()
{
    if (m_path.isEmpty())
        return saveAs();
    if (QFileInfo::exists(m_path) && diskStampOf({m_path}) != m_diskStamp) {
        const QString question =
            tr("Another program has changed %1. Save over those changes?").arg(projectTitle(m_path));
        if (ask(m_bench.window, question, QMessageBox::Save | QMessageBox::Cancel) != QMessageBox::Save)
            return false;
    }
    return saveTo(m_path);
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
    if (const Status saved = saveProject(m_bench.document.project(), path); !saved) {
        m_bench.notices.post(
            {Tone::Error, {tr("Not saved. %1").arg(saved.error().message)}, tr("Save As…"), [this] {
                 saveAs();
             }});
        return false;
    }
    setPath(path);
    addRecentFile(m_path);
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
        tr("Hitlab did not close properly. It has unsaved work on %1, from %2.")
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
