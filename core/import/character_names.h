#pragma once

// What the paths in a character's folder say about its animations.

#include <QStringList>

namespace hitlab {

/// Indices into `paths`, grouped where files of one folder differ only in a number. Any other file is a
/// group of its own. The groups, and the files in each, are in natural order.
QList<QList<int>> numberedFileGroups(const QStringList &paths);

/// The first file of an animation.
struct AnimationSource {
    QString path;
    /// True when the number in the file's name counts frames, false when it belongs to the name.
    bool isFrame = false;
};

/// A unique name for each animation, after its file or folder, without a prefix that all share.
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
