// The designer's own shapes. Frames carry none, so there is nothing to compare.

#include "core/collision/methods/methods.h"

namespace hitlab::methods {
namespace {

Outcome runHitboxes(const Pair &pair, Trial & /*trial*/)
{
    return {.reason = Tr::tr("Neither %1 nor %2 has a hitbox.").arg(pair.a().name(), pair.b().name())};
}

} // namespace

Method hitboxes()
{
    return {.id = "hitboxes",
            .name = Tr::tr("Hitboxes"),
            .group = MethodGroup::Shapes,
            .summary = Tr::tr("The designer's own shapes; n/a while either frame has none."),
            .workUnit = WorkUnit::Axes,
            .run = runHitboxes};
}

} // namespace hitlab::methods
