// The pixel-perfect collision method, against which all others are judged. Both masks are sampled on the
// world grid over the overlap rectangle, at one bit per pixel. They are combined with AND, 64 pixels at a
// time, and each bit that remains is a colliding pixel.

#include "core/collision/invisible_hit.h"
#include "core/collision/methods/explain.h"
#include "core/collision/methods/methods.h"
#include "core/collision/moves.h"

namespace hitlab::methods {
namespace {

/// Formats the words `a` and `b` and their AND as rows of binary digits, leftmost pixel first. Each word is
/// split in half to fit on a line.
QString wordsText(const BitMask &a, const BitMask &b, const BitMask &both)
{
    constexpr int half = BitMask::wordBits / 2;
    QString text;
    for (int left = 0; left < both.width(); left += half) {
        for (const auto &[sign, mask] : {std::pair("a ", &a), std::pair("b ", &b), std::pair("& ", &both)}) {
            text += sign;
            for (int x = left; x < std::min(left + half, both.width()); ++x)
                text += mask->testInside(x, 0) ? u'1' : u'0';
            text += u'\n';
        }
        text += u'\n';
    }
    return text.trimmed();
}

/// Records each 64-bit word of the AND as a step that the user can view. The real AND handles several words
/// at once, so the steps are rebuilt afterwards from its inputs and result.
void offerWords(const Pair &pair, const Trial &trial)
{
    const Contact &contact = pair.contact();
    trial.step([&] {
        return Step{1,
                    Tr::tr("Both masks are posed over the %1 overlap: %2 words each.")
                        .arg(sizeText(contact.overlap.width, contact.overlap.height),
                             countText(contact.pixels.wordCount())),
                    solidPixelsFigure(pair)};
    });
    for (int y = 0; y < contact.pixels.height(); ++y) {
        for (int x = 0; x < contact.pixels.width(); x += BitMask::wordBits) {
            trial.step([&] {
                const IntRect word = IntRect{x, y, BitMask::wordBits, 1}
                                         .translated(contact.overlap.topLeft())
                                         .intersected(contact.overlap);
                Step step{3,
                          wordsText(pair.a().mask(word), pair.b().mask(word),
                                    contact.pixels.cropped(word.translated(-contact.overlap.topLeft()))),
                          solidPixelsFigure(pair)};
                step.figure.marks.push_back(boxMark(Ink::Found, Box::of(word)));
                return step;
            });
        }
    }
}

Outcome runExact(const Pair &pair, Trial &trial)
{
    const Contact &contact = pair.contact();
    trial.setMicroseconds(contact.microseconds);
    if (contact.overlap.isEmpty())
        return boxesApart(pair);

    if (trial.isObserved())
        offerWords(pair, trial);
    Outcome outcome{.verdict = hitIf(contact.isHit()),
                    .work = contact.pixels.wordCount(),
                    .line = contact.isHit() ? 4 : 5};
    const QString overlap = sizeText(contact.overlap.width, contact.overlap.height);
    if (const std::optional<InvisibleHit> &invisible = pair.invisibleHit()) {
        outcome.reason = invisibleHitText(pair, *invisible);
    } else if (contact.isHit()) {
        outcome.reason = Tr::tr("Both sprites are solid at %1 of the %2 overlap, within %3 px at %4.")
                             .arg(pixelsText(contact.count), overlap,
                                  sizeText(contact.bounds.width, contact.bounds.height),
                                  pixelText(contact.bounds.topLeft()));
    } else {
        outcome.reason =
            Tr::tr("The boxes overlap by %1 px, but no pixel there is solid in both sprites.").arg(overlap);
    }

    if (trial.wantsFigure())
        outcome.figure = solidPixelsFigure(pair);
    if (contact.isHit())
        outcome.figure.marks.push_back(boxMark(Ink::Found, Box::of(contact.bounds)));
    return outcome;
}

} // namespace

Method exact()
{
    return {.id = "exact",
            .name = Tr::tr("Exact pixels"),
            .group = MethodGroup::Reference,
            .summary =
                Tr::tr("Hit when a world pixel is solid in both sprites. Every other verdict is compared "
                       "with this one."),
            .workUnit = WorkUnit::Words,
            .run = runExact,
            .moves = pixelMoves,
            .code = {Tr::tr("if the boxes are apart: return miss"),
                     Tr::tr("pose both masks over the overlap, 1 bit a pixel"),
                     Tr::tr("for each word of 64 pixels:"), Tr::tr("    count += bits set in (a & b)"),
                     Tr::tr("if count > 0: return hit"), Tr::tr("return miss")}};
}

} // namespace hitlab::methods
