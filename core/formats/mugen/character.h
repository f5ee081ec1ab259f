#pragma once

#include "core/formats/mugen/air.h"
#include "core/import/importer.h"

namespace hitlab::mugen {

/// The kinds of Clsn1 and Clsn2.
constexpr std::array<QLatin1String, 2> clsnKinds{QLatin1String("hit"), QLatin1String("hurt")};

struct CharacterFiles {
    QString air;
    QString sff;
    /// Empty if there is none.
    QString act;
};

/// For a .def, or for an .air with its .def or its .sff beside it.
Result<CharacterFiles> filesOfCharacter(const QString &path, const QByteArray &bytes);
/// The name of the frame that an element becomes.
QString frameNameOf(const Action &action, size_t element);
/// From the character's axis to the pixels of the element's frame, whose pivot is given. A step moves and
/// flips its hitboxes with its picture, and MUGEN does not, so the frame has them the other way round.
Affine axisToFrame(const Element &element, Vec2 pivot);

Result<FileEdits> writeCharacter(const Asset &asset, const KindTable &kinds);

} // namespace hitlab::mugen
