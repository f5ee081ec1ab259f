#pragma once

// Reading an asset's files again, and telling what became of the work on it.

#include "app/workbench/workbench.h"
#include "core/project/rereading.h"

namespace hitlab {

/// Newly read art, matched with what the asset had.
struct Reimport {
    AssetId asset{};
    Reread reread;
};

/// Applies the reloaded art to the document as one undo step, named `text`.
void takeReimports(const Workbench &bench, const QString &text, const QList<Reimport> &reimports);
/// Reloads the asset's art with these settings in the background, and applies it as an undo step named
/// `text`.
void reimportWith(const Workbench &bench, AssetId id, const ImportSettings &settings, const QString &text);

/// A notice of what needs review, then of `warnings`, with a button that opens the review. It has no lines
/// when all is well.
Notice artNotice(const Workbench &bench, const QStringList &warnings);

void openReview(const Workbench &bench);

} // namespace hitlab
