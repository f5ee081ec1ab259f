#pragma once

#include <QByteArray>

namespace hitlab::migrate {

/// Decodes an atlas's text as format versions 1 and 2 did, because frame names may depend on the decoding.
/// Valid UTF-8 is read as UTF-8, whatever encoding it declares. Other text that declares no encoding is read
/// as Windows-1252.
QByteArray guessedText(const QByteArray &bytes);

} // namespace hitlab::migrate
