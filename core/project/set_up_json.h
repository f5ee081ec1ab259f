#pragma once

#include "core/base/result.h"
#include "core/edits/set_up.h"

namespace hitlab {

// Converts a copied hitbox set-up to and from text, for the clipboard.

QByteArray setUpToText(const SetUp &setUp);
Result<SetUp> setUpFromText(const QByteArray &utf8);

} // namespace hitlab
