// The reference. Both masks are posed on the world grid over the overlap rectangle, one bit a pixel,
// and joined with AND, 64 pixels a word. Any bit left is a colliding pixel.

#include "core/collision/methods/explain.h"
#include "core/collision/methods/methods.h"

namespace hitlab::methods {
namespace {

Outcome runExact(const Pair &pair, Trial &trial)
{
    const Contact &contact = pair.contact();
    trial.setMicroseconds(contact.microseconds);
    if (contact.overlap.isEmpty())
        return boxesApart(pair);

    Outcome outcome{.verdict = hitIf(contact.isHit()), .work = contact.pixels.wordCount()};
    const QString overlap = sizeText(contact.overlap.width, contact.overlap.height);
    if (contact.isHit()) {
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
            .run = runExact};
}

} // namespace hitlab::methods
