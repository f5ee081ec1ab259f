#pragma once

#include <QByteArray>

namespace hitlab::gamemaker {

/// GameMaker writes a comma after the last item of a list or an object, which JSON does not allow.
QByteArray withoutTrailingCommas(QByteArray text);

} // namespace hitlab::gamemaker
