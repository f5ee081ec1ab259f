#pragma once

#include "core/formats/mugen/groups.h"
#include <QHash>
#include <optional>

namespace hitlab::mugen {

/// What a character's states do while one of its actions plays.
struct ActionUse {
    /// The first element, counted from 1, on which a HitDef may make the attack boxes strike. Empty if none
    /// does, so that they do nothing, or grab or counter.
    std::optional<int> firstStrike;
    /// True if a state ends its attack before the action ends, which makes the attack boxes harmless.
    bool endsAttack = false;
    /// True if a state shows another picture beside the character, such as a flame or a sword's trail.
    bool hasEffect = false;
    /// True for a move that costs power or pauses the fight, and may reach as far as its author likes.
    bool isSpecial = false;
    /// True if a state makes the character invincible for a time, or turns hits away.
    bool isInvincible = false;
    /// True if a state moves the character far in one tick. It has no hurt box while it vanishes.
    bool teleports = false;
    /// True if a state grabs or holds the opponent or draws the sprite away from its boxes, or if the action
    /// only follows a hit.
    bool isStaged = false;
};

/// The use of each action that the character itself plays, by its number. Left out are actions that only
/// effects, projectiles or a thrown opponent play, and those that no state names. `groups` are those of its
/// .cmd and .cns files. Empty if they define no move. Unless they are `complete`, any state may be entered.
QHash<int, ActionUse> actionUsesIn(const QList<Group> &groups, bool complete = true);

struct ActionUses {
    QHash<int, ActionUse> ofAction;
    /// False if some states cannot be read, as with Ikemen's .zss files. They may play any action, and make
    /// it strike.
    bool isComplete = true;
};

/// As actionUsesIn(), for the character's .def or .air.
ActionUses actionUsesOf(const QString &path);

} // namespace hitlab::mugen
