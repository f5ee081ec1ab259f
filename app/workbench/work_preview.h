#pragma once

#include "core/matching/likeness.h"
#include "core/model/asset.h"

#include <QWidget>

namespace hitlab {

/// Shows a frame's picture with its hitboxes, points and pivot, scaled to fit.
class WorkPreview : public QWidget
{
    Q_OBJECT

public:
    struct Content {
        QString title;
        /// The size of the whole frame. Invalid if there is no frame to show; `absence` then gives the
        /// reason.
        QSize size;
        RememberedPicture picture;
        QList<Hitbox> hitboxes;
        /// The positions of the named points and the pivot, in frame pixels.
        QList<Vec2> places;
        MaskEdits maskEdits;
        /// The text shown if there is no picture.
        QString absence;

        /// Builds a preview of the hitboxes and other edits in `work`, drawn over `frame`. The edits belong
        /// to `asset`, but may come from a different frame.
        static Content of(const QString &title, const FrameMemory &frame, const Asset &asset,
                          const FrameWork &work);
        /// The area that the content covers, in frame pixels.
        Box extent() const;
    };

    WorkPreview();
    /// Shows the content. `extent` is the area to fit in the view, in frame pixels, so that two previews can
    /// share one scale.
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
