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

/// What is made of the layers of an Aseprite file or a Tiled map.
struct LayerChoice {
    /// The layers or groups that make the picture, shown or not. Empty for those that the file shows.
    QStringList only;
    QStringList without;
    /// Whether slices, and layers that are named like a kind, become hitboxes.
    bool givesHitboxes = false;
    /// Whether a map is one frame of its tile layers, and not its tilesets.
    bool makesLevel = false;

    bool operator==(const LayerChoice &) const = default;
};

/// How a file becomes frames and masks.
struct ImportSettings {
    /// A pixel is solid when its alpha is at least this, 1 to 255.
    int threshold = 1;
    std::optional<ColorKey> colorKey;
    Slicing slicing;
    LayerChoice layers;

    bool operator==(const ImportSettings &) const = default;
};

/// How the bytes of an atlas become text.
enum class TextReading {
    /// In the encoding that the file declares, or else UTF-8.
    Declared,
    /// As for projects of format versions 1 and 2, whose frame names may depend on it.
    Guessed,
};

/// Where an asset's art comes from, and how it is read.
struct Recipe {
    /// The file that was opened, or several that form one animation.
    QStringList sources;
    /// Stands in for the sources when the art came from the clipboard.
    QImage pasted;
    ImportSettings settings;
    TextReading textReading = TextReading::Declared;

    bool operator==(const Recipe &) const = default;
};

} // namespace hitlab
