#pragma once

#include <QByteArray>

namespace hitlab::migrate {

/// An atlas's text as format versions 1 and 2 read it, whose frame names may depend on that: valid UTF-8 is
/// that whatever it declares, and other text that declares nothing is Windows-1252.
QByteArray guessedText(const QByteArray &bytes);

} // namespace hitlab::migrate
