#pragma once

#include "core/import/byte_reader.h"
#include "core/model/properties.h"

namespace hitlab::aseprite {

/// Reads a user data chunk's text and the user's own properties. The properties of Aseprite extensions are
/// skipped. Reading stops at a value that is damaged or of an unknown type.
PropertyMap readUserData(ByteReader reader);

} // namespace hitlab::aseprite
