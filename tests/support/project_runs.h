#pragma once

#include "tests/support/scratch.h"
#include <QJsonArray>
#include <QJsonObject>

namespace hitlab::test {

/// Copies a folder of tests/data into the scratch folder, under its own name. Returns the copy's path.
QString copyOfCase(const Scratch &scratch, const QString &folder);

/// The first file of `hitlab export INPUT --format json`. After a failure it has the member "error" alone.
QJsonObject exportedShapes(const QString &input, const QStringList &flags = {});

/// The area of the convex pieces of a frame or a step in that file: of the hitboxes of one kind, or else of
/// all that are no sensors.
double solidArea(const QJsonValue &frame, const QString &kind = {});

/// Each entry of `hitlab review` as its cause and its frame.
QStringList reviewList(const QString &project);

/// What git makes of two changed copies of a file. Nothing after a conflict.
std::optional<QByteArray> mergedByGit(const QByteArray &base, const QByteArray &ours,
                                      const QByteArray &theirs);

} // namespace hitlab::test
