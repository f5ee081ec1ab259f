#pragma once

#include "core/base/json.h"

namespace hitlab {

/// Makes the change from `before` to `after` in a JSON text, and keeps every other byte. The text must be
/// valid.
///
/// `before` describes the text. It may leave out members, which then stay as they are, but each of its arrays
/// must have all the items of the text's. An item is recognised in `after` by its "id", or else its "name",
/// or else its position.
QByteArray withJsonChanges(const QByteArray &text, const Json &before, const Json &after);

} // namespace hitlab
