#pragma once

#include <QByteArray>
#include <QList>
#include <optional>

namespace hitlab {

// The only calls into the diff library.

struct DiffLine {
    enum class Kind { Same, Removed, Added };

    Kind kind = Kind::Same;
    /// With its line end, if it has one.
    QByteArray text;
};

/// All lines of both texts, with as few removed and added as can be.
QList<DiffLine> diffLines(const QByteArray &before, const QByteArray &after);

/// Makes in `original` the changes that lead from `before` to `after`. `before` is the original as some
/// library writes it; lines that only the library has changed stay as the original has them.
QByteArray withChanges(const QByteArray &original, const QByteArray &before, const QByteArray &after);

/// Both sets of changes to one text. Nothing if they touch the same lines.
std::optional<QByteArray> mergedChanges(const QByteArray &before, const QByteArray &one,
                                        const QByteArray &other);

/// The changed lines, led by "+" and "-", with two unchanged ones around them and the number of each first
/// line.
QString diffText(const QByteArray &before, const QByteArray &after);

} // namespace hitlab
