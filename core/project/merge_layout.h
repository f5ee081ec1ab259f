#pragma once

#include "core/base/json.h"

namespace hitlab {

/// A project's JSON as text, laid out so that git can merge what two people add.
///
/// Git reports a conflict when both sides insert lines at the same place. So the lists of kinds, assets,
/// tracks and sprites each have a fixed number of blank lines, and an item goes between the two that a hash
/// of its name picks. Its comma comes before it, and the first item stays first, so that adding an item
/// changes no other line.
QByteArray layOutForMerging(const Json::Object &root);

} // namespace hitlab
