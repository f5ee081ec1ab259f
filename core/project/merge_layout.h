#pragma once

#include "core/base/json.h"

namespace hitlab {

/// Formats a project's JSON so that git can merge two people's additions without a conflict.
///
/// Git reports a conflict when both sides insert lines at the same place. To spread insertions out, the lists
/// of kinds, assets, tracks and sprites each contain a fixed number of blank lines. A hash of an item's name
/// decides between which two blank lines the item goes. Each comma is written before its item, and the first
/// item always stays first, so adding an item changes no other line.
QByteArray layOutForMerging(const Json::Object &root);

} // namespace hitlab
