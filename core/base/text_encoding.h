#pragma once

#include "core/base/result.h"

#include <QByteArray>

namespace hitlab {

/// A text file's content.
struct DecodedText {
    /// Without a byte-order mark.
    QByteArray utf8;
    /// False if the file had bytes that are invalid in its encoding. Those bytes were replaced.
    bool isValid = true;
};

/// Decodes text. The encoding is detected from the byte-order mark or the width of the first character;
/// failing that, `encoding` is used.
DecodedText decodeText(const QByteArray &bytes, const QByteArray &encoding);
/// Like the overload above, using the encoding that an XML declaration names, or else UTF-8.
DecodedText decodeText(const QByteArray &bytes);

/// The warning for a file whose DecodedText::isValid is false.
QString invalidTextWarning();
/// Fails if the text contains merge conflict markers from version control.
Status checkNoMergeConflict(const QByteArray &utf8);

} // namespace hitlab
