#pragma once

#include "core/lessons/lesson.h"
#include "core/model/scene.h"

namespace hitlab {

/// Writes `path`, which is NAME.md, and NAME.hitlab beside it. It copies the scene's art and the text's
/// pictures into that folder, so that the folder works on any machine. Paths in `markdown` are relative to
/// the folder of `source`. Returns a warning for each backup. Errors name the file.
Result<QStringList> saveLesson(const Lesson &source, const QString &markdown, const Scene &scene,
                               const QString &path);

} // namespace hitlab
