#include "app/window/project_flow.h"
#include "core/base/backups.h"

#include <QApplication>
#include <QFileInfo>
#include <QPushButton>
#include <QStatusBar>

namespace hitlab {

// The parts of ProjectFlow that handle changes made to the project's file by another program.

namespace {

/// Restores the selection, and the frame that each sprite showed, after the project is reloaded. Reloading
/// changes the ids, so old and new sprites and frames are matched by name.
void keepWhatIsOnShow(Document::State &state, const Document::State &before)
{
    const auto twinOf = [&](const Sprite &old) -> const Sprite * {
        const QList<Sprite> &sprites = state.project.sprites;
        const auto found = std::ranges::find(sprites, old.name, &Sprite::name);
        return found == sprites.end() ? nullptr : &*found;
    };
    for (const SpriteId id : before.selection) {
        if (const Sprite *twin = twinOf(*before.project.findSprite(id)))
            state.selection.append(twin->id);
    }
    for (const Sprite &old : before.project.sprites) {
        const Sprite *twin = twinOf(old);
        if (!twin)
            continue;
        const QList<Frame> &frames = state.project.assetOf(*twin).art->frames;
        if (const auto shown = std::ranges::find(frames, before.frameOf(old).name, &Frame::name);
            shown != frames.end())
            state.playheads[twin->id] = {shown->id, before.playheads.value(old.id).animation};
    }
}

} // namespace

bool ProjectFlow::isChangedOnDisk() const
{
    const QByteArray digest = fileDigest(m_path);
    return !digest.isEmpty() && digest != m_digest;
}

void ProjectFlow::lookAtFile()
{
    if (m_path.isEmpty())
        return;
    if (m_bench.tasks.current() || m_bench.document.isInGesture() || QApplication::activeModalWidget()
        || QApplication::activePopupWidget()) {
        m_watcher.lookAgainSoon();
        return;
    }
    const QByteArray digest = fileDigest(m_path);
    if (std::exchange(m_noticedDigest, digest) == digest)
        return;
    m_bench.notices.recheck();
    if (digest == m_digest)
        return;

    if (digest.isEmpty()) {
        m_bench.notices.post(
            {Tone::Warning,
             {tr("The file %1 has been deleted or emptied. The whole project is still open in the editor.")
                  .arg(m_path)},
             tr("Save"),
             [this] { save(); },
             [this] { return !m_path.isEmpty() && m_noticedDigest.isEmpty(); }});
    } else if (m_bench.document.isModified()) {
        QMessageBox *box = newConflictQuestion();
        box->setAttribute(Qt::WA_DeleteOnClose);
        box->open();
    } else {
        reload();
    }
}

QMessageBox *ProjectFlow::newConflictQuestion()
{
    m_noticedDigest = fileDigest(m_path);
    QMessageBox *box = newQuestion(
        m_bench.window,
        tr("Another program has changed %1, so the file differs from the version in the editor.\n\nReload "
           "loads the file's version, and Undo then brings yours back. Save As keeps both versions. "
           "Overwrite saves your version, and keeps the file's version as a backup.")
            .arg(QFileInfo(m_path).fileName()),
        QMessageBox::Cancel);
    box->setObjectName("conflictQuestion");
    const auto answer = [&](QPushButton *button, const char *name, const std::function<void()> &action) {
        button->setObjectName(name);
        connect(button, &QPushButton::clicked, this, action);
    };
    QPushButton *keepBoth = box->addButton(tr("&Save As…"), QMessageBox::AcceptRole);
    answer(keepBoth, "saveConflictAs", [this] { saveAs(); });
    answer(box->addButton(tr("&Reload"), QMessageBox::ActionRole), "reloadProject", [this] { reload(); });
    answer(addRiskyButton(*box, tr("Overwrite")), "overwriteProject", [this] { saveTo(m_path); });
    box->setDefaultButton(keepBoth);
    return box;
}

void ProjectFlow::reload()
{
    m_bench.tasks.start(tr("Reloading"), [this, path = m_path,
                                          before = m_bench.document.project()](const Progress &progress) {
        return [this, path, before, opened = openProject(path, progress)] {
            Document &document = m_bench.document;
            if (path != m_path)
                return;
            if (!opened) {
                m_bench.notices.post(
                    {Tone::Warning,
                     {tr("%1. The editor keeps the version of the project that was already open.")
                          .arg(opened.error().message)},
                     {},
                     {},
                     [this, digest = m_noticedDigest] { return m_noticedDigest == digest; }});
                return;
            }
            // If the user edited the project while the file was loading, check the file again. The user is
            // then asked which version to keep.
            if (document.isInGesture() || document.project() != before) {
                m_noticedDigest = m_digest;
                m_watcher.lookAgainSoon();
                return;
            }
            m_bench.player.stopAll();
            const auto takeOver = [&](Document::State &state) {
                const Document::State old = std::exchange(state, {opened->scene});
                state.kind = old.kind;
                keepWhatIsOnShow(state, old);
            };
            if (!document.edit(tr("Reload Project"), takeOver))
                return;
            document.setModified(false);
            setPath(path, opened->digest);
            m_bench.window.statusBar()->showMessage(
                tr("Reloaded %1, which another program had changed").arg(QFileInfo(path).fileName()), 8000);
            reportOpened(*opened);
        };
    });
}

} // namespace hitlab
