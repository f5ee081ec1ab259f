#pragma once

#include "core/export/exporter.h"
#include "core/model/project.h"

class QWidget;

namespace hitlab {

// A project may come from anyone, so the editor runs an export script only if the user has chosen or approved
// it, and its text has not changed since.

/// Runs an export script that the user has chosen, and returns the export formats that it defines. Also marks
/// the script as trusted, so that later exports can use it without asking.
Result<std::vector<Exporter>> adoptScript(const QString &path);
/// Returns the export formats defined by all scripts that the user trusts. If one of the project's saved
/// exports uses an untrusted script, the list gets a placeholder format that explains why that export cannot
/// run.
std::vector<Exporter> scriptFormatsFor(const Project &project);
/// Asks the user whether to trust the project's untrusted scripts, if there are any. Then calls `goOn`,
/// whatever the answer.
void askAboutScripts(QWidget &parent, const Project &project, const std::function<void()> &goOn);

} // namespace hitlab
