#pragma once

#include "core/import/byte_reader.h"
#include "core/model/properties.h"

namespace hitlab::aseprite {

/// Reads a user data chunk: its text, and the user's own properties. Those of extensions are left out, and so
/// is whatever follows a value that is damaged or of an unknown type.
PropertyMap readUserData(ByteReader reader);

} // namespace hitlab::aseprite
