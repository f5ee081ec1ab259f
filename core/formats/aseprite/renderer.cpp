#include "core/formats/aseprite/renderer.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/mask/pixel_rows.h"

#include <zlib.h>

namespace hitlab::aseprite {
namespace {

/// Converts the file's pixels to colours, in any of Aseprite's three colour modes: RGBA, greyscale or
/// indexed.
class PixelDecoder
{
public:
    PixelDecoder(const File &file, const FileFrame &frame, const Layer &layer, const QByteArray &pixels)
        : m_bytesPerPixel(file.bytesPerPixel), m_clearIndex(layer.isBackground ? -1 : file.transparentIndex),
          m_palette(frame.palette.constData()), m_pixels(reinterpret_cast<const uchar *>(pixels.constData()))
    {
    }

    QRgb at(qint64 index) const
    {
        const uchar *pixel = m_pixels + index * m_bytesPerPixel;
        if (m_bytesPerPixel == 4)
            return qRgba(pixel[0], pixel[1], pixel[2], pixel[3]);
        if (m_bytesPerPixel == 2)
            return qRgba(pixel[0], pixel[0], pixel[0], pixel[1]);
        return pixel[0] == m_clearIndex ? 0 : m_palette[pixel[0]];
    }

private:
    int m_bytesPerPixel;
    int m_clearIndex;
    const QRgb *m_palette;
    const uchar *m_pixels;
};

/// The index in the tileset of the pixel at `inCel`, or nothing where the tile is empty.
std::optional<qint64> tilesetPixel(const Cel &cel, const QByteArray &tiles, const Tileset &tileset,
                                   QPoint inCel)
{
    const int width = tileset.tileSize.width();
    const int height = tileset.tileSize.height();
    const TileBits &bits = *cel.tiles;
    const qint64 cell = qint64{inCel.y() / height} * cel.size.width() + inCel.x() / width;
    quint32 tile = 0;
    for (int i = 0; i < bits.bytesPerTile; ++i)
        tile |= quint32{static_cast<uchar>(tiles[cell * bits.bytesPerTile + i])} << 8 * i;
    const qint64 id = tile & bits.id;
    if (id >= tileset.count || (id == 0 && tileset.zeroIsEmpty))
        return std::nullopt;

    int x = (tile & bits.flipX) != 0 ? width - 1 - inCel.x() % width : inCel.x() % width;
    int y = (tile & bits.flipY) != 0 ? height - 1 - inCel.y() % height : inCel.y() % height;
    if ((tile & bits.flipDiagonal) != 0)
        std::swap(x, y);
    return x < width && y < height ? std::optional((id * height + y) * width + x) : std::nullopt;
}

} // namespace

/// Returns the layer's nearest parent group that needs its own canvas, or -1. A group at full opacity in
/// normal blend mode needs none, because it does not change alpha.
int Renderer::enclosingGroup(int layer) const
{
    int group = m_file.layers[layer].parent;
    while (group >= 0 && m_file.layers[group].opacity == 255
           && m_file.layers[group].blend == LayerBlend::Normal)
        group = m_file.layers[group].parent;
    return group;
}

Renderer::Plan Renderer::planOf(const FileFrame &frame) const
{
    Plan plan{{-1, {}}};
    for (const auto &[layer, cel] : frame.cels) {
        if (!m_file.layers[layer].shown || cel.size.isEmpty())
            continue;
        for (Step step{layer, &cel};;) {
            const int group = enclosingGroup(step.layer);
            const bool isKnown = plan.contains(group);
            plan[group].push_back(step);
            if (isKnown)
                break;
            step = {group};
        }
    }
    for (auto &[group, steps] : plan) {
        std::ranges::stable_sort(steps, {}, [](const Step &step) {
            const int zIndex = step.cel ? step.cel->zIndex : 0;
            return std::pair(step.layer + zIndex, zIndex);
        });
    }
    return plan;
}

/// Returns the number of pixels that this drawing step decompresses and draws. `counted` records which
/// compressed data has already been counted, so that data shared by several cels is counted once.
Result<qint64> Renderer::costOf(const Step &step, QSet<const char *> &counted) const
{
    const qint64 canvas = IntRect::of(m_file.size).area();
    if (!step.cel)
        return canvas;
    const auto once = [&](const Packed &packed, qint64 pixels) {
        const qsizetype before = counted.size();
        counted.insert(packed.bytes.data());
        return counted.size() > before ? pixels : 0;
    };

    const Cel &cel = *step.cel;
    const qint64 cells = IntRect::of(cel.size).area();
    if (const Status size = limits::checkImageSize(cel.size.width(), cel.size.height()); !size)
        return size.error().about(Tr::tr("a cel"));
    if (!cel.tiles)
        return once(cel.data, cells) + std::min(cells, canvas);

    const auto found = m_file.tilesets.find(m_file.layers[step.layer].tileset);
    if (found == m_file.tilesets.end() || found->second.tileSize.isEmpty())
        return Error{Tr::tr("the Aseprite data is damaged: a tilemap has no tileset")};
    const Tileset &tileset = found->second;
    if (!tileset.pixels)
        return Error{Tr::tr("a tileset is kept in another file; embed it in Aseprite")};
    const qint64 tile = IntRect::of(tileset.tileSize).area();
    if (tileset.count > limits::imagePixels / tile)
        return Error{Tr::tr("a tileset is past the limit of %1 pixels").arg(countText(limits::imagePixels))};
    return once(cel.data, cells) + once(*tileset.pixels, tileset.count * tile)
           + std::min(cells * tile, canvas);
}

Status Renderer::checkCost() const
{
    const qint64 canvas = IntRect::of(m_file.size).area();
    qint64 cost = 0;
    QSet<const char *> counted;
    for (const FileFrame &frame : m_file.frames) {
        const Plan plan = planOf(frame);
        // Assume the worst case for memory: all groups are nested, so all their canvases exist at once.
        const qint64 held =
            std::ssize(m_file.frames) + std::min<qint64>(std::ssize(plan) - 1, limits::metadataDepth);
        if (const Status totals = limits::checkFrameTotals(0, held * canvas); !totals)
            return totals.error();
        for (const auto &[group, steps] : plan) {
            for (const Step &step : steps) {
                const Result<qint64> own = costOf(step, counted);
                if (!own)
                    return own.error();
                cost += *own;
            }
        }
        if (cost > limits::layerPixelsTogether)
            return Error{Tr::tr("its layers are past the limit of %1 pixels together")
                             .arg(countText(limits::layerPixelsTogether))};
    }
    return Success{};
}

Result<QImage> Renderer::render(const FileFrame &frame)
{
    return renderGroup(frame, planOf(frame), -1);
}

Result<QImage> Renderer::renderGroup(const FileFrame &frame, const Plan &plan, int group)
{
    QImage canvas = clearImage(m_file.size);
    for (const Step &step : plan.at(group)) {
        const Layer &layer = m_file.layers[step.layer];
        QPoint at;
        const Result<QImage> image =
            step.cel ? celImage(frame, step, at) : renderGroup(frame, plan, step.layer);
        if (!image)
            return image.error();
        compositeImage(canvas, *image, at, multiplyAlpha(layer.opacity, step.cel ? step.cel->opacity : 255),
                       layer.blend);
    }
    return canvas;
}

Result<QImage> Renderer::celImage(const FileFrame &frame, const Step &step, QPoint &at)
{
    const Cel &cel = *step.cel;
    const Layer &layer = m_file.layers[step.layer];
    const Tileset *tileset = cel.tiles ? &m_file.tilesets.at(layer.tileset) : nullptr;
    const QSize unit = tileset ? tileset->tileSize : QSize(1, 1);
    const qint64 cells = IntRect::of(cel.size).area();
    const Result<QByteArray> own =
        unpacked(cel.data, cells * (tileset ? cel.tiles->bytesPerTile : m_file.bytesPerPixel));
    const Result<QByteArray> pixels =
        own && tileset
            ? unpacked(*tileset->pixels, tileset->count * IntRect::of(unit).area() * m_file.bytesPerPixel)
            : own;
    if (!pixels)
        return pixels.error();

    const IntRect covered{cel.position.x(), cel.position.y(), cel.size.width() * unit.width(),
                          cel.size.height() * unit.height()};
    const IntRect area = covered.intersected(IntRect::of(m_file.size));
    at = area.topLeft();
    QImage image = clearImage(area.size());
    const PixelDecoder decoder(m_file, frame, layer, *pixels);
    for (int y = 0; y < area.height; ++y) {
        QRgb *row = writableRow(image, y);
        for (int x = 0; x < area.width; ++x) {
            const QPoint inCel = at + QPoint(x, y) - cel.position;
            const std::optional<qint64> index = tileset ? tilesetPixel(cel, *own, *tileset, inCel)
                                                        : qint64{inCel.y()} * covered.width + inCel.x();
            row[x] = index ? decoder.at(*index) : 0;
        }
    }
    return image;
}

Result<QByteArray> Renderer::unpacked(const Packed &packed, qint64 bytes)
{
    const Error wrongSize{
        Tr::tr("the Aseprite data is damaged: a cel does not hold the pixels that it declares")};
    if (!packed.compressed)
        return packed.bytes.size() >= bytes
                   ? Result<QByteArray>(QByteArray::fromRawData(packed.bytes.data(), bytes))
                   : wrongSize;
    if (const QByteArray *known = m_unpacked.object(packed.bytes.data()))
        return *known;
    // Deflate compresses by at most 1032 to 1, so a larger declared size is rejected before memory is
    // allocated.
    if (bytes > packed.bytes.size() * 1032)
        return wrongSize;

    // The output buffer has a fixed size, so decompression fails if the stream holds more.
    QByteArray inflated(bytes, Qt::Uninitialized);
    auto length = static_cast<uLongf>(bytes);
    const int status = uncompress(reinterpret_cast<Bytef *>(inflated.data()), &length,
                                  reinterpret_cast<const Bytef *>(packed.bytes.data()),
                                  static_cast<uLong>(packed.bytes.size()));
    if (status != Z_OK || static_cast<qint64>(length) != bytes)
        return wrongSize;
    m_unpacked.insert(packed.bytes.data(), new QByteArray(inflated), bytes);
    return inflated;
}

} // namespace hitlab::aseprite
