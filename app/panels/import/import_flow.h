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
    /// Imports the files in the background. Those that load are placed side by side as one undo step, and a
    /// notice lists those that fail. A folder is opened as a game, as one character, or else as the art files
    /// in it. If the paths include a project file, that project is opened first.
    void importFiles(const QStringList &paths);

    /// Marks this project, such as the welcome scene, as a placeholder. If it is still unchanged, the first
    /// import of the user's own art replaces it.
    void setPlaceholder(const Project &project) { m_placeholder = project; }

    static bool canImport(const QMimeData *data);
    void importData(const QMimeData *data);

    /// Adds a sprite that shows a frame of an existing asset. Its pivot goes at `position`; without a
    /// position, the sprite goes beside the scene.
    void addSprite(FrameRef frame, std::optional<Vec2> position = {});

signals:
    void projectRequested(const QString &path);
    void gameFolderRequested(const QString &folder);

    /// Emitted when an import has more frames than the timeline can show at once.
    void manyFramesArrived();

private:
    /// Imports the paths. The new assets replace the assets in `replaced`.
    void importArt(const QStringList &paths, Folders folders, const QList<AssetId> &replaced = {});
    void land(const ImportBatch &batch, const QList<AssetId> &replaced);
    /// Updates the window and the list of recent files after an import. Returns the import's warnings.
    QStringList announce(const ImportBatch &batch);
    /// Returns a notice that offers the most useful next step after this import, if any. `ids` holds the
    /// asset id for each entry of batch.arrivals.
    Notice offerFor(const ImportBatch &batch, const QList<AssetId> &ids);

    Workbench m_bench;
    std::optional<Project> m_placeholder;
};

} // namespace hitlab
