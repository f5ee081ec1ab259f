#pragma once

#include <QByteArray>
#include <QList>
#include <optional>

namespace hitlab {

// Line-based diffs and merges. No other file calls the diff library.

struct DiffLine {
    enum class Kind { Same, Removed, Added };

    Kind kind = Kind::Same;
    /// With its line end, if it has one.
    QByteArray text;
};

/// All lines of both texts, with as few removed and added as can be.
QList<DiffLine> diffLines(const QByteArray &before, const QByteArray &after);

/// Applies the changes from `before` to `after` to `original`. `before` is `original` as reformatted by some
/// library; lines that differ only by that reformatting keep their original form.
QByteArray withChanges(const QByteArray &original, const QByteArray &before, const QByteArray &after);

/// Three-way merge of two edited versions of `before`. Empty if both change the same lines.
std::optional<QByteArray> mergedChanges(const QByteArray &before, const QByteArray &one,
                                        const QByteArray &other);

/// The changed lines, led by "+" and "-", with two unchanged ones around them and the number of each first
/// line.
QString diffText(const QByteArray &before, const QByteArray &after);

} // namespace hitlab
