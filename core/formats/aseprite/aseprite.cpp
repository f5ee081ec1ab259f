#include "core/formats/aseprite/layers.h"
#include "core/formats/aseprite/renderer.h"
#include "core/formats/importers.h"

namespace hitlab::formats {
namespace {

Result<Decoded> readAseprite(const Source &source)
{
    Result<aseprite::File> file = aseprite::parse(source.bytes);
    if (!file)
        return file.error();
    if (const Status found = aseprite::findHitboxLayers(*file); !found)
        return found.error();
    const QList<ArtLayer> layers = aseprite::listLayers(*file);
    if (const Status chosen = aseprite::chooseLayers(*file, source.settings.layers); !chosen)
        return chosen.error();
    aseprite::Renderer renderer(*file);
    if (const Status affordable = renderer.checkCost(); !affordable)
        return affordable.error();

    Decoded decoded{{.animations = file->tags, .slices = file->slices, .layers = layers}, file->warnings};
    for (const aseprite::FileFrame &frame : file->frames) {
        if (source.progress.isCancelled())
            return Progress::cancelledError();
        const Result<QImage> image = renderer.render(frame);
        if (!image)
            return image.error().about(Tr::tr("frame %1").arg(decoded.frames.size()));
        decoded.appendNumbered(*image, frame.duration);
        decoded.frames.last().properties = aseprite::artProperties(*file, frame);
    }
    decoded.takePivotsFromSlices();
    if (const Status added =
            aseprite::addLayerHitboxes(*file, source.settings.layers, decoded.frames, source.progress);
        !added)
        return added.error();
    return decoded;
}

} // namespace

Importer asepriteFile()
{
    return {.name = "Aseprite",
            .extensions = {"ase", "aseprite"},
            .recognises = [](const Source &start) { return start.bytes.mid(4, 2) == "\xE0\xA5"; },
            .read = readAseprite};
}

} // namespace hitlab::formats
