#pragma once

#include "app/workbench/frame_list_model.h"
#include "app/workbench/workbench.h"

#include <QListView>

namespace hitlab {

/// A grid of thumbnails that shows every frame with its collision shapes. Frames whose shapes fit the art
/// worst come first. Auto-fit and the property editor act on the frames selected here.
class BodyGrid : public QListView
{
    Q_OBJECT

public:
    explicit BodyGrid(const Workbench &bench);

    void sortAgain();

protected:
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void selectionChanged(const QItemSelection &selected, const QItemSelection &deselected) override;

private:
    void follow();

    Workbench m_bench;
    FrameListModel *m_model;
    bool m_isFollowing = false;
};

/// Zooms the canvas to the current sprite, activates the hitbox tool, and selects the sprite's first hitbox.
void editShapesOfCurrentSprite(const Workbench &bench);

} // namespace hitlab
