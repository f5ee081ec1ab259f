#include "core/formats/importers.h"

namespace hitlab {

const std::vector<Importer> &allImporters()
{
    static const std::vector<Importer> list{
        formats::png(),   formats::jpeg(),         formats::gif(),           formats::webp(),
        formats::bmp(),   formats::asepriteFile(), formats::physicsEditor(), formats::tga(),
        formats::svg(),   formats::sparrow(),      formats::tiledMap(),      formats::tileset(),
        formats::plist(), formats::jsonAtlas(),    formats::libgdx(),        formats::otherImage(),
    };
    return list;
}

} // namespace hitlab
