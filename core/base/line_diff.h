#pragma once

#include <QByteArray>
#include <QList>
#include <optional>

namespace hitlab {

// Line-based diffs and merges. No other file calls the diff library.

struct DiffLine {
    enum class Kind { Same, Removed, Added };

    Kind kind = Kind::Same;
    /// The line's text, including its line ending if it has one.
    QByteArray text;
};

/// Returns the lines of both texts as a minimal diff: as few lines as possible are marked removed or added.
QList<DiffLine> diffLines(const QByteArray &before, const QByteArray &after);

/// Applies an edit to `original` without disturbing its formatting. A library that loads and saves a file may
/// reformat it: `before` is the library's output without the edit, and `after` is its output with the edit.
/// Returns `original` with only the differences between those two applied.
QByteArray withChanges(const QByteArray &original, const QByteArray &before, const QByteArray &after);

/// Three-way merge of two edited versions of `before`. Empty if both change the same lines.
std::optional<QByteArray> mergedChanges(const QByteArray &before, const QByteArray &one,
                                        const QByteArray &other);

/// Formats a diff for display. Changed lines start with "+" or "-". Each group of changes shows two unchanged
/// lines of context and the number of its first line.
QString diffText(const QByteArray &before, const QByteArray &after);

} // namespace hitlab
