#pragma once

#include "core/formats/mugen/air.h"
#include "core/import/importer.h"

namespace hitlab::mugen {

/// The hitbox kinds for Clsn1 and Clsn2 boxes.
constexpr std::array<QLatin1String, 2> clsnKinds{QLatin1String("hit"), QLatin1String("hurt")};

struct CharacterFiles {
    QString air;
    QString sff;
    /// The path of the .act palette; empty if there is none.
    QString act;
};

/// Finds a character's files, given its .def, or an .air that has a .def or an .sff beside it.
Result<CharacterFiles> filesOfCharacter(const QString &path, const QByteArray &bytes);
/// The name of the frame that an element becomes.
QString frameNameOf(const Action &action, size_t element);
/// Maps coordinates relative to the character's axis to the pixels of the element's frame. Hitlab applies a
/// step's offset and flip to its hitboxes too, but MUGEN does not, so this map undoes them in advance.
Affine axisToFrame(const Element &element, Vec2 pivot);

Result<FileEdits> writeCharacter(const Asset &asset, const KindTable &kinds);

} // namespace hitlab::mugen
