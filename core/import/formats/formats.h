#pragma once

#include "core/import/importer.h"

/// One file each. allImporters() lists them.
namespace hitlab::formats {

Importer png();
Importer jpeg();
Importer bmp();
Importer svg();
Importer otherImage();

} // namespace hitlab::formats
