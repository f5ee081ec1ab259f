#pragma once

#include "app/workbench/workbench.h"
#include <QAbstractButton>
#include <QTableView>

namespace hitlab {

class TileSheetModel;

/// The current tileset in the layout of its own sheet, under buttons that shape the selected tiles. It is
/// hidden while the art is no tiles.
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
