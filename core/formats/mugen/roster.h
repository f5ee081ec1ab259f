#pragma once

#include <QSet>
#include <QString>

namespace hitlab::mugen {

/// The absolute paths of those of the characters' .def files that no select.def of their game lists. If it
/// lists none of them, the game is not what they are being made for, and none is returned.
QSet<QString> charactersOffRoster(const QStringList &paths);

} // namespace hitlab::mugen
