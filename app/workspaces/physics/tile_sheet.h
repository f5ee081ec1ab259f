#pragma once

#include "app/workbench/workbench.h"
#include <QAbstractButton>
#include <QTableView>

namespace hitlab {

class TileSheetModel;

/// Shows the current tileset's tiles arranged as in its source image. Buttons above the tiles give the
/// selected tiles a collision shape. Hidden unless the art is a tileset.
class TileSheet : public QWidget
{
    Q_OBJECT

public:
    explicit TileSheet(const Workbench &bench);

    QSize sizeHint() const override { return {520, 160}; }

private:
    void follow();
    void pickSelected();

    Workbench m_bench;
    TileSheetModel *m_model;
    QTableView *m_view;
    QAbstractButton *m_oneWay = nullptr;
    bool m_isFollowing = false;
};

} // namespace hitlab
