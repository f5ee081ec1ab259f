#pragma once

#include "core/matching/likeness.h"
#include "core/model/asset.h"

#include <QWidget>

namespace hitlab {

/// A picture with the work that lies on it, as large as fits.
class WorkPreview : public QWidget
{
    Q_OBJECT

public:
    struct Content {
        QString title;
        /// The size of the whole frame. Invalid when there is no frame, and `absence` says why.
        QSize size;
        RememberedPicture picture;
        QList<Hitbox> hitboxes;
        /// Points and the pivot, in frame pixels.
        QList<Vec2> places;
        MaskEdits maskEdits;
        /// Shown where there is no picture.
        QString absence;

        /// The frame, with work of this asset that may be another frame's.
        static Content of(const QString &title, const FrameMemory &frame, const Asset &asset,
                          const FrameWork &work);
        /// The part of the frame's plane that it takes up.
        Box extent() const;
    };

    WorkPreview();
    /// `extent` is the part of the frame's plane to fit in, so that two previews can share one scale.
    void display(const Content &content, const KindTable &kinds, const Box &extent);
    const Content &content() const { return m_content; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Content m_content;
    KindTable m_kinds;
    Box m_extent;
};

} // namespace hitlab
