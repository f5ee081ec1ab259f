#pragma once

#include <QIODevice>
#include <memory>

namespace hitlab::cli {

enum class Stream { Output = 1, Error = 2 };

/// Opens a stream that takes UTF-8 and converts it only for a Windows console. If the reader of a pipe has
/// closed it, a write ends the program silently.
std::unique_ptr<QIODevice> openStandardStream(Stream stream);
bool isTerminal(Stream stream);

} // namespace hitlab::cli
