#pragma once

#include "app/document/autosave.h"
#include "app/document/file_watcher.h"
#include "app/window/workspace_switcher.h"
#include "app/workbench/questions.h"
#include "core/project/project_file.h"

namespace hitlab {

/// Opens, saves, reloads and recovers projects, and asks before any work is discarded.
class ProjectFlow : public QObject
{
    Q_OBJECT

public:
    /// A ForTrying scene is a scratch scene. It is not autosaved, and closing it asks nothing, until it is
    /// saved or another is opened.
    enum class Purpose { Work, ForTrying };

    ProjectFlow(const Workbench &bench, WorkspaceSwitcher &workspaces, Purpose purpose);

    void newProject();
    /// Replaces the project with this scratch scene. Returns false if the user chooses to keep the current
    /// project.
    bool startTrying(const Document::State &state);

    void open(const QString &path);
    /// Opens a project that is built into the program, as one without a name.
    void openSample(const QString &path, WorkspaceId workspace);
    /// Saves the project. Returns false if the user cancels or saving fails; a failure also posts a notice.
    bool save();
    bool saveAs();
    /// Offers to save unsaved work. False when the user wants to stay.
    bool mayDiscard();
    /// Like mayDiscard(), and it also asks about an export that is still running.
    bool mayLeave();

    /// Asks about the newest work that a crash has left behind, if there is any.
    void offerRecovery();

private:
    void load(const QString &path, const std::optional<Autosave::Leftover> &leftover);
    void startEmpty();
    bool saveTo(const QString &path);
    void setPurpose(Purpose purpose);
    void setPath(const QString &path, const QByteArray &digest = {});
    /// Acts on a change that another program has made to the project's file.
    void lookAtFile();
    bool isChangedOnDisk() const;
    /// A message box that asks what to do about a project file changed by another program. Its buttons carry
    /// out the choice.
    QMessageBox *newConflictQuestion();
    /// Replaces the document with the file's content, as one undo step.
    void reload();
    void reportOpened(const ArtMessages &messages);

    Workbench m_bench;
    WorkspaceSwitcher &m_workspaces;
    Autosave m_autosave;
    Purpose m_purpose;
    /// Empty until the project has been saved.
    QString m_path;
    /// Where the file was, with links followed, when it was last opened or saved.
    QString m_folder;
    /// The digest of the project's file when this window last read or saved it.
    QByteArray m_digest;
    /// The digest of the last outside change that was handled, so that the user is told of each change only
    /// once.
    QByteArray m_noticedDigest;
    FileWatcher m_watcher;
};

} // namespace hitlab
