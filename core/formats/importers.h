#pragma once

#include "core/import/importer.h"

/// Each importer has its own source file. allImporters() lists them.
namespace hitlab::formats {

Importer png();
Importer jpeg();
Importer gif();
Importer webp();
Importer bmp();
Importer tga();
Importer svg();
Importer asepriteFile();
Importer physicsEditor();
Importer godotScene();
Importer godotTileSet();
Importer gameMakerSprite();
Importer mugenCharacter();
Importer jsonAtlas();
Importer sparrow();
Importer tileset();
Importer tiledMap();
Importer plist();
Importer libgdx();
Importer otherImage();

} // namespace hitlab::formats
