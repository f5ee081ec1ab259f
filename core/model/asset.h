#pragma once

#include "core/model/art.h"

#include <QList>
#include <QStringList>

#include <optional>
#include <variant>

namespace hitlab {

struct Frame {
    QString name;
    Art art;
    /// The file's own pivot, in frame pixels.
    std::optional<Vec2> filePivot;
    /// Milliseconds; 0 when the file gives none.
    int duration = 0;

    bool operator==(const Frame &) const = default;

    /// The file's pivot, or else the centre rounded down.
    Vec2 pivot() const
    {
        return filePivot.value_or(Vec2::of(QPoint(art.size().width() / 2, art.size().height() / 2)));
    }
};

enum class Direction { Forward, Reverse, PingPong, PingPongReverse };

/// A named run of frames: an Aseprite tag, or what an atlas calls an animation.
struct Animation {
    QString name;
    /// Indices into the asset's frames, in forward order. Never empty.
    QList<int> frames;
    Direction direction = Direction::Forward;

    bool operator==(const Animation &) const = default;

    /// The frames of one loop, in the order they are shown.
    QList<int> playOrder() const;
};

/// Aseprite's words: "forward", "reverse", "pingpong" and "pingpong_reverse".
QString directionName(Direction direction);
std::optional<Direction> directionNamed(const QString &name);

struct Unsliced {
    bool operator==(const Unsliced &) const = default;
};

/// Cell (c, r) starts at margin + (c, r) * (cell + spacing).
struct GridSlicing {
    QSize cell;
    int margin = 0;
    int spacing = 0;

    bool operator==(const GridSlicing &) const = default;
};

/// One frame for each 8-connected island of pixels that are not fully transparent.
struct IslandSlicing {
    bool operator==(const IslandSlicing &) const = default;
};

using Slicing = std::variant<Unsliced, GridSlicing, IslandSlicing>;

/// How a file becomes frames and masks.
struct ImportSettings {
    /// A pixel is solid when its alpha is at least this, 1 to 255.
    int threshold = 1;
    /// Pixels of exactly this RGB become transparent.
    std::optional<QRgb> colorKey;
    Slicing slicing;

    bool operator==(const ImportSettings &) const = default;
};

enum class AssetId : int {};

/// One imported piece of art, with one frame or more.
struct Asset {
    AssetId id{};
    QString name;
    /// The file it was opened from, or several that form one animation.
    QStringList sources;
    /// The other files that were read for it: an atlas's pages.
    QStringList pages;
    ImportSettings settings;
    QList<Frame> frames;
    QList<Animation> animations;

    bool operator==(const Asset &) const = default;

    QStringList files() const { return sources + pages; }
    int frameCount() const { return static_cast<int>(frames.size()); }
    std::shared_ptr<const Silhouette> silhouette(int frame) const
    {
        return frames[frame].art.silhouette(settings.threshold);
    }
};

} // namespace hitlab
