#pragma once

#include "core/base/result.h"
#include "core/model/game_size.h"
#include <QStringList>

namespace hitlab::mugen {

/// What a character's .def says: the paths of its other files, and its size.
struct Definition {
    QString air;
    QString sff;
    /// The paths of the palette and of the constants. Each is empty if there is none.
    QString act;
    QString cns;
    /// The paths of the character's own commands and states. That of a missing file is empty.
    QStringList states;
    GameSize size;
    QStringList warnings;
};

/// Reads a character's .def, given that file, or an .air that has a .def or an .sff beside it.
Result<Definition> definitionOf(const QString &path, const QByteArray &bytes);

} // namespace hitlab::mugen
