#include "app/workbench/frame_list_model.h"

#include "app/style/icons.h"
#include "app/style/widgets.h"
#include "core/base/text.h"

#include "core/model/seen_pixels.h"
#include <QGuiApplication>
#include <QMimeData>
#include <QRegularExpression>

namespace hitlab {
namespace {

constexpr auto frameMimeType = "application/x-hitlab-frame";

QString withoutImageExtension(QString name)
{
    static const QRegularExpression extension(R"(\.(png|gif|jpe?g|bmp|tga|webp|ase|aseprite)(?=$|/))",
                                              QRegularExpression::CaseInsensitiveOption);
    return name.remove(extension);
}

} // namespace

int FrameListModel::sortByWorstFit(const Project &project, const QString &kind, QList<FrameRef> &rows)
{
    m_unusedTiles = unusedTiles(project);
    int changed = 0;
    for (const FrameRef row : std::as_const(rows)) {
        const Asset &asset = *project.findAsset(row.asset);
        Scored &known = m_scores[{row.asset, row.frame}];
        // Do not score how well a level's shapes fit. The shapes come from its tiles, which have their own
        // scores, and scoring a whole level would be slow.
        if (asset.type() == AssetType::Level)
            continue;
        const QList<Hitbox> hitboxes = asset.frame(row.frame).hitboxes;
        Scored now{scoredPixels(asset, row.frame, kind), shapesOfKind(hitboxes, kind)};
        if (known.silhouette != now.silhouette || known.shapes != now.shapes) {
            now.score = scoreFit(now.silhouette->mask(), now.shapes);
            known = std::move(now);
            ++changed;
        }
        known.isOfOtherKind =
            asset.type() == AssetType::Tileset && known.shapes.empty() && !hitboxes.isEmpty();
    }

    std::ranges::stable_sort(rows, std::greater(), [&](FrameRef row) {
        const Scored &scored = m_scores.at({row.asset, row.frame});
        const bool isScored =
            project.findAsset(row.asset)->type() != AssetType::Level && !scored.isOfOtherKind;
        return std::tuple(!m_unusedTiles.contains(row), isScored, scored.score.wrongShare());
    });
    return changed;
}

void FrameListModel::show(const Project &project, const View &view)
{
    const bool isSameView = std::exchange(m_view, view) == view;
    if (isSameView && project.assets.isSharedWith(m_project.assets))
        return;
    const std::optional<AssetId> asset = view.asset;
    const QStringList words = view.filter.split(u' ', Qt::SkipEmptyParts);
    QList<FrameRef> rows;
    for (const Asset &candidate : project.assets) {
        for (int frame = 0; candidate.id == asset.value_or(candidate.id) && frame < candidate.frameCount();
             ++frame) {
            const auto matches = [&](const QString &word) {
                return candidate.art->frames[frame].name.contains(word, Qt::CaseInsensitive)
                       || (!asset && candidate.name.contains(word, Qt::CaseInsensitive));
            };
            if (std::ranges::all_of(words, matches))
                rows.append({candidate.id, frame});
        }
    }

    if (view.worstFitOf) {
        const bool hasSameRows =
            isSameView && std::set(rows.begin(), rows.end()) == std::set(m_rows.begin(), m_rows.end());
        const int changed = sortByWorstFit(project, *view.worstFitOf, rows);
        if (hasSameRows && changed <= rows.size() / 2)
            rows = m_rows;
    } else {
        m_scores.clear();
    }

    if (rows == m_rows) {
        m_project = project;
        if (!rows.isEmpty())
            emit dataChanged(index(0), index(rowCount() - 1));
        return;
    }
    beginResetModel();
    m_project = project;
    m_rows = rows;
    endResetModel();
}

void FrameListModel::sortAgain()
{
    show(Project(m_project), std::exchange(m_view, {}));
}

QModelIndex FrameListModel::indexOf(FrameRef frame) const
{
    return index(static_cast<int>(m_rows.indexOf(frame)));
}

std::optional<FrameRef> FrameListModel::frameIn(const QMimeData *data)
{
    const QList<QByteArray> numbers = data->data(frameMimeType).split(' ');
    if (numbers.size() != 2)
        return std::nullopt;
    return FrameRef{AssetId{numbers[0].toInt()}, numbers[1].toInt()};
}

int FrameListModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

QVariant FrameListModel::data(const QModelIndex &index, int role) const
{
    const Asset &asset = *m_project.findAsset(frameAt(index).asset);
    const Frame &frame = asset.art->frames[frameAt(index).frame];
    switch (role) {
    case Qt::DisplayRole:
        if (m_view.worstFitOf) {
            const Scored &scored = m_scores.at({asset.id, frameAt(index).frame});
            const QString share = scored.shapes.empty() ? tr("none") : percentText(scored.score.wrongShare());
            return frame.name.size() <= 3 ? tr("%1: %2").arg(frame.name, share) : share;
        }
        // A character is imported from many files, so label each of its frames with the file that it came
        // from.
        if (asset.recipe.settings.openAs == OpenAs::Character)
            return withoutImageExtension(frame.name.section(u'/', -2));
        return asset.frameCount() == 1 ? asset.name : withoutImageExtension(frame.name.section(u'/', -1));
    case Qt::DecorationRole:
        return thumbnail(frame.art.image(), thumbnailSide, qGuiApp->devicePixelRatio());
    case Qt::ToolTipRole:
        return plainToolTip(
            tr("%1\nFrame %2 of %3, %4 px\nDouble-click or drag this frame to add it to the scene")
                .arg(frame.name, QString::number(frameAt(index).frame), asset.name,
                     sizeText(frame.art.size().width(), frame.art.size().height())));
    default:
        return {};
    }
}

Qt::ItemFlags FrameListModel::flags(const QModelIndex &index) const
{
    return QAbstractListModel::flags(index) | Qt::ItemIsDragEnabled;
}

QStringList FrameListModel::mimeTypes() const
{
    return {frameMimeType};
}

QMimeData *FrameListModel::mimeData(const QModelIndexList &indexes) const
{
    const FrameRef dragged = frameAt(indexes.first());
    auto *data = new QMimeData;
    data->setData(frameMimeType, QByteArray::number(static_cast<int>(dragged.asset)) + ' '
                                     + QByteArray::number(dragged.frame));
    return data;
}

} // namespace hitlab
