#pragma once

#include <QByteArray>

namespace hitlab {

/// A text file's bytes as UTF-8 without a byte-order mark. It knows UTF-8, UTF-16 and UTF-32 with a
/// mark and UTF-16 without one. Other text is taken as Windows-1252 where it is not valid UTF-8.
QByteArray textAsUtf8(const QByteArray &bytes);

/// XML that textAsUtf8() has converted, under a declaration that no longer names another encoding.
QByteArray withUtf8Declaration(const QByteArray &xml);

/// The name of the first element of XML, which may be cut off after it. Empty for other text.
QByteArray xmlRootName(const QByteArray &xml);

} // namespace hitlab
