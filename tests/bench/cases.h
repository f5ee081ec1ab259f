#pragma once

#include "core/base/json.h"

#include <QStringList>

namespace hitlab::bench {

/// CASE A.png B.png QUERIES, where each line of QUERIES is "x y angle". Gives `us` and the `answers`.
Json runMaskCase(const QStringList &arguments);
/// CASE A.png B.png. Gives lists of milliseconds, one entry for each mouse move.
Json runWindowCase(const QStringList &arguments);

/// Plays the sample fighter against its mirror image. Gives the `ms` from a change of frame until it is
/// painted.
Json runFightersCase(const QStringList &arguments);
/// SHEET, of 48 px frames. Gives the `ms` until the export dialog shows a frame, and until it has all files.
Json runExportDialogCase(const QStringList &arguments);
/// Runs the event loop meanwhile.
void waitFor(const std::function<bool()> &isDone);

/// CASE ART, where CASE is "hitbox" or "eraser". Gives the `steps` that were made, and the `bytes` that each
/// keeps.
Json runUndoCase(const QStringList &arguments);

} // namespace hitlab::bench
