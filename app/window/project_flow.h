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
    /// Work is a normal project. ForTrying is a temporary scene, which is not autosaved and closes without a
    /// prompt. A temporary scene becomes Work when the user saves it or opens another project.
    enum class Purpose { Work, ForTrying };

    ProjectFlow(const Workbench &bench, WorkspaceSwitcher &workspaces, Purpose purpose);

    void newProject();
    /// Replaces the project with this scratch scene. Returns false if the user chooses to keep the current
    /// project.
    bool startTrying(const Document::State &state);

    void open(const QString &path);
    /// Opens a sample project that is built into the program, as an untitled project.
    void openSample(const QString &path, WorkspaceId workspace);
    /// Saves the project. Returns false if the user cancels or saving fails; a failure also posts a notice.
    bool save();
    bool saveAs();
    /// Offers to save any unsaved changes. Returns false if the user wants to keep the project open.
    bool mayDiscard();
    /// Like mayDiscard(), but if an export is still running, also asks whether to stop it.
    bool mayLeave();

    /// Offers to recover the newest autosave left by a crash, if there is one.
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
    /// The path of the project's file. Empty until the project has been saved.
    QString m_path;
    /// The folder that held the project's file when it was last opened or saved, with symbolic links
    /// resolved.
    QString m_folder;
    /// A hash of the project's file when this window last read or saved it.
    QByteArray m_digest;
    /// The hash of the version of the file that the user was last told another program had written. It
    /// prevents a second notice about the same change.
    QByteArray m_noticedDigest;
    FileWatcher m_watcher;
};

} // namespace hitlab
