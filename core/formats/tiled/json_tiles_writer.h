#pragma once

#include "core/base/xml.h"

namespace hitlab {

/// Makes the changes between two versions of a <tileset> in the .tsj or .tmj text from which `before` was
/// converted. Only the tiles' objects and properties are compared. In a map, `firstId` tells which tileset it
/// is.
Result<QByteArray> withChangedTiles(const QByteArray &text, qint64 firstId, XmlElement before,
                                    XmlElement after);

} // namespace hitlab
