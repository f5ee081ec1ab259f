#pragma once

#include "core/level/solid_layers.h"
#include <QDialog>

class QPushButton;
class QTreeWidget;

namespace hitlab {

/// Lists what collides on each layer of a level and why, and lets the user change it.
class SolidLayersDialog : public QDialog
{
    Q_OBJECT

public:
    SolidLayersDialog(const Asset &level, QWidget *parent);

    /// The level's Work::layerUses, with the user's changes.
    QMap<QString, LayerUse> choices() const { return m_level.work.layerUses; }

private:
    void showVerdicts();

    Asset m_level;
    QTreeWidget *m_list;
    QPushButton *m_accept = nullptr;
};

} // namespace hitlab
