#pragma once

#include "app/document/document.h"

namespace hitlab::edits {

enum class TileShape { Full, Half, Slope, FlatTop, Empty };

/// In place of the subjects' hitboxes of the current kind. A half or a slope lies the way that suits the art
/// best, and a tile that has one already gets it turned.
Document::Change shapeTiles(TileShape shape);

} // namespace hitlab::edits
