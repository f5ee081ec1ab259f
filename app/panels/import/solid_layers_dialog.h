#pragma once

#include "core/level/solid_layers.h"
#include <QDialog>

class QPushButton;
class QTreeWidget;

namespace hitlab {

/// Lists each layer of a level, what collides on that layer and why. The user can change what collides.
class SolidLayersDialog : public QDialog
{
    Q_OBJECT

public:
    SolidLayersDialog(const Asset &level, QWidget *parent);

    /// Returns what collides on each layer (the level's Work::layerUses), including the changes made in this
    /// dialog.
    QMap<QString, LayerUse> choices() const { return m_level.work.layerUses; }

private:
    void showVerdicts();

    Asset m_level;
    QTreeWidget *m_list;
    QPushButton *m_accept = nullptr;
};

} // namespace hitlab
