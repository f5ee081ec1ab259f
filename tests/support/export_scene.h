#pragma once

#include "core/export/flat_asset.h"
#include "core/model/project.h"
#include "tests/support/scratch.h"

namespace hitlab::test {

/// Names that would end a string, a comment or a folder in some format.
QStringList hostileNames();

/// A saved project with one animated asset, "hero". Its frames have those names, their own sizes, pivots
/// and durations, and between them holes, islands, touching corners, every type of shape, and nothing.
struct ExportScene {
    ExportScene();

    Scratch scratch;
    QString path;
    Project project;

    FlatAsset asset() const { return FlatAsset::of(project.assets.first()); }
    /// Exports into a folder named after the format, and returns the path of the first file.
    QString exported(const QString &format, const QStringList &flags = {}) const;
};

/// One row of characters for each row of `window`. A digit adds up the kinds at that pixel's centre: 1 for
/// body, 2 for hit and 4 for hurt. It is '?' within `doubt` pixels of an outline.
QStringList kindsPicture(const QList<Hitbox> &hitboxes, const IntRect &window, double doubt = 0);
/// `actual`, with a '?' wherever `expected` has one.
QStringList withDoubts(QStringList actual, const QStringList &expected);

} // namespace hitlab::test
