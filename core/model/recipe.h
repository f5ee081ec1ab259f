#pragma once

#include <QImage>
#include <QStringList>

#include <optional>
#include <variant>

namespace hitlab {

struct Unsliced {
    bool operator==(const Unsliced &) const = default;
};

/// Cuts a sprite sheet into a grid. The frame in column c and row r starts at margin + (c, r) * (cell +
/// spacing).
struct GridSlicing {
    QSize cell;
    QPoint margin;
    QPoint spacing;

    bool operator==(const GridSlicing &) const = default;
};

/// Cuts a sprite sheet into one frame for each group of touching pixels that are not fully transparent.
/// Diagonal neighbours count as touching.
struct IslandSlicing {
    bool operator==(const IslandSlicing &) const = default;
};

using Slicing = std::variant<Unsliced, GridSlicing, IslandSlicing>;

/// The colour to treat as transparent, for art that has no transparency of its own.
struct ColorKey {
    QRgb color = 0;
    /// A colour is also transparent if each of its channels differs from `color` by at most this much (0 to
    /// 255).
    int tolerance = 0;

    bool operator==(const ColorKey &) const = default;
};

/// Which of a file's layers and hitboxes are imported.
struct LayerChoice {
    /// The layers or groups to draw in the picture, even if they are hidden in the file. If empty, the file's
    /// visible layers are drawn.
    QStringList only;
    QStringList without;
    /// Whether hitboxes are imported from the file's slices, from its collision objects, and from layers
    /// named after a hitbox kind.
    bool givesHitboxes = true;
    /// Whether a Godot scene's shapes that only a script turns on are imported, as if they were always on.
    bool showsScriptShapes = false;

    bool operator==(const LayerChoice &) const = default;
};

/// How an asset's source files are interpreted.
enum class OpenAs {
    /// The default for the file's type. A tile map is opened as a set of tiles, and several files are opened
    /// as one animation.
    File,
    /// The files are opened as one sprite. Each sprite strip, sequence of numbered files or folder of frames
    /// becomes one of its animations.
    Character,
    /// A map is opened as a level: all its layers together form one frame.
    Level,
};

/// The settings for turning a file into frames and collision masks.
struct ImportSettings {
    /// A pixel is solid when its alpha is at least this, 1 to 255.
    int threshold = 1;
    std::optional<ColorKey> colorKey;
    Slicing slicing;
    LayerChoice layers;
    OpenAs openAs = OpenAs::File;
    /// For a map with embedded tilesets, the name of the one tileset to read.
    QString tileset;

    bool operator==(const ImportSettings &) const = default;
};

/// Where an asset's art comes from, and how it is read.
struct Recipe {
    /// The paths to read: one file, several files that form one animation, or a character's files or folder.
    QStringList sources;
    /// The image pasted from the clipboard, if any. It is used instead of `sources`.
    QImage pasted;
    ImportSettings settings;
    /// If set, this function is used instead of decodeText() to convert an atlas file's bytes to UTF-8.
    QByteArray (*decodeAtlas)(const QByteArray &) = nullptr;

    bool operator==(const Recipe &) const = default;
};

} // namespace hitlab
