#pragma once

#include "app/workbench/frame_list_model.h"
#include "app/workbench/workbench.h"
#include "core/import/import.h"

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
    /// Imports in the background. Good files land side by side as one undo step; bad ones get a notice.
    /// A folder stands for the art in it. A project is passed on to be opened first.
    void importFiles(const QStringList &paths);

    /// A scene that gives way to the first import of the user's own art, unless it has been changed.
    void setPlaceholder(const Project &project) { m_placeholder = project; }

    static bool canImport(const QMimeData *data);
    void importData(const QMimeData *data);

    /// A new sprite of art that is already there, beside the scene or with its pivot at `position`.
    void addSprite(FrameRef frame, std::optional<Vec2> position = {});

signals:
    void projectRequested(const QString &path);
    /// More than the timeline shows at a glance.
    void manyFramesArrived();

private:
    struct Arrival {
        Imported imported;
        /// How it would be sliced, if it looks like a sheet.
        Slicing guess;
    };
    struct Batch {
        QList<Arrival> arrivals;
        QStringList errors;
    };

    void importRecipes(const std::function<QList<Asset>()> &recipes);
    void land(const Batch &batch);
    /// The most useful next step for what has just landed, if there is one.
    Notice offerFor(const Batch &batch, const QList<AssetId> &ids) const;

    Workbench m_bench;
    std::optional<Project> m_placeholder;
};

} // namespace hitlab
