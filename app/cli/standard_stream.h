#pragma once

#include <QIODevice>
#include <memory>

namespace hitlab::cli {

enum class Stream { Output = 1, Error = 2 };

/// Opens standard output or standard error for writing UTF-8. The bytes pass through unchanged, except that
/// they are converted for a Windows console. Writing to a pipe that its reader has closed ends the program
/// without a message.
std::unique_ptr<QIODevice> openStandardStream(Stream stream);
bool isTerminal(Stream stream);

} // namespace hitlab::cli
