#pragma once

#include "core/base/progress.h"
#include "core/games/audit.h"
#include "core/model/project.h"

namespace hitlab {

struct AuditReport {
    /// How many files or assets were looked at.
    int sprites = 0;
    /// The suspected mistakes, worst first.
    QList<Finding> findings;
    /// A message for each file that could not be opened, or whose hitboxes could not all be checked.
    QStringList unread;
    /// The names of the GameMaker sprites that were skipped because nothing collides with them.
    QStringList unusedMasks;
    /// The hitbox kinds, whose colours the findings' pictures use.
    KindTable kinds;
};

struct AuditRequest {
    /// The files to audit. If the project has an asset that was imported from one of these files, the asset
    /// is audited in place of the file, so that the user's edits are included.
    QStringList files;
    ImportSettings settings;
    /// A project whose assets are all audited, in addition to `files`.
    Project project;
    bool wantsPictures = false;
};

/// Audits the files and assets in parallel. Only the art that is being worked on is held in memory.
AuditReport auditAll(const AuditRequest &request, const Progress &progress = {});

/// Lists a mistake that was copied into several files once, with the names of the other files. The order is
/// kept.
QList<Finding> withCopiesJoined(const QList<Finding> &findings);

/// The report as one HTML page with its pictures embedded. Paths are shown relative to `folder`.
QByteArray auditPage(const AuditReport &report, const QString &folder);
/// Describes where the finding is, such as "attack, step 3".
QString placeText(const Finding &finding);

} // namespace hitlab
