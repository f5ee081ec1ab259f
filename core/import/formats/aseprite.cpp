#include "core/import/aseprite/renderer.h"
#include "core/import/formats/formats.h"

namespace hitlab::formats {
namespace {

Result<Decoded> readAseprite(const Source &source)
{
    const Result<aseprite::File> file = aseprite::parse(source.bytes);
    if (!file)
        return file.error();
    aseprite::Renderer renderer(*file);
    if (const Status affordable = renderer.checkCost(); !affordable)
        return affordable.error();

    Decoded decoded{.animations = file->tags, .slices = file->slices, .warnings = file->warnings};
    for (const aseprite::FileFrame &frame : file->frames) {
        if (source.progress.isCancelled())
            return Progress::cancelledError();
        const Result<QImage> image = renderer.render(frame);
        if (!image)
            return image.error().about(Tr::tr("frame %1").arg(decoded.frames.size()));
        decoded.appendNumbered(*image, frame.duration);
    }
    decoded.takePivotsFromSlices();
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
