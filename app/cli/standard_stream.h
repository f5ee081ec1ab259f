#pragma once

#include <QIODevice>
#include <memory>

namespace hitlab::cli {

enum class Stream { Output = 1, Error = 2 };

/// Takes UTF-8, and passes it on unchanged unless it goes to a Windows console. When the reader of a pipe has
/// gone, the program ends without a word.
std::unique_ptr<QIODevice> openStandardStream(Stream stream);
bool isTerminal(Stream stream);

} // namespace hitlab::cli
