#pragma once

#include "core/model/kinds.h"
#include <QToolButton>

namespace hitlab {

/// A set of collision layers, as a menu of ticks. The n-th kind names the n-th layer.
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
