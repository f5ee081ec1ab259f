#pragma once

namespace hitlab {

/// The main function of a script's child process. It answers the requests on standard input, and ends the
/// process as soon as the parent has gone, even while a script runs.
[[noreturn]] void runScriptChild(char *program);

} // namespace hitlab
