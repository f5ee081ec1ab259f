#pragma once

#include "app/document/document.h"

namespace hitlab {

struct SampleSprite {
    QString title;
    /// Built into the program.
    QString path;
};

QList<SampleSprite> sampleSprites();

/// Two samples in a pose on which the methods disagree.
Document::State welcomeScene();

} // namespace hitlab
