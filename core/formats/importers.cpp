#include "core/formats/importers.h"

#include "core/base/files.h"
#include "core/base/text_encoding.h"
#include "core/export/exporter.h"
#include "core/formats/tiled/tiled_file.h"

#include <QFileInfo>

namespace hitlab {

const std::vector<Importer> &allImporters()
{
    static const std::vector<Importer> list{
        formats::png(),
        formats::jpeg(),
        formats::gif(),
        formats::webp(),
        formats::bmp(),
        formats::asepriteFile(),
        formats::physicsEditor(),
        formats::godotScene(),
        formats::godotTileSet(),
        formats::gameMakerSprite(),
        formats::mugenCharacter(),
        formats::tga(),
        formats::svg(),
        formats::sparrow(),
        formats::tiledMap(),
        formats::tileset(),
        formats::plist(),
        formats::jsonAtlas(),
        formats::libgdx(),
        formats::otherImage(),
    };
    return list;
}

bool isTiledMap(const QString &path)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix != u"json" && suffix != u"xml")
        return suffix == u"tmx" || suffix == u"tmj";
    const Result<QByteArray> start = readFileStart(path, 65'536);
    return start && startsLikeTiledMap(decodeText(*start).utf8);
}

bool isExportedFile(const QString &path)
{
    return isExportOutput(path, {});
}

} // namespace hitlab
