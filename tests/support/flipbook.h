#pragma once

#include "tests/support/scratch.h"
#include "tests/support/sprites.h"

#include <QMargins>

namespace hitlab::test {

/// An animation as its artist sees it, which can be saved in several forms. It shares no code with the
/// importers.
struct Flipbook {
    enum class Form { Aseprite, Sheet, NumberedAtlas, NamedAtlas, FolderOfFrames, FolderOfStrips };

    struct Page {
        /// Stays the same through every change. The named atlas spells it in letters.
        int identity = 0;
        QImage picture;
        /// Where the picture's corner lies on the canvas.
        QPoint at;
        /// The animation that the page is in, which only the atlases save. Its pages follow each other.
        QString tag;
        /// The identity of the page that this one began as a copy of, through any number of copies.
        std::optional<int> copyOf;

        int lineage() const { return copyOf.value_or(identity); }
    };

    QSize canvas{24, 24};
    QList<Page> pages;
    int nextIdentity = 0;

    /// With this many new pages.
    static Flipbook of(Dice &dice, int count);
    /// A speckled figure of 8 to 14 px a side, somewhere on the canvas.
    Page newPage(Dice &dice);
    /// Adds to the left, the top, the right and the bottom.
    void pad(const QMargins &margins);
    /// Changes a few pixels.
    void retouch(Dice &dice, qsizetype index);
    /// Inserts, repeats, deletes, moves, shifts or retouches a page, or pads them all.
    void changeAtRandom(Dice &dice);

    QImage frame(qsizetype index) const;
    /// Returns the path, which is the same each time. A sheet is one row, and is to be sliced by `canvas`.
    /// The folders are characters, with the pages shared out between two animations.
    QString write(const Scratch &scratch, Form form) const;
};

} // namespace hitlab::test
