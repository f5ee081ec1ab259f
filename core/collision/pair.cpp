#include "core/collision/pair.h"

#include "core/collision/hitbox_pairs.h"
#include "core/collision/invisible_hit.h"
#include <QElapsedTimer>

namespace hitlab {

Pair::Pair(PosedSprite a, PosedSprite b) : m_shared(std::make_shared<Shared>(std::move(a), std::move(b))) {}

const Contact &Pair::contact() const
{
    std::call_once(m_shared->found, [this] {
        // Get the masks before starting the clock, because a game builds its masks at load time.
        const auto solidA = a().silhouette();
        const auto solidB = b().silhouette();
        QElapsedTimer clock;
        clock.start();

        Contact &contact = m_shared->contact;
        contact.overlap = overlap();
        contact.pixels = solidA->posed(a().sampler(), contact.overlap);
        contact.count = contact.pixels.intersectWith(solidB->posed(b().sampler(), contact.overlap));
        contact.microseconds = static_cast<double>(clock.nsecsElapsed()) / 1000;
        if (contact.isHit())
            contact.bounds = contact.pixels.bounds().translated(contact.overlap.topLeft());
    });
    return m_shared->contact;
}

const std::optional<InvisibleHit> &Pair::invisibleHit() const
{
    std::call_once(ordered().judged, [this] { ordered().invisibleHit = findInvisibleHit(*this); });
    return ordered().invisibleHit;
}

const HitboxPairs &Pair::hitboxes() const
{
    std::call_once(ordered().indexed,
                   [this] { ordered().hitboxes = std::make_shared<const HitboxPairs>(*this); });
    return *ordered().hitboxes;
}

Pair Pair::swapped() const
{
    Pair other = *this;
    other.m_isSwapped = !m_isSwapped;
    return other;
}

} // namespace hitlab
