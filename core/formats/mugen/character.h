#pragma once

#include "core/formats/mugen/air.h"
#include "core/import/importer.h"

namespace hitlab::mugen {

/// The hitbox kinds for Clsn1 and Clsn2 boxes.
constexpr std::array<QLatin1String, 2> clsnKinds{QLatin1String("hit"), QLatin1String("hurt")};

/// The name of the frame that an element becomes.
QString frameNameOf(const Action &action, size_t element);
/// Maps MUGEN's coordinates, which are relative to the character's axis (its origin), to the pixels of the
/// element's frame. The map also applies the inverse of the element's offset and flip. That is needed because
/// Hitlab will apply the offset and flip to the hitboxes, whereas MUGEN applies them only to the picture.
Affine axisToFrame(const Element &element, Vec2 pivot);

Result<FileEdits> writeCharacter(const Asset &asset, const KindTable &kinds);

} // namespace hitlab::mugen
