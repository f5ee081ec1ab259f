#pragma once

// Rereads an asset's files, and tells the user what happened to the asset's hitboxes and other edits.

#include "app/workbench/workbench.h"
#include "core/project/rereading.h"

namespace hitlab {

/// An asset's reread art, with its frames matched to the asset's previous frames.
struct Reimport {
    AssetId asset{};
    Reread reread;
};

/// Applies the reloaded art to the document as one undo step, named `text`.
void takeReimports(const Workbench &bench, const QString &text, const QList<Reimport> &reimports);
/// Reloads the asset's art with these settings in the background, and applies it as an undo step named
/// `text`.
void reimportWith(const Workbench &bench, AssetId id, const ImportSettings &settings, const QString &text);

/// Builds a notice that lists the items needing review, followed by `warnings`. Its button opens the review
/// dialog. The notice has no lines if there is nothing to report.
Notice artNotice(const Workbench &bench, const QStringList &warnings);

void openReview(const Workbench &bench);

} // namespace hitlab
