#pragma once

#include "core/model/asset.h"

namespace hitlab {

// What the formats share that can write changed hitboxes back into the file that they were read from.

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

/// The patches do not overlap, and those at one place keep their order. Their line ends become those of the
/// text.
QByteArray patched(const QByteArray &text, QList<TextPatch> patches);
/// A file's bytes as they are. It fails for UTF-16 and UTF-32, in which no single line can be replaced by
/// bytes.
Result<QByteArray> readForEditing(const QString &path);

/// Each step of the animations in the asset's file, and each frame that is in none.
QList<StepRef> stepsInFile(const Asset &asset);

/// The box with its edges on whole pixels, for a format that has only such. Nothing for another shape, or if
/// no pixel is left.
std::optional<IntRect> asWholeBox(const Shape &shape);

} // namespace hitlab
