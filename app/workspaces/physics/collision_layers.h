#pragma once

#include "core/model/kinds.h"
#include <QToolButton>

namespace hitlab {

/// A button with a menu of tick boxes for choosing collision layers. The n-th layer is named after the n-th
/// hitbox kind.
class CollisionLayers : public QToolButton
{
    Q_OBJECT

public:
    CollisionLayers(const QString &objectName, const QString &name);

    void showLayers(qint64 bits, const KindTable &kinds);

signals:
    void chosen(qint64 bits);
    void newLayerRequested();

private:
    void fillMenu();

    qint64 m_bits = 0;
    /// The name of each layer in the menu.
    QStringList m_names;
};

} // namespace hitlab
