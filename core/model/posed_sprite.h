#pragma once

#include "core/geometry/pose.h"
#include "core/mask/sampler.h"
#include "core/model/frame.h"

namespace hitlab {

/// One frame placed in the world with a position, rotation and scale (a Pose). It holds everything needed to
/// draw a sprite and test it for collisions.
class PosedSprite
{
public:
    /// Requires a pose that passes checkPose().
    PosedSprite(QString name, Frame frame, int threshold, const Pose &pose, KindTable kinds = {});

    bool operator==(const PosedSprite &other) const;

    const QString &name() const { return m_name; }
    const Frame &frame() const { return m_frame; }
    const QImage &image() const { return m_frame.art.image(); }
    QSize size() const { return m_frame.art.size(); }
    int threshold() const { return m_threshold; }
    std::shared_ptr<const Silhouette> silhouette() const { return m_frame.art.silhouette(m_threshold); }

    const Pose &pose() const { return m_pose; }
    /// The pivot in frame pixels: the pose's pivot if it has one, or else the frame's.
    Vec2 pivot() const { return m_pose.pivot.value_or(m_frame.pivot()); }
    const Affine &toWorld() const { return m_toWorld; }
    const Sampler &sampler() const { return m_sampler; }

    /// Returns the corners of the untrimmed frame in world coordinates.
    Ring corners() const { return m_toWorld.map(Box::of(IntRect::of(size())).corners()); }
    /// The axis-aligned box around corners().
    const Box &box() const { return m_box; }
    /// Returns box(), rounded outward to whole pixels.
    IntRect pixelBox() const { return m_box.roundedOutward(); }

    /// Returns a mask of the sprite's solid pixels within `window`, which is in world pixels.
    BitMask mask(const IntRect &window) const { return silhouette()->posed(m_sampler, window); }
    /// Returns a mask of all the sprite's solid pixels in world coordinates, cropped closely around them.
    PlacedMask solidPixels() const;
    /// A copy of the sprite, moved by whole pixels.
    PosedSprite moved(QPoint by) const;
    bool isSolidAt(QPoint world) const;
    /// The sprite's alpha at a world pixel. 0 outside the frame.
    int alphaAt(QPoint world) const;

    const KindTable &kinds() const { return m_kinds; }
    QList<Hitbox> worldHitboxes() const;
    /// Returns box(), enlarged to include the hitboxes.
    Box boxWithHitboxes() const;

private:
    QString m_name;
    Frame m_frame;
    int m_threshold;
    Pose m_pose;
    KindTable m_kinds;
    Affine m_toWorld;
    Box m_box;
    Sampler m_sampler;
};

} // namespace hitlab
