#include "core/formats/mugen/action_use.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/formats/mugen/definition.h"
#include <QFileInfo>
#include <QRegularExpression>
#include <QSet>

namespace hitlab::mugen {

namespace {

/// The actions that the engine's common states play outside of hit reactions.
constexpr std::array commonActions{0,  5,   6,   10,  11,  12,  20,  21,  40,  41,  42,  43,  44,  45,  46,
                                   47, 100, 105, 120, 121, 122, 130, 131, 132, 140, 141, 142, 150, 151, 152};
/// States below this number are the engine's: it enters them by itself.
constexpr int firstMoveState = 200;

struct State {
    QSet<int> actions;
    /// Those of its actions beside which another state shows an effect.
    QSet<int> actionsWithEffect;
    ActionUse use;
};

/// The numbers that an expression such as `ifelse(var(1), 200, 210)` may have. Those of variables are not
/// among them.
QSet<int> numbersIn(const QString &expression)
{
    static const QRegularExpression number(R"((?<![\w.])(?<!var\()\d{1,9}(?![\w.]))",
                                           QRegularExpression::CaseInsensitiveOption);
    QSet<int> numbers;
    for (const QRegularExpressionMatch &match : number.globalMatch(expression))
        numbers += match.captured().toInt();
    return numbers;
}

/// As numbersIn(), and what the expression may add up to, as in `200 + 10 * var(1)` or `Anim + 1`.
QSet<int> valuesOf(const QString &expression, int stateNumber, const QSet<int> &actions = {})
{
    constexpr int mostTerms = 16;
    QSet<int> terms = numbersIn(expression);
    if (expression.contains(u"stateno", Qt::CaseInsensitive))
        terms += stateNumber;
    if (expression.startsWith(u"anim", Qt::CaseInsensitive))
        terms += actions;
    QSet<int> values = terms;
    if (expression.contains(u'+') && terms.size() <= mostTerms) {
        for (const int one : std::as_const(terms)) {
            for (const int other : std::as_const(terms))
                values +=
                    one == other ? one : static_cast<int>(std::min<qint64>(qint64{one} + other, INT_MAX));
        }
    }
    return values;
}

/// What the controller's triggers say that `subject` equals, as 200 in `trigger1 = StateNo = 200`.
QSet<int> numbersTriggering(const Group &controller, QStringView subject)
{
    static const QRegularExpression equality(R"(\b(\w+)\s*=\s*(\d{1,9}))");
    QSet<int> numbers;
    for (const auto &[name, value] : controller.entries) {
        for (const QRegularExpressionMatch &match : equality.globalMatch(value)) {
            if (name.startsWith(u"trigger") && match.captured(1).toLower() == subject)
                numbers += match.captured(2).toInt();
        }
    }
    return numbers;
}

/// True if the controller fires only once the attack has touched the opponent.
bool awaitsContact(const Group &controller)
{
    static const QRegularExpression contact(R"((?<![!\w])(?<!!\()move(hit|contact|guarded)\b(?!\s*=\s*0))",
                                            QRegularExpression::CaseInsensitiveOption);
    // Any one of the numbered triggers fires it, if all the lines of that trigger and of `triggerall` hold.
    QMap<QString, bool> awaits;
    for (const auto &[name, value] : controller.entries) {
        if (name.startsWith(u"trigger"))
            awaits[name] |= value.contains(contact);
    }
    return awaits.take("triggerall") || (!awaits.isEmpty() && !awaits.values().contains(false));
}

/// True if the controller shows a picture of the character's own, whether or not the attack hits. An action
/// with the prefix F is one of the engine's common sparks and dust clouds.
bool showsEffect(const Group &controller, const QString &type)
{
    static const QRegularExpression common(R"(\Af\s*\d)", QRegularExpression::CaseInsensitiveOption);
    return (type == u"explod" || type == u"helper" || type == u"projectile")
           && !controller.value(u"anim").contains(common) && !awaitsContact(controller);
}

/// The first element on which the controller can fire, if each of its triggers is like `AnimElem = 3`.
/// Otherwise 1.
int firstElementOf(const Group &controller)
{
    static const QRegularExpression element(R"(\Aanimelem\s*=\s*(\d{1,9})\z)",
                                            QRegularExpression::CaseInsensitiveOption);
    QMap<QString, int> elementOfTrigger;
    for (const auto &[name, value] : controller.entries) {
        // The lines of one trigger must all hold.
        if (name.startsWith(u"trigger") && name != u"triggerall")
            elementOfTrigger[name] =
                std::max({elementOfTrigger[name], 1, element.match(value).captured(1).toInt()});
    }
    return elementOfTrigger.isEmpty() ? 1 : std::ranges::min(elementOfTrigger);
}

/// True if the controller puts the character beside the opponent, or about a body's length away at once.
bool teleports(const Group &controller, const QString &type)
{
    const QString x = controller.value(u"x");
    return type == u"posadd" && (std::abs(x.toDouble()) >= 60 || x.contains(u"p2", Qt::CaseInsensitive));
}

/// True if the author has switched the controller off without deleting it.
bool isSwitchedOff(const Group &controller)
{
    return controller.value(u"type").compare(u"null", Qt::CaseInsensitive) == 0
           || controller.value(u"triggerall") == u"0"
           || (controller.value(u"trigger1") == u"0" && controller.value(u"trigger2").isEmpty());
}

std::optional<int> stateNumberOf(const Group &group)
{
    static const QRegularExpression heading(R"(\Astatedef\s*([-+]?\d+))");
    const QRegularExpressionMatch match = heading.match(group.heading);
    return match.hasMatch() ? std::optional(match.captured(1).toInt()) : std::nullopt;
}

void addStrike(ActionUse &use, std::optional<int> element)
{
    if (element)
        use.firstStrike = std::min(use.firstStrike.value_or(*element), *element);
}

void addController(State &state, int number, const Group &controller, const QString &type)
{
    // An attribute is a stance and a class of attack, as in "S, NA". A class that ends in T is a throw.
    const bool isThrow = controller.value(u"attr").endsWith(u't', Qt::CaseInsensitive);
    if (type == u"changeanim")
        state.actions += valuesOf(controller.value(u"value"), number, state.actions);
    if (type == u"hitdef" && !isThrow)
        addStrike(state.use, firstElementOf(controller));
    state.use.endsAttack |=
        type == u"statetypeset" && controller.value(u"movetype").startsWith(u'i', Qt::CaseInsensitive);
    state.use.hasEffect |= showsEffect(controller, type);
    state.use.isSpecial |=
        type == u"superpause" || (type == u"poweradd" && controller.value(u"value").startsWith(u'-'));
    state.use.isInvincible |= type == u"hitby" || type == u"hitoverride" || type == u"reversaldef"
                              || type == u"superpause"
                              || (type == u"nothitby" && !controller.value(u"value").startsWith(u','));
    state.use.teleports |= teleports(controller, type);
    state.use.isStaged |=
        (type == u"hitdef" && isThrow) || type == u"targetbind" || type == u"angledraw" || type == u"offset";
}

/// The states that the character itself may be in, by number.
std::map<int, State> statesIn(const QList<Group> &groups, bool complete)
{
    std::map<int, State> states;
    // A helper's or a victim's state is named in other entries than these, and so is not entered.
    QSet<int> entered;
    QSet<int> statesWithEffect;
    QSet<int> actionsWithEffect;
    int current = -1;
    for (const Group &group : groups) {
        if (const std::optional<int> number = stateNumberOf(group)) {
            current = *number;
            states[current].actions += valuesOf(group.value(u"anim"), current);
            states[current].use.isSpecial |= group.value(u"poweradd").startsWith(u'-');
            continue;
        }
        if (isSwitchedOff(group))
            continue;
        const QString type = group.value(u"type").toLower();
        for (const auto &[name, value] : group.entries) {
            if ((name == u"value" && !type.startsWith(u"changeanim") && type != u"targetstate")
                || name == u"p1stateno" || name.startsWith(u"var("))
                entered += valuesOf(value, current);
        }
        // A negative state runs on every tick, so its triggers say which move a controller belongs to.
        if (current >= 0 || type == u"changeanim") {
            addController(states[current], current, group, type);
        } else if (showsEffect(group, type)) {
            statesWithEffect += numbersTriggering(group, u"stateno");
            actionsWithEffect += numbersTriggering(group, u"anim");
        }
    }
    std::erase_if(states, [&](const auto &one) {
        return complete && one.first >= firstMoveState && !entered.contains(one.first);
    });
    for (auto &[number, state] : states) {
        state.use.hasEffect |= statesWithEffect.contains(number);
        state.actionsWithEffect = state.actions & actionsWithEffect;
    }
    return states;
}

/// The states that a move enters only once it has hit or countered. Their boxes are made to catch an opponent
/// who can no longer escape.
QSet<int> followUpsIn(const QList<Group> &groups)
{
    QSet<int> afterHit;
    QSet<int> freely;
    int current = -1;
    for (const Group &group : groups) {
        current = stateNumberOf(group).value_or(current);
        afterHit += valuesOf(group.value(u"p1stateno"), current);
        // State -1 holds the player's commands, and lets one attack cancel into another.
        if (group.value(u"type").compare(u"changestate", Qt::CaseInsensitive) == 0)
            (current >= 0 && awaitsContact(group) ? afterHit : freely) +=
                valuesOf(group.value(u"value"), current);
    }
    afterHit.removeIf([](int state) { return state < firstMoveState; });
    return afterHit - freely;
}

/// True if a state that runs on every tick always sets the flag NoAirGuard.
bool neverGuardsInAir(const QList<Group> &groups)
{
    const auto isFlag = [](const auto &entry) {
        return entry.first.startsWith(u"flag")
               && entry.second.compare(u"noairguard", Qt::CaseInsensitive) == 0;
    };
    int current = 0;
    return std::ranges::any_of(groups, [&](const Group &group) {
        current = stateNumberOf(group).value_or(current);
        return current < 0 && group.value(u"trigger1") == u"1" && group.value(u"triggerall").isEmpty()
               && std::ranges::any_of(group.entries, isFlag);
    });
}

/// The common state that plays the action, if characters often replace that state with one of their own.
std::optional<int> replaceableStateOf(int action)
{
    constexpr std::array states{10, 11, 12, 20, 100, 105};
    const int state = action == 21 ? 20 : action;
    return std::ranges::count(states, state) > 0 ? std::optional(state) : std::nullopt;
}

} // namespace

QHash<int, ActionUse> actionUsesIn(const QList<Group> &groups, bool complete)
{
    const std::map<int, State> states = statesIn(groups, complete);
    QHash<int, ActionUse> uses;
    if (states.lower_bound(firstMoveState) == states.end())
        return uses;
    for (const int action : commonActions) {
        if (const std::optional<int> state = replaceableStateOf(action); !state || !states.contains(*state))
            uses.insert(action, {});
    }
    const QSet<int> followUps = complete ? followUpsIn(groups) : QSet<int>();
    QSet<int> playedFreely;
    for (const auto &[number, state] : states) {
        if (!followUps.contains(number))
            playedFreely += state.actions;
    }
    for (const auto &[number, state] : states) {
        for (const int action : state.actions) {
            ActionUse &use = uses[action];
            addStrike(use, state.use.firstStrike);
            const bool isOwnDash = action == number && (number == 100 || number == 105);
            // Many moves end by playing the stance, which their other controllers are not about.
            if (std::ranges::count(commonActions, action) > 0 && !isOwnDash)
                continue;
            use.hasEffect |= state.use.hasEffect || state.actionsWithEffect.contains(action);
            use.endsAttack |= state.use.endsAttack;
            use.isSpecial |= state.use.isSpecial;
            use.isInvincible |= state.use.isInvincible;
            use.teleports |= state.use.teleports;
            use.isStaged |= state.use.isStaged || !playedFreely.contains(action);
        }
    }
    for (const int airGuard : neverGuardsInAir(groups) ? QList{122, 132, 142, 152} : QList<int>())
        uses.remove(airGuard);
    return uses;
}

ActionUses actionUsesOf(const QString &path)
{
    const Result<QByteArray> bytes = readFile(path, limits::mugenTextBytes);
    const Result<Definition> definition = bytes ? definitionOf(path, *bytes) : bytes.error();
    QList<Group> groups;
    qint64 room = limits::mugenTextBytes;
    bool isComplete = true;
    for (const QString &file : definition ? definition->states : QStringList()) {
        const Result<QByteArray> text = readFile(file, room);
        if (text && !file.endsWith(u".zss", Qt::CaseInsensitive)) {
            room -= text->size();
            groups += groupsOf(*text);
        } else if (file.isEmpty() || QFileInfo(file).size() > 0) {
            isComplete = false;
        }
    }
    const QHash<int, ActionUse> uses = actionUsesIn(groups, isComplete);
    return {uses, isComplete && !uses.isEmpty()};
}

} // namespace hitlab::mugen
