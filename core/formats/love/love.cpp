#include "core/formats/exporters.h"

#include <QLocale>

namespace hitlab::exporters {

namespace {

/// LuaJIT allows at most 65,536 constant tables, strings and functions in one function.
constexpr qsizetype mostLuaConstants = 60'000;

QString luaString(const QString &text)
{
    QString out;
    for (const QChar character : text) {
        if (character == u'"' || character == u'\\')
            out += u'\\';
        out += character.unicode() < 0x20 || character.unicode() == 0x7F
                   ? u'\\' + QString::number(character.unicode()).rightJustified(3, u'0')
                   : QString(character);
    }
    return u'"' + out + u'"';
}

QString luaValue(const Json &value)
{
    if (value.boolean())
        return *value.boolean() ? "true" : "false";
    if (value.number())
        return QString::number(*value.number(), 'g', QLocale::FloatingPointShortest);
    if (value.text())
        return luaString(*value.text());
    QStringList fields;
    std::ranges::transform(value.items(), std::back_inserter(fields), luaValue);
    for (const auto &[key, member] : value.members())
        fields += u'[' + luaString(key) + "] = " + luaValue(member);
    return u'{' + fields.join(u", ") + u'}';
}

/// Formats the members as Lua table fields, each followed by a comma. The keys must be plain words.
QString luaFields(const Json::Object &members)
{
    QStringList fields;
    for (const auto &[key, value] : members)
        fields += key + " = " + luaValue(value) + u',';
    return fields.join(u' ');
}

/// Formats each ring as one line of Lua coordinates: x, y, x, y, ...
QString luaRings(const std::vector<Ring> &rings, Vec2 pivot, const QString &indent)
{
    QString lines;
    for (const Ring &ring : rings) {
        QStringList numbers;
        for (const Vec2 point : ring)
            numbers << decimal(point.x - pivot.x) << decimal(point.y - pivot.y);
        lines += u'\n' + indent + "  {" + numbers.join(u", ") + "},";
    }
    return u'{' + lines + (lines.isEmpty() ? QString() : QString(u'\n' + indent)) + u'}';
}

/// Formats a hitbox as Lua. `chainsBefore` is the number of chains in the frame's earlier hitboxes, or empty
/// if the export has no chains.
QString luaHitbox(const EngineHitbox &one, Vec2 pivot, std::optional<int> chainsBefore)
{
    QStringList circles;
    for (const Circle &circle : one.circles())
        circles += QStringLiteral("{x = %1, y = %2, radius = %3}")
                       .arg(decimal(circle.center.x - pivot.x), decimal(circle.center.y - pivot.y),
                            decimal(circle.radius));
    Json::Object facts = fixtureFacts(one);
    if (chainsBefore) {
        Json::Array indices;
        while (indices.size() < one.chains.size())
            indices.emplace_back(*chainsBefore + static_cast<int>(indices.size()) + 1);
        facts.push_back({"chains", std::move(indices)});
    }
    if (one.isOpen)
        facts.push_back({"open", true});
    appendProperties(facts, one.hitbox.properties);
    return QStringLiteral("        {\n"
                          "          name = %1, kind = %2, sensor = %3,\n"
                          "          %4\n"
                          "          polygons = %5,\n"
                          "          circles = {%6},\n"
                          "        },\n")
        .arg(luaString(one.hitbox.name), luaString(one.hitbox.kind), one.isSensor ? "true" : "false",
             luaFields(facts), luaRings(one.rings(), pivot, "          "), circles.join(u", "));
}

QString luaFrame(const Frame &frame, const EngineFrame &shapes, const ExportJob &job)
{
    const bool hasChains = job.options.value(chainsOption().key) != 0;
    QString hitboxes;
    std::vector<Ring> chains;
    for (const EngineHitbox &one : shapes.hitboxes) {
        hitboxes += luaHitbox(one, frame.pivot(),
                              hasChains ? std::optional(static_cast<int>(chains.size())) : std::nullopt);
        chains.insert(chains.end(), one.chains.begin(), one.chains.end());
    }
    Json::Object facts;
    appendBodyType(facts, frame, job.kinds);
    appendFrameData(facts, frame, [&](Vec2 point) {
        return Vec2{rounded(point.x - frame.pivot().x), rounded(point.y - frame.pivot().y)};
    });
    QString others = facts.empty() ? QString() : QString("      " + luaFields(facts) + u'\n');
    if (hasChains)
        others += "      chains = " + luaRings(chains, frame.pivot(), "      ") + ",\n";
    return QStringLiteral(
               "{\n"
               "      name = %1, width = %2, height = %3, pivot = {x = %4, y = %5}, duration = %6,\n"
               "%7      hitboxes = {\n%8      },\n"
               "    }")
        .arg(luaString(frame.name), decimal(frame.art.size().width()), decimal(frame.art.size().height()),
             decimal(frame.pivot().x), decimal(frame.pivot().y), decimal(frame.duration), others, hitboxes);
}

qsizetype tablesIn(const Frame &frame, const EngineFrame &shapes)
{
    qsizetype tables = 6 + 2 * frame.points.size() + frame.properties.size();
    for (const EngineHitbox &one : shapes.hitboxes)
        tables += 5 + std::ssize(one.parts) + std::ssize(one.chains) + one.hitbox.properties.size();
    return tables;
}

Result<ExportOutput> makeLove(const ExportJob &job)
{
    QStringList refusals;
    if (job.pixelsPerMeter() < 1)
        refusals += Tr::tr("LÖVE takes no scale below 1 pixel per metre");
    const qsizetype animationTables = 3 * job.asset.animations.size();
    if (job.asset.frameCount() + animationTables > mostLuaConstants)
        refusals += Tr::tr("its frames and animations are past LuaJIT's limit of %1")
                        .arg(countText(mostLuaConstants));
    qsizetype tables = animationTables;
    for (int index = 0; index < job.asset.frameCount(); ++index) {
        tables += tablesIn(job.asset.frames[index], job.shapes[index]);
        if (tablesIn(job.asset.frames[index], job.shapes[index]) > mostLuaConstants)
            refusals += Tr::tr("%1: its pieces are past LuaJIT's limit of %2; fit with fewer vertices")
                            .arg(framePlace(job.asset.frames[index].name), countText(mostLuaConstants));
    }

    QString out =
        "-- Collision shapes, written by Hitlab. Pixels from each frame's pivot, y down.\nreturn {\n";
    out += "  pixelsPerMeter = " + decimal(job.pixelsPerMeter()) + ",\n  frames = {\n";
    for (int index = 0; index < job.asset.frameCount(); ++index) {
        const QString frame = luaFrame(job.asset.frames[index], job.shapes[index], job);
        out +=
            "    " + (tables > mostLuaConstants ? "(function() return " + frame + " end)()" : frame) + ",\n";
    }
    out += "  },\n  animations = {\n";
    for (const Animation &animation : job.asset.animations) {
        QStringList order;
        for (const AnimationStep &step : animation.playedSteps())
            order += QString::number(step.frame + 1);
        QStringList durations;
        for (const AnimationStep &step : animation.playedSteps())
            durations += decimal(step.shownFor(job.asset.frames));
        out += QStringLiteral("    {name = %1, frames = {%2}, loop = %3, durations = {%4}},\n")
                   .arg(luaString(animation.name), order.join(u", "), animation.loops ? "true" : "false",
                        durations.join(u", "));
    }
    ExportOutput output = oneFile(job, ".lua", (out + "  },\n}\n").toUtf8());
    output.refusals = refusals + wideFilterWarnings(job);
    return output;
}

} // namespace

Exporter love()
{
    return {.id = "love",
            .name = Tr::tr("LÖVE"),
            .summary = Tr::tr("A Lua table of convex pieces and circles for love.physics"),
            .rules = box2d2Rules,
            .options = {scaleOption(30), chainsOption()},
            .make = makeLove,
            .physics = PhysicsEngine::Box2D};
}

} // namespace hitlab::exporters
