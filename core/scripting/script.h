#pragma once

#include "core/base/result.h"

namespace hitlab {

/// A user's JavaScript file.
struct Script {
    QString path;
    QString text;

    bool operator==(const Script &) const = default;

    /// Reads a script file. Errors name the file.
    static Result<Script> read(const QString &path);
};

} // namespace hitlab
