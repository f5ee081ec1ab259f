#pragma once

#include "app/panels/import/import_batch.h"
#include "app/workbench/frame_list_model.h"
#include "app/workbench/workbench.h"

class QMimeData;

namespace hitlab {

/// Brings art into the scene: from the dialog, the command line, a drop or the clipboard.
class ImportFlow : public QObject
{
    Q_OBJECT

public:
    explicit ImportFlow(const Workbench &bench) : m_bench(bench) {}

    enum class Choice { Art, ProjectsToo };
    void chooseFiles(Choice choice);
    void chooseFolder();
    /// Imports in the background. Good files land side by side as one undo step; bad ones get a notice.
    /// A folder is a game, or one character, or else stands for the art in it. A project is passed on to be
    /// opened first.
    void importFiles(const QStringList &paths);

    /// A scene that gives way to the first import of the user's own art, unless it has been changed.
    void setPlaceholder(const Project &project) { m_placeholder = project; }

    static bool canImport(const QMimeData *data);
    void importData(const QMimeData *data);

    /// A new sprite of art that is already there, beside the scene or with its pivot at `position`.
    void addSprite(FrameRef frame, std::optional<Vec2> position = {});

signals:
    void projectRequested(const QString &path);
    void gameFolderRequested(const QString &folder);

    /// More than the timeline shows at a glance.
    void manyFramesArrived();

private:
    /// The new assets take the place of `replaced`.
    void importArt(const QStringList &paths, Folders folders, const QList<AssetId> &replaced = {});
    void land(const ImportBatch &batch, const QList<AssetId> &replaced);
    /// Tells the window and the list of recent files of what has arrived. Returns the warnings about it.
    QStringList announce(const ImportBatch &batch);
    /// The most useful next step for what has just landed, if there is one. `ids` has the asset of each
    /// arrival.
    Notice offerFor(const ImportBatch &batch, const QList<AssetId> &ids);

    Workbench m_bench;
    std::optional<Project> m_placeholder;
};

} // namespace hitlab
