#pragma once

#include "core/export/exporter.h"
#include "core/model/project.h"

class QWidget;

namespace hitlab {

// A project may come from anyone, so the editor runs only scripts that the user has chosen or agreed to, with
// the text that they had then.

/// Runs a script that the user has chosen, and remembers it for later exports.
Result<std::vector<Exporter>> adoptScript(const QString &path);
/// The formats of all trusted scripts. Each export that uses an untrusted script gets a placeholder format
/// that explains why it cannot run.
std::vector<Exporter> scriptFormatsFor(const Project &project);
/// Asks about the project's scripts that are not trusted yet, if any, and then goes on whatever the answer.
void askAboutScripts(QWidget &parent, const Project &project, const std::function<void()> &goOn);

} // namespace hitlab
