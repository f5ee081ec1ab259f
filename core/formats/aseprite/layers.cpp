#include "core/formats/aseprite/layers.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/fit/fit.h"
#include "core/fit/trace.h"
#include "core/formats/aseprite/renderer.h"
#include "core/formats/aseprite/user_data.h"
#include "core/mask/pixel_rows.h"
#include "core/model/drawn_hitboxes.h"

namespace hitlab::aseprite {

namespace {

QString layerPath(const File &file, int layer)
{
    const Layer &own = file.layers[layer];
    return own.parent < 0 ? own.name : layerPath(file, own.parent) + u'/' + own.name;
}

/// Returns the index of the layer whose name gives this layer a hitbox kind: the layer itself, or else its
/// nearest parent group with such a name. Returns -1 if there is none.
int namingLayer(const File &file, int layer)
{
    while (layer >= 0 && kindOfLayer(file.layers[layer].name).isEmpty())
        layer = file.layers[layer].parent;
    return layer;
}

/// A layer's user data merged with that of its groups. The layer's own values win.
PropertyMap layerProperties(const File &file, int layer)
{
    const Layer &own = file.layers[layer];
    return overlaid(own.parent < 0 ? PropertyMap() : layerProperties(file, own.parent),
                    readUserData(ByteReader(own.userData)));
}

/// True if the image has more colours than a drawn hitbox would: one for its fill and one for its outline.
bool hasSeveralColors(const QImage &image)
{
    QSet<QRgb> colors;
    return std::ranges::any_of(pixelsOf(image), [&](QRgb pixel) {
        if (qAlpha(pixel) > 0)
            colors.insert(pixel & RGB_MASK);
        return colors.size() > 2;
    });
}

/// True if the layer seems to hold art rather than drawn hitboxes: it is painted in several colours, or no
/// art layer has a cel on any frame that it uses.
Result<bool> looksLikeArt(const File &file, int layer, Renderer &renderer)
{
    const auto isArt = [&](const auto &cel) {
        return file.layers[cel.first].hitboxKind.isEmpty() && !file.layers[cel.first].isReference;
    };
    bool isAlone = true;
    bool isUsed = false;
    for (const FileFrame &frame : file.frames) {
        if (!frame.cels.contains(layer) || frame.cels.at(layer).size.isEmpty())
            continue;
        QPoint at;
        const Result<QImage> image = renderer.renderCel(frame, layer, at);
        if (!image)
            return image.error();
        if (hasSeveralColors(*image))
            return true;
        isAlone = isAlone && std::ranges::none_of(frame.cels, isArt);
        isUsed = true;
    }
    return isUsed && isAlone;
}

bool isNamed(const File &file, int layer, const QStringList &names)
{
    return !names.isEmpty()
           && (names.contains(file.layers[layer].name) || names.contains(layerPath(file, layer)));
}

/// True if the layer is imported as hitboxes. A layer that is named in `choice.only` is always imported as
/// art.
bool holdsHitboxes(const File &file, int layer, const LayerChoice &choice)
{
    const Layer &own = file.layers[layer];
    return choice.givesHitboxes && own.kind != Layer::Kind::Group && !own.isReference
           && !own.hitboxKind.isEmpty() && !isNamed(file, layer, choice.only);
}

QStringList unknownLayers(const File &file, QStringList names)
{
    for (int layer = 0; layer < std::ssize(file.layers) && !names.isEmpty(); ++layer) {
        names.removeAll(file.layers[layer].name);
        names.removeAll(layerPath(file, layer));
    }
    return names;
}

/// Turns a mark (a connected patch of pixels) into a shape. A filled or outlined rectangle becomes a box; any
/// other mark is filled and becomes a polygon.
Shape shapeOfMark(const Islands &marks, int mark)
{
    constexpr size_t mostExactCorners = 16;
    const IntRect box = marks.boxes[mark];
    BitMask own(box.size());
    for (const Islands::LabelledRun &one : marks.runs) {
        if (one.island == mark)
            own.fill(one.y - box.y, {one.run.begin - box.x, one.run.end - box.x});
    }
    const std::vector<Loop> loops = traceLoops(own, Connectivity::Eight);
    const Ring outline = polygonsOf(loops).front().outline;
    if (outline.size() == 4)
        return Box::of(box);
    const std::vector<Shape> fitted = outline.size() <= mostExactCorners
                                          ? std::vector<Shape>()
                                          : fitShapes(own, {.tolerance = 1, .cover = true});
    return movedBy(Polygon{fitted.size() == 1 ? asPolygon(fitted.front()).outline : outline},
                   Vec2::of(box.topLeft()));
}

} // namespace

Status findHitboxLayers(File &file)
{
    File doubtful = file;
    for (int layer = 0; layer < std::ssize(file.layers); ++layer) {
        Layer &own = file.layers[layer];
        const int naming = namingLayer(file, layer);
        if (naming >= 0)
            own.hitboxKind = kindOfSlice(own.name, kindOfLayer(file.layers[naming].name));
        doubtful.layers[layer].hitboxKind = own.hitboxKind;
        doubtful.layers[layer].shown =
            naming >= 0 && own.kind != Layer::Kind::Group && mayNameArt(file.layers[naming].name);
    }
    Renderer renderer(doubtful);
    if (const Status affordable = renderer.checkCost(); !affordable)
        return affordable;
    // Clear the hitbox kind of each ambiguous layer whose pixels look like art. That layer then counts as an
    // art layer when looksLikeArt() examines the later ones.
    for (int layer = 0; layer < std::ssize(file.layers); ++layer) {
        const Result<bool> isArt =
            doubtful.layers[layer].shown ? looksLikeArt(doubtful, layer, renderer) : false;
        if (!isArt)
            return isArt.error();
        if (*isArt)
            file.layers[layer].hitboxKind = doubtful.layers[layer].hitboxKind = QString();
    }
    return Success{};
}

PropertyMap artProperties(const File &file, const FileFrame &frame)
{
    PropertyMap properties;
    for (const auto &[layer, cel] : frame.cels) {
        if (file.layers[layer].shown)
            properties.insert(readUserData(ByteReader(cel.userData)));
    }
    return properties;
}

QList<ArtLayer> listLayers(const File &file)
{
    QList<ArtLayer> layers;
    for (int layer = 0; layer < std::ssize(file.layers); ++layer) {
        if (const Layer &own = file.layers[layer]; own.kind != Layer::Kind::Group && !own.isReference)
            layers.append({layerPath(file, layer), own.shown, own.hitboxKind});
    }
    return layers;
}

Status chooseLayers(File &file, const LayerChoice &choice)
{
    if (const QStringList unknown = unknownLayers(file, choice.only); !unknown.isEmpty()) {
        QStringList paths;
        std::ranges::transform(listLayers(file), std::back_inserter(paths), &ArtLayer::path);
        return Error{
            Tr::tr("it has no layer '%1'; its layers are %2").arg(unknown.first(), paths.join(u", "))};
    }
    for (const QString &name : unknownLayers(file, choice.without))
        file.warnings += Tr::tr("it has no layer '%1' to leave out").arg(name);

    // A group is listed before its layers, so one pass handles parents first.
    std::vector<bool> isLeftOut(file.layers.size());
    for (int layer = 0; layer < std::ssize(file.layers); ++layer) {
        Layer &own = file.layers[layer];
        const bool isInShownGroup = own.parent < 0 ? choice.only.isEmpty() : file.layers[own.parent].shown;
        isLeftOut[layer] = isNamed(file, layer, choice.without) || (own.parent >= 0 && isLeftOut[own.parent]);
        own.shown =
            (isNamed(file, layer, choice.only) || (isInShownGroup && own.isVisible && !own.isReference))
            && !isLeftOut[layer] && !holdsHitboxes(file, layer, choice);
    }
    return Success{};
}

Status addLayerHitboxes(File file, const LayerChoice &choice, QList<Frame> &frames, const Progress &progress)
{
    for (int layer = 0; layer < std::ssize(file.layers); ++layer)
        file.layers[layer].shown = holdsHitboxes(file, layer, choice);
    Renderer renderer(file);
    if (const Status affordable = renderer.checkCost(); !affordable)
        return affordable;

    for (qsizetype index = 0; index < frames.size(); ++index) {
        UniqueNames names;
        for (const auto &[layer, cel] : file.frames[index].cels) {
            const Layer &own = file.layers[layer];
            if (!own.shown || cel.size.isEmpty())
                continue;
            QPoint at;
            const Result<QImage> image = progress.isCancelled()
                                             ? Progress::cancelledError()
                                             : renderer.renderCel(file.frames[index], layer, at);
            if (!image)
                return image.error().about(Tr::tr("frame %1").arg(index));
            const Islands marks = findIslands(BitMask::fromAlpha(*image, 1), Connectivity::Eight);
            if (std::ssize(marks.boxes) > limits::marksOnHitboxLayer)
                return Error{Tr::tr("the layer '%1' has %2 separate marks on frame %3, past the limit of %4 "
                                    "hitboxes; if it is art, give it another name")
                                 .arg(own.name, countText(std::ssize(marks.boxes)), QString::number(index),
                                      countText(limits::marksOnHitboxLayer))};
            const PropertyMap properties =
                overlaid(layerProperties(file, layer), readUserData(ByteReader(cel.userData)));
            const QString &kind = own.hitboxKind;
            for (int mark = 0; mark < std::ssize(marks.boxes); ++mark)
                frames[index].hitboxes.append({names.claim(own.name.isEmpty() ? kind : own.name),
                                               kind,
                                               movedBy(shapeOfMark(marks, mark), Vec2::of(at)),
                                               {},
                                               properties});
        }
    }
    return Success{};
}

} // namespace hitlab::aseprite
