#pragma once

#include "core/base/result.h"
#include "core/import/compositing.h"
#include "core/model/asset.h"

#include <QByteArrayView>

#include <map>

/// The structure of an .ase or .aseprite file, following Aseprite's published specification.
namespace hitlab::aseprite {

struct Layer {
    enum class Kind { Image, Group, Tilemap };

    Kind kind = Kind::Image;
    /// False for a hidden layer, a reference layer, and anything in a hidden group.
    bool shown = true;
    bool isBackground = false;
    /// The index of the layer's parent group, or -1 if it has none.
    int parent = -1;
    int depth = 0;
    LayerBlend blend = LayerBlend::Normal;
    int opacity = 255;
    quint32 tileset = 0;
    QString name;
    /// The layer's own visibility switch in Aseprite, regardless of its group's.
    bool isVisible = true;
    bool isReference = false;
    /// The layer's unparsed user data chunk, for readUserData().
    QByteArrayView userData;
    /// If the layer is used for drawing hitboxes, the kind of those hitboxes, such as "hurt". Empty for an
    /// ordinary art layer. Set by findHitboxLayers().
    QString hitboxKind;
};

/// Pixels or tiles that are not unpacked yet. The data points into the file's bytes.
struct Packed {
    QByteArrayView bytes;
    bool compressed = true;
};

struct TileBits {
    int bytesPerTile = 4;
    quint32 id = 0;
    quint32 flipX = 0;
    quint32 flipY = 0;
    quint32 flipDiagonal = 0;
};

struct Cel {
    QPoint position;
    int opacity = 255;
    int zIndex = 0;
    /// The cel's size in pixels, or in tiles for a tilemap.
    QSize size;
    /// The cel's pixels or tiles. A linked cel shares them with the cel that it links to.
    Packed data;
    std::optional<TileBits> tiles;
    QByteArrayView userData;
};

struct Tileset {
    QSize tileSize;
    qint64 count = 0;
    bool zeroIsEmpty = true;
    /// The tiles' pixels, stacked in one column. Empty when the tiles are in another file.
    std::optional<Packed> pixels;
};

struct FileFrame {
    int duration = 0;
    /// The frame's cels, by layer index.
    std::map<int, Cel> cels;
    /// The 256 colours that an indexed pixel can name.
    QList<QRgb> palette;
};

struct File {
    QSize size;
    /// 4 for RGBA, 2 for grey and alpha, 1 for indexed.
    int bytesPerPixel = 4;
    int transparentIndex = 0;
    std::vector<Layer> layers;
    std::vector<FileFrame> frames;
    std::map<quint32, Tileset> tilesets;
    QList<Animation> tags;
    QList<Slice> slices;
    QStringList warnings;
};

/// Parses the file's structure without decompressing any pixels. The result points into `bytes`.
Result<File> parse(QByteArrayView bytes);

} // namespace hitlab::aseprite
