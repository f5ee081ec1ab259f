#pragma once

#include "core/import/importer.h"

namespace hitlab {

/// Decodes with Qt's reader for `format`, such as "png", once the size has passed the limits.
/// The image keeps its depth. Qt returns part of a cut-off file without a word, so check for that first.
Result<QImage> decodeWithQt(const QByteArray &bytes, const QByteArray &format, bool followExif = false);

/// That, as the whole content of a file.
Result<Decoded> readStillImage(const Source &source, const QByteArray &format);

/// Invalid when Qt cannot tell from these bytes.
QSize sizeDeclaredToQt(const Source &start);

} // namespace hitlab
