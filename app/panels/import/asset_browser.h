#pragma once

#include "app/document/player.h"
#include "app/style/widgets.h"
#include "app/workbench/frame_list_model.h"

class QCheckBox;
class QComboBox;
class QLineEdit;
class QListView;

namespace hitlab {

/// Shows every imported frame as a thumbnail. A click shows that frame on the current sprite, if both belong
/// to the same asset. A double click or a drag adds a new sprite.
class AssetBrowser : public QWidget
{
    Q_OBJECT

public:
    AssetBrowser(Document &document, Player &player);

    QSize sizeHint() const override { return {200, 240}; }

signals:
    void addRequested(hitlab::FrameRef frame);

private:
    void setUpList();
    void follow();
    void showRows();
    void showOnCurrentSprite(const QModelIndex &index);
    void openMenu(QPoint at);

    Document &m_document;
    Player &m_player;
    QComboBox *m_assets;
    QLineEdit *m_filter;
    QListView *m_list;
    FrameListModel *m_model;
    PlainLabel *m_count;
    QCheckBox *m_worstFirst;
    /// The sprite that the last click switched to another frame, and the frame that it showed before. If that
    /// click turns out to begin a double click, the earlier frame is restored.
    std::optional<std::pair<SpriteId, int>> m_beforeClick;
    std::optional<FrameRef> m_followed;
};

} // namespace hitlab
