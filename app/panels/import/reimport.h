#pragma once

// Reading an asset's files again, and telling what became of the work on it.

#include "app/workbench/workbench.h"
#include "core/matching/art_change.h"

namespace hitlab {

/// Newly read art, matched with what the asset had.
struct Reimport {
    AssetId asset{};
    ArtChange change;
    QStringList warnings;
};

Result<Reimport> reimport(const Asset &asset, const Recipe &recipe, const Progress &progress);
/// `text` names the undo step.
void takeReimports(const Workbench &bench, const QString &text, const QList<Reimport> &reimports);
/// Both of those, in the background.
void reimportWith(const Workbench &bench, AssetId id, const ImportSettings &settings, const QString &text);

/// A notice of what needs review, then of `warnings`, with a button that opens the review. It has no lines
/// when all is well.
Notice artNotice(const Workbench &bench, const QStringList &warnings);

void openReview(const Workbench &bench);

} // namespace hitlab
