#pragma once

#include "app/document/editor_state.h"
#include "core/fit/fit_score.h"
#include "core/level/tile_index.h"

#include <QAbstractListModel>

#include <map>

namespace hitlab {

/// Lists the frames of one asset or of all assets, filtered by name. Thumbnails are made only for rows on
/// screen.
class FrameListModel : public QAbstractListModel
{
    Q_OBJECT

public:
    static constexpr int thumbnailSide = 44;

    using QAbstractListModel::QAbstractListModel;

    struct View {
        /// The asset whose frames are listed. If empty, the frames of all assets are listed.
        std::optional<AssetId> asset;
        /// Lists a frame only if each word of this text is in the frame's name or, when all assets are
        /// listed, in its asset's name.
        QString filter;
        /// If set, names a hitbox kind. Frames are then sorted by how well their hitboxes of that kind fit
        /// the art, worst first. Levels come after the scored frames, and unused tiles come last.
        std::optional<QString> worstFitOf;

        bool operator==(const View &) const = default;
    };

    /// Fills the list with the project's frames. If the list is sorted by how well the hitboxes fit, it is
    /// not sorted again after an edit, unless the edit changed the fit of most frames.
    void show(const Project &project, const View &view);
    void sortAgain();
    FrameRef frameAt(const QModelIndex &index) const { return m_rows[index.row()]; }
    QModelIndex indexOf(FrameRef frame) const;
    const Asset &assetAt(const QModelIndex &index) const
    {
        return *m_project.findAsset(frameAt(index).asset);
    }
    /// The fit score of this row. Requires a view that is sorted by fit.
    const FitScore &scoreAt(const QModelIndex &index) const
    {
        return m_scores.at({frameAt(index).asset, frameAt(index).frame}).score;
    }
    /// True if the row is a tile that no level uses. Requires a view that is sorted by fit.
    bool isUnusedAt(const QModelIndex &index) const { return m_unusedTiles.contains(frameAt(index)); }
    /// True if the row is a tile whose hitboxes are all of other kinds than the one being scored. An example
    /// is a spike tile that has only a damaging hitbox. Requires a view that is sorted by fit.
    bool isOfOtherKindAt(const QModelIndex &index) const
    {
        return m_scores.at({frameAt(index).asset, frameAt(index).frame}).isOfOtherKind;
    }
    /// Returns the frame being dragged, if the drag began in this list.
    static std::optional<FrameRef> frameIn(const QMimeData *data);

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;
    QStringList mimeTypes() const override;
    QMimeData *mimeData(const QModelIndexList &indexes) const override;

private:
    struct Scored {
        std::shared_ptr<const Silhouette> silhouette;
        std::vector<Shape> shapes;
        FitScore score;
        bool isOfOtherKind = false;
    };

    /// Scores the rows and sorts them, worst fit first. Returns the number of scores that changed.
    int sortByWorstFit(const Project &project, const QString &kind, QList<FrameRef> &rows);

    /// A snapshot of the project, so that every row refers to a frame that exists.
    Project m_project;
    View m_view;
    std::map<std::pair<AssetId, int>, Scored> m_scores;
    std::set<FrameRef> m_unusedTiles;
    QList<FrameRef> m_rows;
};

} // namespace hitlab
