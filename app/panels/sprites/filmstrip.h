#pragma once

#include "core/model/asset.h"

#include <QAbstractScrollArea>

namespace hitlab {

/// Shows an animation's frames in a row. Clicking a frame or dragging along the row selects a frame.
class Filmstrip : public QAbstractScrollArea
{
    Q_OBJECT

public:
    Filmstrip();

    /// Shows these steps. `current` is the index in `steps` of the step to highlight.
    void display(const Asset &asset, const KindTable &kinds, const QList<StepRef> &steps, int current);
    /// The rectangle, in viewport coordinates, of the cell at this position in the row.
    QRect cellRect(qsizetype position) const;

signals:
    void entryPicked(int entry);
    void stepRequested(int frames);

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void updateRange();

    Asset m_asset;
    KindTable m_kinds;
    QList<StepRef> m_steps;
    int m_current = -1;
};

} // namespace hitlab
