// A libFuzzer target for the reader of the extension HITLAB_FUZZED_FORMAT. `tests/run fuzz` runs them all.

#include "core/base/files.h"
#include "core/base/text_encoding.h"
#include "core/import/importer.h"
#include "core/mask/pixel_rows.h"
#include "core/project/project_file.h"

#include "core/formats/godot/document.h"
#include "core/formats/mugen/action_use.h"
#include "core/formats/mugen/sff.h"
#include <QGuiApplication>
#include <QTemporaryDir>

namespace {

using namespace hitlab;

/// An atlas falls back on the page of its own name, so every input finds one.
QString prepareFuzzedPath()
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext &, const QString &) {});
    static int count = 0;
    static const QGuiApplication application(count, nullptr);
    static const QTemporaryDir folder;
    if (!writeFile(folder.filePath("page.png"), *encodePng(clearImage({64, 64}))))
        std::abort();
    // An SFF 2 without sprites, for a MUGEN character.
    if (!writeFile(folder.filePath("page.sff"), QByteArray("ElecbyteSpr\0\0\1\0\2", 16).leftJustified(68, 0)))
        std::abort();
    return folder.filePath("page." HITLAB_FUZZED_FORMAT);
}

bool isSound(const Decoded &decoded)
{
    const auto isFrame = [](const Frame &frame) {
        return !frame.art.image().isNull() && frame.art.image().format() == QImage::Format_ARGB32
               && frame.duration >= 0;
    };
    const auto isAnimation = [&](const Animation &animation) {
        const QList<int> frames = animation.frames();
        return !frames.isEmpty() && std::ranges::min(frames) >= 0
               && std::ranges::max(frames) < decoded.frames.size();
    };
    return std::ranges::all_of(decoded.frames, isFrame)
           && std::ranges::all_of(decoded.animations, isAnimation);
}

/// Whatever opens must save, and open again.
bool survivesASave(const QByteArray &bytes)
{
    const Result<StoredProject> project = projectFromText(bytes, {});
    const Result<QByteArray> saved = project ? projectToText(*project, {}) : project.error();
    return !project || (saved && projectFromText(*saved, {}));
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const char *data, size_t size)
{
    static const QString path = prepareFuzzedPath();
    const QByteArray bytes(data, static_cast<qsizetype>(size));
    if (path.endsWith(u".hitlab")) {
        if (!survivesASave(bytes))
            std::abort();
        return 0;
    }

    // These three are read only through another file.
    if (path.endsWith(u".res")) {
        if (const auto document = godot::Document::parse(path, bytes);
            !document && document.error().message.isEmpty())
            std::abort();
        return 0;
    }
    if (path.endsWith(u".cns")) {
        if (const auto uses = mugen::actionUsesIn(mugen::groupsOf(bytes));
            !uses.isEmpty() && !uses.contains(0))
            std::abort();
        return 0;
    }
    if (path.endsWith(u".sff")) {
        if (const Result<mugen::SffFile> sff = mugen::SffFile::open(bytes, {}); sff && sff->has(0, 0)) {
            if (const Result<mugen::SffSprite> sprite = sff->sprite(0, 0); sprite && sprite->image.isNull())
                std::abort();
        }
        return 0;
    }

    static const Importer &importer = *std::ranges::find_if(allImporters(), [](const Importer &one) {
        return one.extensions.contains(QLatin1String(HITLAB_FUZZED_FORMAT));
    });

    // The input's length decides whether a map is read as a level, and a file's hitboxes are used.
    const Source source{.path = path,
                        .bytes = importer.isText() ? decodeText(bytes).utf8 : bytes,
                        .settings = {.layers = {.givesHitboxes = size % 2 == 1},
                                     .openAs = size % 2 == 1 ? OpenAs::Level : OpenAs::File}};
    if (!importer.recognises(source))
        return 0;
    const Result<Decoded> decoded = readSource(importer, source);
    if (decoded ? !isSound(*decoded) : decoded.error().message.isEmpty())
        std::abort();
    return 0;
}
