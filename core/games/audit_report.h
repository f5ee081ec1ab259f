#pragma once

#include "core/base/progress.h"
#include "core/games/audit.h"
#include "core/model/project.h"

namespace hitlab {

struct AuditReport {
    /// How many files or assets were looked at.
    int sprites = 0;
    /// Worst first.
    QList<Finding> findings;
    /// Why each of the other files does not open.
    QStringList unread;
};

struct AuditRequest {
    /// Files to read. One that is an asset of the project is taken from there, with the user's changes.
    QStringList files;
    ImportSettings settings;
    /// All its assets are audited too.
    Project project;
    bool wantsPictures = false;
};

/// On every core. No more art is in memory than the cores are working on.
AuditReport auditAll(const AuditRequest &request, const Progress &progress = {});

/// One page with its pictures inside it. Paths are shown from `folder`.
QByteArray auditPage(const AuditReport &report, const QString &folder);
/// Such as "attack, step 3".
QString placeText(const Finding &finding);

} // namespace hitlab
