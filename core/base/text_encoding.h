#pragma once

#include "core/base/result.h"

#include <QByteArray>

namespace hitlab {

/// A text file's content.
struct DecodedText {
    /// Without a byte-order mark.
    QByteArray utf8;
    /// False when bytes that the encoding does not have were replaced.
    bool isValid = true;
};

/// Decodes by the file's byte-order mark or the width of its first character, or else as `encoding`.
DecodedText decodeText(const QByteArray &bytes, const QByteArray &encoding);
/// Like the overload above, using the encoding that an XML declaration names, or else UTF-8.
DecodedText decodeText(const QByteArray &bytes);

/// The warning for a file whose DecodedText::isValid is false.
QString invalidTextWarning();
/// Fails for text that version control has left half merged.
Status checkNoMergeConflict(const QByteArray &utf8);

} // namespace hitlab
