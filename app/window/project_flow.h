#pragma once

#include "app/document/autosave.h"
#include "app/window/workbench.h"

namespace hitlab {

/// Opens, saves and recovers projects, and asks before any work is discarded.
class ProjectFlow : public QObject
{
    Q_OBJECT

public:
    explicit ProjectFlow(const Workbench &bench);

    void newProject();

    void open(const QString &path);
    /// False when it was cancelled or has failed; a failure gets a notice.
    bool save();
    bool saveAs();
    /// Offers to save unsaved work. False when the user wants to stay.
    bool mayDiscard();

    /// Asks about the newest work that a crash has left behind, if there is any.
    void offerRecovery();

private:
    void load(const QString &path, const std::optional<Autosave::Leftover> &leftover);
    bool saveTo(const QString &path);
    void setPath(const QString &path);
    void reportMissingArt(const QStringList &warnings);

    Workbench m_bench;
    Autosave m_autosave;
    /// Empty until it has been saved.
    QString m_path;
    size_t m_diskStamp = 0;
};

} // namespace hitlab
