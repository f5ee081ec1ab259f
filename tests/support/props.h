#pragma once

#include "core/model/scene.h"
#include "tests/support/scratch.h"

namespace hitlab::test {

/// Saves a project, and returns its path. Its art has everything that an export can carry:
/// - "crate", a dynamic 20 x 10 box with its pivot at the middle of its bottom, a round sensor, the point
/// "handle",
///   a material, a filter, and the property "worth in gold";
/// - "floor", a static 200 x 10 box with its pivot at the middle of its top;
/// - "tiles", a sheet of 2 x 2 tiles of 16 px, of which 1 is a slope and 3 a block.
QString saveProps(const Scratch &scratch);

} // namespace hitlab::test
