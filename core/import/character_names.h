#pragma once

// Works out a character's animations from the paths of its files.

#include <QStringList>

namespace hitlab {

/// Groups the files of one folder whose names differ only in a number, and returns the groups as indices into
/// `paths`. Any other file is a group of its own. The groups, and the files in each, are in natural order.
QList<QList<int>> numberedFileGroups(const QStringList &paths);

/// The first file of an animation.
struct AnimationSource {
    QString path;
    /// True if the number in the file's name is a frame number, false if it is part of the animation's name.
    bool isFrame = false;
};

/// Returns a unique name for each animation, taken from its file or folder. A prefix that all names share is
/// removed.
QStringList animationNames(const QList<AnimationSource> &sources);

/// The canonical name of the move that the lower-case `word` names: "die" for "death" and "dead". Empty if it
/// names none.
QString moveNamedBy(const QString &word);
/// True if any word of a name or a path names a move.
bool namesAMove(const QString &name);
/// True for a lower-case word such as "sprites" or "frame", which says how art is stored and not what it is.
bool isStorageWord(const QString &word);
/// True when the file or one of its folders is named as a preview, a portrait or the like.
bool isNamedAsPreview(const QString &path);

} // namespace hitlab
