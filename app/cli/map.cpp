#include "app/cli/output.h"
#include "app/cli/pair_inputs.h"
#include "app/cli/progress_line.h"
#include "core/base/files.h"
#include "core/collision/method_list.h"
#include "core/render/map_picture.h"

namespace hitlab::cli {
namespace {

Report mapReport(const ContactMap &map, const Method &method, Vec2 position)
{
    const auto json = [&](const std::optional<WorstCase> &worst) {
        if (!worst)
            return Json();
        return Json(
            Json::Object{{"position", toJson(position + Vec2::of(worst->move))}, {"pixels", worst->pixels}});
    };
    const auto text = [&](const std::optional<WorstCase> &worst) {
        if (!worst)
            return QString();
        const Vec2 place = position + Vec2::of(worst->move);
        return Tr::tr("the worst is %1 px, with --b x=%2,y=%3")
            .arg(numberText(worst->pixels), numberText(place.x, 6), numberText(place.y, 6));
    };
    return {
        Json::Object{{"method", method.id},
                     {"colliding", map.collidingCount},
                     {"falseHits", map.falseHits},
                     {"falseMisses", map.falseMisses},
                     {"worstFalseHit", json(map.worstFalseHit)},
                     {"worstFalseMiss", json(map.worstFalseMiss)}},
        Tr::tr("%1 against exact, in whole-pixel offsets of B\n\n").arg(method.id)
            + tableText({{Tr::tr("Colliding"), countText(map.collidingCount)},
                         {Tr::tr("False hits"), countText(map.falseHits), text(map.worstFalseHit)},
                         {Tr::tr("False misses"), countText(map.falseMisses), text(map.worstFalseMiss)}})};
}

Result<Report> runMap(const Arguments &arguments)
{
    const Result<SubjectPair> subjects = loadPair(arguments);
    if (!subjects)
        return subjects.error();
    const Pair pair = subjects->posed();
    const Result<const Method *> method = arguments.has("method")
                                              ? findMethod(arguments.value("method"), arguments.methods)
                                              : &defaultMapMethod(pair);
    if (!method)
        return method.error().about("--method");
    if (const Status safe = checkNotAnInput(arguments, "picture", subjects->protectedFiles()); !safe)
        return safe.error();

    const Result<ContactMap> map = mapContacts(
        **method, pair, subjects->options, ProgressLine(arguments.terminal, Tr::tr("Mapping")).progress());
    if (!map)
        return map.error().about((*method)->id);
    if (arguments.has("picture")) {
        const QString title = Tr::tr("%1 moving round %2: %3 against exact pixels")
                                  .arg(pair.b().name(), pair.a().name(), (*method)->name);
        if (const Status written = writeForFlag(arguments, "picture", encodePng(mapPicture(*map, title)));
            !written)
            return written.error();
    }
    return mapReport(*map, **method, pair.b().pose().position);
}

} // namespace

Command mapCommand()
{
    return {"map",
            "A B",
            2,
            2,
            Tr::tr("Find every offset of B at which a method is wrong"),
            poseFlags()
                + QList<Flag>{{"method", "ID",
                               Tr::tr("Default: hitboxes if both frames have some, else hit-test-object")},
                              optionFlag(),
                              {"picture", "F.png", Tr::tr("Draw the map")}},
            runMap};
}

} // namespace hitlab::cli
