#pragma once

#include "core/model/project.h"

#include <QAbstractListModel>

namespace hitlab {

struct FrameRef {
    AssetId asset{};
    int frame = 0;

    bool operator==(const FrameRef &) const = default;
};

/// The frames of one asset or of all, filtered by name. Thumbnails are made only for rows on screen.
class FrameListModel : public QAbstractListModel
{
    Q_OBJECT

public:
    static constexpr int thumbnailSide = 44;

    using QAbstractListModel::QAbstractListModel;

    /// A frame is listed when every word of the filter is in its name or its asset's.
    void show(const Project &project, std::optional<AssetId> asset, const QString &filter);
    FrameRef frameAt(const QModelIndex &index) const { return m_rows[index.row()]; }
    QModelIndex indexOf(FrameRef frame) const;
    /// The frame in a drag that began in this list.
    static std::optional<FrameRef> frameIn(const QMimeData *data);

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;
    QStringList mimeTypes() const override;
    QMimeData *mimeData(const QModelIndexList &indexes) const override;

private:
    /// A snapshot, so that the rows always exist.
    Project m_project;
    std::optional<AssetId> m_asset;
    QString m_filter;
    QList<FrameRef> m_rows;
};

} // namespace hitlab
