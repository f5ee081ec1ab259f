#pragma once

#include "core/collision/method.h"

namespace hitlab {

/// Source code that implements a collision method in a real game.
struct MethodCode {
    QString text;
    /// The label of the button that copies the code, such as "Copy Python".
    QString copyLabel;
};

/// The method's sample code from resources/code, or its pseudo-code if it has no file there.
MethodCode codeOf(const Method &method);

} // namespace hitlab
