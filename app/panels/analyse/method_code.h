#pragma once

#include "core/collision/method.h"

namespace hitlab {

/// The lines that do a method's test in a real game.
struct MethodCode {
    QString text;
    /// Such as "Copy Python".
    QString copyLabel;
};

/// From resources/code. A method without a file there gives its pseudo-code.
MethodCode codeOf(const Method &method);

} // namespace hitlab
