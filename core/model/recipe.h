#pragma once

#include <QImage>
#include <QStringList>

#include <optional>
#include <variant>

namespace hitlab {

struct Unsliced {
    bool operator==(const Unsliced &) const = default;
};

/// Cell (c, r) starts at margin + (c, r) * (cell + spacing).
struct GridSlicing {
    QSize cell;
    QPoint margin;
    QPoint spacing;

    bool operator==(const GridSlicing &) const = default;
};

/// One frame for each 8-connected island of pixels that are not fully transparent.
struct IslandSlicing {
    bool operator==(const IslandSlicing &) const = default;
};

using Slicing = std::variant<Unsliced, GridSlicing, IslandSlicing>;

/// The colour that stands for transparency in art that has none.
struct ColorKey {
    QRgb color = 0;
    /// A colour within this much of `color` in every channel is transparent too, 0 to 255.
    int tolerance = 0;

    bool operator==(const ColorKey &) const = default;
};

/// How the layers of an Aseprite file or a Tiled map are imported.
struct LayerChoice {
    /// The layers or groups that make the picture, even if they are hidden. Empty to use the layers that are
    /// visible in the file.
    QStringList only;
    QStringList without;
    /// Whether the shapes in the file become hitboxes: slices, layers that are named like a kind, or
    /// collision objects.
    bool givesHitboxes = true;

    bool operator==(const LayerChoice &) const = default;
};

/// What an asset's sources are opened as.
enum class OpenAs {
    /// Whatever the file holds. A map then gives its tiles, and several files give one animation.
    File,
    /// One sprite with an animation for each strip, series of numbered files or folder of frames.
    Character,
    /// A map's layers, as one frame.
    Level,
};

/// How a file becomes frames and masks.
struct ImportSettings {
    /// A pixel is solid when its alpha is at least this, 1 to 255.
    int threshold = 1;
    std::optional<ColorKey> colorKey;
    Slicing slicing;
    LayerChoice layers;
    OpenAs openAs = OpenAs::File;
    /// The name of the one tileset to read, of those that are embedded in a map.
    QString tileset;

    bool operator==(const ImportSettings &) const = default;
};

/// Where an asset's art comes from, and how it is read.
struct Recipe {
    /// The file that was opened, several that form one animation, or a character's files or folder.
    QStringList sources;
    /// Stands in for the sources when the art came from the clipboard.
    QImage pasted;
    ImportSettings settings;
    /// If set, turns an atlas's bytes into UTF-8 in place of decodeText().
    QByteArray (*decodeAtlas)(const QByteArray &) = nullptr;

    bool operator==(const Recipe &) const = default;
};

} // namespace hitlab
