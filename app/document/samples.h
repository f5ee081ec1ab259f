#pragma once

#include "app/document/document.h"

namespace hitlab {

struct SampleSprite {
    QString title;
    /// The path of the sample in the program's built-in resources.
    QString path;
};

QList<SampleSprite> sampleSprites();

/// Copies the sample Godot game into the user's data folder, so that the user can save changes to it. Returns
/// the folder of the copy.
Result<QString> unpackSampleGame();

/// Returns the scene shown at start-up: two sample sprites, posed so that the collision methods disagree.
Document::State welcomeScene();

} // namespace hitlab
