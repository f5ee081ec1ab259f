#pragma once

#include "core/import/importer.h"

namespace hitlab {

// A character that is stored as many files: a strip for each animation, numbered frames, or folders of
// frames.

struct CharacterSources {
    /// The folder that holds them all.
    QString folder;
    /// The images, in natural order.
    QStringList files;
    /// The files and subfolders inside the source folders. They must be watched as well as the recipe's own
    /// sources.
    QStringList inside;

    /// The paths of the files from `folder`.
    QStringList relativePaths() const;
};

/// The images among these paths, and in and below those that are folders. Errors name the path.
Result<CharacterSources> findCharacterSources(const QStringList &paths);

/// An asset, not yet loaded, that combines these files or folders into one character.
Asset characterRecipe(QStringList paths, ImportSettings settings = {});
/// True if the images at these paths are most likely one character. It reads them.
bool isLikelyCharacter(const QStringList &paths, const Progress &progress = {});

struct JoinedCharacter {
    Decoded art;
    /// The strip with the most frames, uncut, and its cell. Null if no file was cut.
    QImage strip;
    QSize cell;
};

/// Combines the files into one character. `files` holds the decoded content of each file in `sources`. `cell`
/// overrides the guessed cell size of the strips.
Result<JoinedCharacter> joinCharacter(const CharacterSources &sources, const QList<Decoded> &files,
                                      std::optional<QSize> cell);

} // namespace hitlab
