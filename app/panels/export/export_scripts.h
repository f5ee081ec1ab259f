#pragma once

#include "core/export/exporter.h"
#include "core/model/project.h"

class QWidget;

namespace hitlab {

// A project may come from anyone, so the editor runs an export script only if the user has chosen or approved
// it, and its text has not changed since.

/// Runs a script that the user has chosen, and remembers it for later exports.
Result<std::vector<Exporter>> adoptScript(const QString &path);
/// The formats of all trusted scripts. Each export that uses an untrusted script gets a placeholder format
/// that explains why it cannot run.
std::vector<Exporter> scriptFormatsFor(const Project &project);
/// Asks the user whether to trust the project's untrusted scripts, if there are any. Then calls `goOn`,
/// whatever the answer.
void askAboutScripts(QWidget &parent, const Project &project, const std::function<void()> &goOn);

} // namespace hitlab
