#pragma once

#include "core/model/asset.h"

namespace hitlab {

// Shared code for the formats that can write changed hitboxes back into the file that they were read from.

struct FileEdit {
    QString path;
    QByteArray before;
    QByteArray after;
};

struct FileEdits {
    QList<FileEdit> files;
    /// What the user should know about the change.
    QStringList notes;
};

/// The bytes from `begin` up to `end` become `text`.
struct TextPatch {
    qsizetype begin = 0;
    qsizetype end = 0;
    QByteArray text;
};

/// Applies the patches, which must not overlap. Patches at the same position keep their order, and their line
/// ends are converted to match the text.
QByteArray patched(const QByteArray &text, QList<TextPatch> patches);
/// Reads a file's raw bytes. Fails for UTF-16 and UTF-32, which cannot be patched byte by byte.
Result<QByteArray> readForEditing(const QString &path);

/// Returns every step of the animations that the asset's file declares, followed by each frame that none of
/// those animations shows.
QList<StepRef> stepsInFile(const Asset &asset);

/// The shape as a box on whole pixels, for formats that store only such boxes. Empty if the shape is not a
/// box, or if it rounds to no pixels.
std::optional<IntRect> asWholeBox(const Shape &shape);

} // namespace hitlab
