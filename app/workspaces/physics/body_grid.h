#pragma once

#include "app/workbench/frame_list_model.h"
#include "app/workbench/workbench.h"

#include <QListView>

namespace hitlab {

/// Every frame with its shapes, the worst fit first. What is selected here is what a fit and the properties
/// are about.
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

/// Zooms to it, and takes up the tool that edits them.
void editShapesOfCurrentSprite(const Workbench &bench);

} // namespace hitlab
