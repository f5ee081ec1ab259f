#include "core/formats/exporters.h"

namespace hitlab {

const std::vector<Exporter> &allExporters()
{
    using namespace exporters;
    static const std::vector<Exporter> list{godot4(),  godot4Tileset(), godot3(), tiled(),   phaser(),
                                            box2d(),   love(),          libgdx(), unity(),   shapesJson(),
                                            maskPng(), maskPbm(),       maskC(),  maskJson()};
    return list;
}

} // namespace hitlab
