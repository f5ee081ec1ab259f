#pragma once

#include "core/base/json.h"

namespace hitlab {

/// A project's JSON as text, laid out so that git can merge what two people add.
///
/// Git reports a conflict when both sides insert lines at the same place. So the lists of kinds, assets,
/// tracks and sprites each have a fixed number of blank lines, and a hash of an item's name picks the gap
/// between blank lines that it goes in. An item's comma comes before it, and the first item stays first, so
/// adding an item changes no other line.
QByteArray layOutForMerging(const Json::Object &root);

} // namespace hitlab
