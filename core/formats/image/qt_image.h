#pragma once

#include "core/import/importer.h"

namespace hitlab {

/// Checks the image's size against the limits, then decodes it with Qt's reader for `format`, such as "png".
/// The image keeps its bit depth. Qt silently returns part of a truncated file, so check for truncation
/// first.
Result<QImage> decodeWithQt(const QByteArray &bytes, const QByteArray &format, bool followExif = false);

/// Decodes the source with decodeWithQt(), and returns it as a single frame.
Result<Decoded> readStillImage(const Source &source, const QByteArray &format);

/// The image size that Qt reads from the start of the file. Invalid if Qt cannot tell from these bytes.
QSize sizeDeclaredToQt(const Source &start);

} // namespace hitlab
