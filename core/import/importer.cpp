#include "core/import/importer.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/text_encoding.h"
#include "core/import/foreign_formats.h"
#include "core/model/drawn_hitboxes.h"
#include "core/model/kinds.h"

#include <QFileInfo>

namespace hitlab {
namespace {

constexpr qint64 sniffedBytes = 65'536;

Status checkDeclaredSize(const Importer &importer, const Source &start)
{
    const QSize declared = importer.declaredSize ? importer.declaredSize(start) : QSize();
    return declared.isEmpty() ? Success{} : limits::checkImageSize(declared.width(), declared.height());
}

Result<Decoded> readWith(const Importer &importer, Source source, const Recipe &recipe)
{
    if (const Status size = checkDeclaredSize(importer, source); !size)
        return size.error();
    const bool isText = importer.isText();
    const Result<QByteArray> bytes = readFile(
        source.path, importer.kind == Importer::Kind::Image ? limits::imageFileBytes : limits::metadataBytes);
    if (!bytes)
        return bytes.error();
    const DecodedText text = isText ? decodeText(*bytes) : DecodedText{*bytes};
    if (const Status merged = isText ? checkNoMergeConflict(text.utf8) : Success{}; !merged)
        return merged.error();
    source.bytes = isText && recipe.decodeAtlas ? recipe.decodeAtlas(*bytes) : text.utf8;
    Result<Decoded> decoded = readSource(importer, source);
    if (text.isValid)
        return decoded;
    // The file has bytes that are not valid text. Add that to any error, because a garbled image name may
    // have caused the error.
    if (!decoded)
        return Error{Tr::tr("%1. Besides, %2").arg(decoded.error().message, invalidTextWarning())};
    decoded->warnings.prepend(invalidTextWarning());
    return decoded;
}

} // namespace

Decoded Decoded::stillImage(const Source &source, const QImage &image)
{
    return {{.frames = {{QFileInfo(source.path).fileName(), Art(image)}}}};
}

void Decoded::appendNumbered(const QImage &image, int duration)
{
    frames.append({QString::number(frames.size()), Art(image), std::nullopt, duration});
}

void Decoded::takePivotsFromSlices()
{
    const auto slice = std::ranges::find_if(std::as_const(slices), [](const Slice &candidate) {
        return std::ranges::any_of(candidate.keys, [](const SliceKey &key) { return key.pivot.has_value(); });
    });
    for (int i = 0; slice != slices.cend() && i < frames.size(); ++i) {
        if (!frames[i].givenPivot)
            frames[i].givenPivot = slice->at(i).value_or(SliceKey{}).pivot;
    }
}

Status Decoded::takeHitboxesFromSlices()
{
    if (slices.size() * frames.size() > limits::sliceHitboxes)
        return Error{Tr::tr("its slices would be past the limit of %1 hitboxes")
                         .arg(countText(limits::sliceHitboxes))};
    for (int index = 0; index < frames.size() && !slices.isEmpty(); ++index) {
        UniqueNames names;
        for (const Hitbox &hitbox : std::as_const(frames[index].hitboxes))
            names.claim(hitbox.name);
        for (const Slice &slice : std::as_const(slices)) {
            // A slice whose name suggests no hitbox kind becomes a sensor. If such a slice has a pivot it is
            // skipped instead, because it may exist only to mark that pivot.
            const bool hasPivot =
                std::ranges::any_of(slice.keys, [](const SliceKey &one) { return one.pivot.has_value(); });
            const QString kind = kindOfSlice(slice.name, hasPivot ? QString() : QStringLiteral("sensor"));
            const QString name = names.claim(slice.name.isEmpty() ? kind : slice.name);
            const std::optional<SliceKey> key = kind.isEmpty() ? std::nullopt : slice.at(index);
            if (const Status valid = key ? checkShape(Box::of(key->area)) : Success{}; !valid)
                return valid.error().about(Tr::tr("slice '%1'").arg(slice.name));
            if (key)
                frames[index].hitboxes.append({name, kind, Box::of(key->area), {}, slice.properties});
        }
    }
    return Success{};
}

Result<Decoded> readSource(const Importer &importer, const Source &source)
{
    // Check the format again on the whole content. The file may have changed since its first bytes were read
    // to choose the importer.
    if (!importer.recognises(source))
        return Error{Tr::tr("the file changed while it was read")};
    if (const Status size = checkDeclaredSize(importer, source); !size)
        return size.error();
    Result<Decoded> decoded = importer.read(source);
    if (decoded && decoded->frames.isEmpty())
        return Error{Tr::tr("the file holds no frames")};
    return decoded;
}

const Importer *importerOf(const QString &path)
{
    const Result<QByteArray> start = readFileStart(path, sniffedBytes);
    if (!start)
        return nullptr;
    const Source binary{path, *start};
    const Source text{path, decodeText(*start).utf8};
    const auto found = std::ranges::find_if(allImporters(), [&](const Importer &importer) {
        return importer.recognises(importer.isText() ? text : binary);
    });
    return found == allImporters().end() ? nullptr : &*found;
}

Result<Decoded> decodeFile(const QString &path, bool isPage, const Progress &progress, const Recipe &recipe)
{
    const Result<QByteArray> start = readFileStart(path, sniffedBytes);
    if (!start)
        return start.error();

    const Source binary{path, *start, isPage, progress, recipe.settings};
    const Source text{path, decodeText(*start).utf8, isPage, progress, recipe.settings};
    for (const Importer &importer : allImporters()) {
        if (isPage && importer.isAtlas())
            continue;
        const Source &source = importer.isText() ? text : binary;
        if (!importer.recognises(source))
            continue;
        Result<Decoded> decoded = readWith(importer, source, recipe);
        return decoded || importer.isOfGame
                   ? decoded
                   : foreignFormatError(path, *start, text.bytes).value_or(decoded.error());
    }

    if (text.bytes.trimmed().isEmpty() && start->size() < sniffedBytes)
        return Error{Tr::tr("the file is empty")};
    if (const Status merged = checkNoMergeConflict(text.bytes); !merged)
        return merged.error();
    if (const std::optional<Error> foreign = foreignFormatError(path, *start, text.bytes))
        return *foreign;
    const QString extension = QFileInfo(path).suffix().toLower();
    for (const Importer &importer : allImporters()) {
        if (importer.extensions.contains(extension)) {
            return Error{Tr::tr("its content is not %1, nor anything else that Hitlab reads; it may be "
                                "damaged or cut off")
                             .arg(importer.name)};
        }
    }
    return Error{Tr::tr("this is not an image or an atlas in a format that Hitlab reads")};
}

Error cutOffError(const QString &format)
{
    return {Tr::tr("the file is cut off: its %1 data ends early").arg(format)};
}

QString keptFramesWarning(const Error &damage, qsizetype kept)
{
    return Tr::tr("only the complete frames at its start are read (%1): %2")
        .arg(countText(kept), damage.message);
}

int shownDuration(int written)
{
    return written <= 10 ? 100 : written;
}

} // namespace hitlab
