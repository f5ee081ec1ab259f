#include "core/export/formats/formats.h"
#include "core/import/atlas.h"

namespace hitlab::exporters {

namespace {

/// LuaJIT takes 65,536 tables, strings and functions in one function.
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

QString luaHitbox(const EngineHitbox &one, Vec2 pivot)
{
    QString polygons;
    for (const Ring &ring : one.rings()) {
        QStringList numbers;
        for (const Vec2 point : ring)
            numbers << decimal(point.x - pivot.x) << decimal(point.y - pivot.y);
        polygons += "\n            {" + numbers.join(u", ") + "},";
    }
    QStringList circles;
    for (const Circle &circle : one.circles())
        circles += QStringLiteral("{x = %1, y = %2, radius = %3}")
                       .arg(decimal(circle.center.x - pivot.x), decimal(circle.center.y - pivot.y),
                            decimal(circle.radius));
    return QStringLiteral("        {\n"
                          "          name = %1, kind = %2, sensor = %3,\n"
                          "          polygons = {%4},\n"
                          "          circles = {%5},\n"
                          "        },\n")
        .arg(luaString(one.hitbox.name), luaString(one.hitbox.kind), one.isSensor ? "true" : "false",
             polygons.isEmpty() ? polygons : polygons + "\n          ", circles.join(u", "));
}

QString luaFrame(const Frame &frame, const EngineFrame &shapes)
{
    QString hitboxes;
    for (const EngineHitbox &one : shapes.hitboxes)
        hitboxes += luaHitbox(one, frame.pivot());
    return QStringLiteral(
               "{\n"
               "      name = %1, width = %2, height = %3, pivot = {x = %4, y = %5}, duration = %6,\n"
               "      hitboxes = {\n%7      },\n"
               "    }")
        .arg(luaString(frame.name), decimal(frame.art.size().width()), decimal(frame.art.size().height()),
             decimal(frame.pivot().x), decimal(frame.pivot().y), decimal(frame.duration), hitboxes);
}

qsizetype tablesIn(const EngineFrame &shapes)
{
    qsizetype tables = 3;
    for (const EngineHitbox &one : shapes.hitboxes)
        tables += 3 + std::ssize(one.parts);
    return tables;
}

Result<ExportOutput> makeLove(const ExportJob &job)
{
    QStringList refusals;
    const qsizetype animationTables = 2 * job.asset.animations.size();
    if (job.asset.frameCount() + animationTables > mostLuaConstants)
        refusals += Tr::tr("its frames and animations are past LuaJIT's limit of %1")
                        .arg(countText(mostLuaConstants));
    qsizetype tables = animationTables;
    for (int index = 0; index < job.asset.frameCount(); ++index) {
        tables += tablesIn(job.shapes[index]);
        if (tablesIn(job.shapes[index]) > mostLuaConstants)
            refusals += Tr::tr("%1: its pieces are past LuaJIT's limit of %2; fit with fewer vertices")
                            .arg(framePlace(job.asset.frames[index].name), countText(mostLuaConstants));
    }

    QString out =
        "-- Collision shapes, written by Hitlab. Pixels from each frame's pivot, y down.\nreturn {\n";
    out += "  pixelsPerMeter = " + decimal(job.pixelsPerMeter()) + ",\n  frames = {\n";
    for (int index = 0; index < job.asset.frameCount(); ++index) {
        const QString frame = luaFrame(job.asset.frames[index], job.shapes[index]);
        out +=
            "    " + (tables > mostLuaConstants ? "(function() return " + frame + " end)()" : frame) + ",\n";
    }
    out += "  },\n  animations = {\n";
    for (const Animation &animation : job.asset.animations) {
        QStringList order;
        for (const int frame : animation.playOrder())
            order += QString::number(frame + 1);
        out += "    {name = " + luaString(animation.name) + ", frames = {" + order.join(u", ") + "}},\n";
    }
    ExportOutput output = oneFile(job, ".lua", (out + "  },\n}\n").toUtf8());
    output.refusals = refusals;
    return output;
}

} // namespace

Exporter love()
{
    return {.id = "love",
            .name = Tr::tr("LÖVE"),
            .summary = Tr::tr("A Lua table of convex pieces and circles for love.physics"),
            .rules = box2d2Rules,
            .options = {scaleOption(30)},
            .make = makeLove};
}

} // namespace hitlab::exporters
