#pragma once

#include <QStringList>

namespace hitlab {

/// Splits a name such as "PlayerDeath_2" into its words, in lower case. Anything that is not a letter is left
/// out.
QStringList wordsOfName(const QString &name);

/// True for an animation's name such as "air_attack" or "Slash2".
bool namesAnAttack(const QString &animation);

} // namespace hitlab
