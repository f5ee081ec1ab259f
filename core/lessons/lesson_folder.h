#pragma once

#include "core/lessons/lesson.h"
#include "core/model/scene.h"

namespace hitlab {

/// Saves a lesson as two files: the Markdown at `path` (NAME.md), and the scene beside it (NAME.hitlab). The
/// scene's art and the Markdown's pictures are copied into that folder, so that it works on any machine.
/// Paths in `markdown` are relative to the folder of `source`. Returns a warning for each file of which a
/// backup was kept. Errors name the file.
Result<QStringList> saveLesson(const Lesson &source, const QString &markdown, const Scene &scene,
                               const QString &path);

} // namespace hitlab
