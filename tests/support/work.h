#pragma once

#include "core/edits/track_edits.h"
#include "core/export/flat_asset.h"
#include "core/model/scene.h"

namespace hitlab::test {

/// An asset that stands for no file. The frames' hitboxes become its work.
Asset assetOf(const QString &name, QList<Frame> frames);

/// Every field of the model as lines of text, with names in place of ids. It shares no code with the project
/// file, and leaves out only what comes from the art's files.
QStringList describe(const Scene &scene);
/// Each frame as the exports get it: its name, pivot, mask, hitboxes and points.
QStringList describeFrames(const Asset &asset, const KindTable &kinds);

} // namespace hitlab::test
