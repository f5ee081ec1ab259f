#include "core/formats/godot/scene_kinds.h"
#include "core/base/name_words.h"
#include <QRegularExpression>
#include <set>

namespace hitlab::godot {

namespace {

/// The hitbox kind that a node's name suggests, such as "hurt" for "HurtBox". Empty if it suggests none.
QString kindInName(const QString &name)
{
    static const std::array<std::pair<QRegularExpression, const char *>, 4> patterns{
        {{QRegularExpression("hurt|damage.?(receiv|tak|able)|vulnerab|weak.?(spot|point)|^body.?area$"),
          "hurt"},
         {QRegularExpression("push|soft.?colli"), "push"},
         {QRegularExpression(
              "detect|range|sight|vision|aggro|interact|pick.?up|trigger|sensor|radar|check|magnet"),
          "sensor"},
         {QRegularExpression(
              "(?<!w)hit|attack|atk|damage|dmg|sword|weapon|punch|kick|slash|melee|strike|kill|hazard"),
          "hit"}}};
    const auto found = std::ranges::find_if(
        patterns, [lower = name.toLower()](const auto &one) { return one.first.match(lower).hasMatch(); });
    return found == patterns.end() ? QString() : QLatin1String(found->second);
}

/// True if the area's script suggests that it takes damage. A name such as DamageArea could mean dealing or
/// taking it.
bool takesDamage(const Scene &scene, const Node &area)
{
    static const QRegularExpression receiver(
        R"(^\s*(func|signal)\s+_?((take|receive)_?(damage|hit|hurt)|get_?(hit|hurt)\b)|^\s*signal\s+(damage_taken|damaged|hurt)\b)"
        R"(|\bvoid\s+(Take|Receive)(Damage|Hit)\b)",
        QRegularExpression::MultilineOption);
    // An area that has a "damage" or an "attack" is assumed to deal damage rather than take it, whatever its
    // script contains.
    return area.properties.contains("script") && !area.properties.contains("damage")
           && !area.properties.contains("attack")
           && (area.properties.contains("health_component") || scene.scriptOf(area).contains(receiver));
}

/// True if the area's script exports a `damage` and passes it to what it touches. Some games call such an
/// area HurtBox.
bool dealsDamage(const Scene &scene, const Node &area)
{
    static const QRegularExpression amount(R"(^@?export\b.*\bvar\s+damage\b|^\s*\[Export\].*\bDamage\b)",
                                           QRegularExpression::MultilineOption);
    static const QRegularExpression call(R"(\w\.take_?damage\s*\()",
                                         QRegularExpression::CaseInsensitiveOption);
    const QString text = scene.scriptOf(area);
    return text.contains(amount) && text.contains(call);
}

/// The name in lower case, with only its letters and digits.
QString plainName(QString name)
{
    static const QRegularExpression others(R"([\W_])");
    return name.remove(others).toLower();
}

/// The functions of the node `owner` that the scene, or the node's `script`, connects to something entering
/// the area.
QStringList connectedHandlers(const Scene &scene, int area, int owner, const QString &script)
{
    static const QRegularExpression inScript(
        R"(^[ \t]+\$([\w/]+)\.(?:(?:body|area)_entered\.connect\(|connect\("(?:body|area)_entered",\s*(?:self,\s*")?)(\w+))",
        QRegularExpression::MultilineOption);
    QStringList handlers;
    for (const QRegularExpressionMatch &match : inScript.globalMatch(script)) {
        if (scene.tree.find(owner, match.captured(1)) == area)
            handlers += match.captured(2);
    }
    for (const Section *connection : scene.connections.values(scene.node(area).path)) {
        if (connection->attribute(u"to").toText() == scene.node(owner).path
            && connection->attribute(u"signal").toText().endsWith(u"_entered"))
            handlers += connection->attribute(u"method").toText();
    }
    return handlers;
}

/// True if the function has the name that Godot suggests for a handler of the area, such as
/// `_on_hurt_box_body_entered`. In the area's own script, that name leaves the area out.
bool isNamedAsHandler(const QString &function, const QString &area, bool isInOwnScript)
{
    static const QRegularExpression suggested(R"(\A_on_(\w*?)_?(?:body|area)_entered\z)",
                                              QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = suggested.match(function);
    const QString subject = plainName(match.captured(1));
    return match.hasMatch() && (subject.isEmpty() ? isInOwnScript : plainName(area).startsWith(subject));
}

/// "hit" if a handler's `code` damages what enters, which it gets as `parameter`, and "hurt" if it damages
/// its own character.
QSet<QString> kindsInHandler(const QString &code, const QString &parameter, bool isInOwnScript)
{
    constexpr auto options = QRegularExpression::MultilineOption | QRegularExpression::CaseInsensitiveOption;
    // The damage must be a statement of its own, since `other.get_damage()` within one only asks for a
    // number.
    static const QRegularExpression damage(
        R"(^[ \t]+(?:(\w+)(?:\.owner|\.get_parent\(\))?\.)?(?:(?:_?(?:take|receive|apply|get)_?(?:damage|hit|hurt))"
        R"(|hurt|damage)\s*\(|\w*(?:health|hp|life|lives)\s*-=))",
        options);
    // A shot or a weapon may lose health of its own when it deals damage.
    static const QRegularExpression damageToOther(R"((?<!self)\.(?:take|receive|apply)_?(?:damage|hit)\s*\()",
                                                  options);
    static const QRegularExpression alias(R"(\bvar\s+(\w+)[\w: \t]*=\s*(\w+)(?![\w.]))");
    QStringList entering{parameter};
    for (const QRegularExpressionMatch &match : alias.globalMatch(code)) {
        if (match.captured(2) == parameter)
            entering += match.captured(1);
    }
    QSet<QString> kinds;
    for (const QRegularExpressionMatch &harm : damage.globalMatch(code)) {
        if (const QString victim = harm.captured(1); entering.contains(victim))
            kinds += "hit";
        else if ((victim == u"self" || (victim.isEmpty() && !isInOwnScript)) && !code.contains(damageToOther))
            kinds += "hurt";
    }
    return kinds;
}

/// The kind of an area by what happens when something enters it: "hit" if the handlers in its script, or in
/// that of a node above it, only damage what enters, and "hurt" if they only damage their own character.
/// Empty otherwise.
QString kindInHandlers(const Scene &scene, int area)
{
    static const QRegularExpression function(R"(^func\s+(\w+)\s*\(\s*(\w+).*\n((?:[ \t#].*\n?|\r?\n){0,40}))",
                                             QRegularExpression::MultilineOption);
    QSet<QString> kinds;
    for (int at = area; at >= 0; at = scene.node(at).parent) {
        const QString script = scene.scriptOf(scene.node(at));
        if (script.isEmpty())
            continue;
        const QStringList connected = connectedHandlers(scene, area, at, script);
        for (const QRegularExpressionMatch &match : function.globalMatch(script)) {
            if (connected.contains(match.captured(1))
                || isNamedAsHandler(match.captured(1), scene.node(area).name, at == area))
                kinds += kindsInHandler(match.captured(3), match.captured(2), at == area);
        }
    }
    return kinds.size() == 1 ? *kinds.begin() : QString();
}

/// The kind that the user chose in Hitlab, stored in the node's metadata. Empty if there is none.
QString kindInMetadata(const Node &node)
{
    const Value *older = node.properties.value("__meta__");
    const Value *kind =
        node.properties.value("metadata/" + kindMetadata, older ? &(*older)[kindMetadata] : nullptr);
    return kind ? kind->toText() : QString();
}

/// The areas that the scene's attack animations turn on.
std::set<int> areasOnInAttacks(const Scene &scene)
{
    std::set<int> areas;
    for (const Clip &clip : scene.clips) {
        for (const ValueTrack &track : clip.tracks) {
            const bool isOfShape = track.property == u"disabled";
            const auto turnsOn = [&](const Value &value) { return value.toBool(false) != isOfShape; };
            if ((isOfShape || track.property.startsWith(u"monitor"))
                && std::ranges::any_of(track.values(), turnsOn) && namesAnAttack(clip.name))
                areas.insert(isOfShape ? scene.node(track.node).parent : track.node);
        }
    }
    return areas;
}

/// The area that attacks turn on, if it is the only one, its name suggests a hurt box, and it is off while
/// the character stands. Such a game calls its weapon a hurt box, because it hurts, and the place where it is
/// hit a hit box.
std::optional<int> weaponCalledHurtBox(const Scene &scene)
{
    const std::set<int> swung = areasOnInAttacks(scene);
    const int area = swung.size() == 1 ? *swung.begin() : -1;
    const auto idle = std::ranges::find_if(scene.clips, [](const Clip &clip) {
        return clip.name.contains(u"idle", Qt::CaseInsensitive) && !namesAnAttack(clip.name);
    });
    if (area < 0 || kindInName(scene.node(area).name) != u"hurt" || idle == scene.clips.end())
        return std::nullopt;
    const Moment standing(scene, *idle, 0);
    // A hurt box often has only `monitoring` or `monitorable` set, so only an animated one counts.
    if (std::ranges::any_of(switchesOf(scene, area), [&](const QString &property) {
            return !standing.value(area, property).toBool(true);
        }))
        return area;
    for (int node = 0; node < scene.nodeCount(); ++node) {
        if (scene.node(node).parent == area && scene.node(node).isShape()
            && !standing.value(node, "disabled").toBool(false))
            return std::nullopt;
    }
    return area;
}

} // namespace

QStringList switchesOf(const Scene &scene, int area)
{
    QStringList switches;
    for (const Clip &clip : scene.clips) {
        for (const ValueTrack &track : clip.tracks) {
            if (track.node == area && track.property.startsWith(u"monitor")
                && !switches.contains(track.property))
                switches += track.property;
        }
    }
    return switches;
}

QString kindOfNode(const Scene &scene, int node)
{
    const int owner = scene.node(node).isShape() ? scene.node(node).parent : node;
    if (const QString given = kindInMetadata(scene.node(node)); !given.isEmpty())
        return given;
    if (scene.node(owner).isBody())
        return "body";
    if (owner != 0 && takesDamage(scene, scene.node(owner)))
        return "hurt";
    if (owner != 0 && dealsDamage(scene, scene.node(owner)))
        return "hit";
    if (const std::optional<int> weapon = weaponCalledHurtBox(scene);
        weapon && (owner == *weapon || scene.node(owner).name.startsWith(u"hit", Qt::CaseInsensitive)))
        return owner == *weapon ? "hit" : "hurt";
    // Guess the hitbox kind from the area's name first, and then from the shape node's name. The root node is
    // named after the whole character, so its name is used only if it contains "box".
    for (const int named : {owner, node}) {
        const QString &name = scene.node(named).name;
        if (const QString kind = kindInName(name);
            !kind.isEmpty() && (named != 0 || name.contains(u"box", Qt::CaseInsensitive))) {
            // Games differ on whether a hit box hits or is hit.
            const QString handled =
                kind == u"hit" || kind == u"hurt" ? kindInHandlers(scene, owner) : QString();
            return handled.isEmpty() ? kind : handled;
        }
    }
    for (int above = scene.node(owner).parent; above > 0; above = scene.node(above).parent) {
        if (const QString kind = kindInName(scene.node(above).name); !kind.isEmpty())
            return kind;
    }
    return owner == 0 ? "body" : "sensor";
}

} // namespace hitlab::godot
