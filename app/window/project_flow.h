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
    /// A scene for trying things is neither autosaved nor asked about, until it is saved or another is
    /// opened.
    enum class Purpose { Work, ForTrying };

    ProjectFlow(const Workbench &bench, WorkspaceSwitcher &workspaces, Purpose purpose);

    void newProject();
    /// False when the user wants to keep what is there.
    bool startTrying(const Document::State &state);

    void open(const QString &path);
    /// Opens a project that is built into the program, as one without a name.
    void openSample(const QString &path, WorkspaceId workspace);
    /// False when it was cancelled or has failed; a failure gets a notice.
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
    /// Its buttons do what they say.
    QMessageBox *newConflictQuestion();
    /// Takes over the file's content as one undo step.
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
    /// Of the file as it was last read or saved here.
    QByteArray m_digest;
    /// Of the last other content that was acted on, so that the user is told of it once.
    QByteArray m_noticedDigest;
    FileWatcher m_watcher;
};

} // namespace hitlab
