#pragma once

#include <QByteArray>

namespace hitlab {

/// The text as UTF-8, by TextReading::Guessed: valid UTF-8 is that whatever it declares, and other text that
/// declares nothing is Windows-1252.
QByteArray guessedText(const QByteArray &bytes);

} // namespace hitlab
