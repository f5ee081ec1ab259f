#pragma once

#include "core/import/importer.h"

namespace hitlab {

// Imports a character whose art is spread over many files: a strip (a sheet of frames) for each animation,
// numbered frames, or folders of frames.

struct CharacterSources {
    /// The folder that contains all of the character's files.
    QString folder;
    /// The images, in natural order.
    QStringList files;
    /// The files and subfolders inside the source folders. To notice changes to the art, these paths must be
    /// watched in addition to those in Recipe::sources.
    QStringList inside;

    /// Returns the files' paths relative to `folder`.
    QStringList relativePaths() const;
};

/// Finds the images among these paths, searching folders recursively. Errors name the path.
Result<CharacterSources> findCharacterSources(const QStringList &paths);

/// An asset, not yet loaded, that combines these files or folders into one character.
Asset characterRecipe(QStringList paths, ImportSettings settings = {});
/// True if the images at these paths most likely belong to one character. This reads the image files.
bool isLikelyCharacter(const QStringList &paths, const Progress &progress = {});

struct JoinedCharacter {
    Decoded art;
    /// `strip` is the unsliced image of the sprite strip with the most frames, and `cell` is the size of one
    /// of its frames. The image is null if no file was sliced.
    QImage strip;
    QSize cell;
};

/// Combines the files into one character. `files` holds the decoded content of each file in `sources`. `cell`
/// overrides the guessed cell size of the strips.
Result<JoinedCharacter> joinCharacter(const CharacterSources &sources, const QList<Decoded> &files,
                                      std::optional<QSize> cell);

} // namespace hitlab
