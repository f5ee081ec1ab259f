#include "core/project/check_json.h"

#include "core/analysis/frame_data.h"
#include "core/base/limits.h"
#include "core/base/overloaded.h"
#include "core/base/text.h"
#include "core/collision/method_list.h"
#include "core/project/pose_json.h"
#include "core/project/work_json.h"

#include <array>

namespace hitlab {

namespace {

QString sideName(int sprite)
{
    return sprite == 0 ? "a" : "b";
}

Json checkedSpriteToJson(const CheckedSprite &checked, const FrameWriter &writeFrame)
{
    Json::Object object{{"sprite", checked.sprite}, {"asset", checked.asset}};
    writeFrame(object, checked);
    appendStepId(object, checked.step);
    appendPose(object, checked.pose);
    if (const std::optional<FrameDigest> &digest = checked.digest)
        object.push_back({"pinned", Json::Object{{"width", digest->size.width()},
                                                 {"height", digest->size.height()},
                                                 {"solid", digest->solid},
                                                 {"pixels", digest->pixels},
                                                 {"hitboxes", digest->hitboxes}}});
    return object;
}

CheckedSprite checkedSpriteFromJson(const JsonFields &fields, const FrameFinder &findFrame)
{
    const QString asset = fields["asset"].text();
    CheckedSprite checked{fields["sprite"].text(asset), asset, fields["frame"].text(""),
                          poseFromJson(fields)};
    if (const Status valid = checkPose(checked.pose, {1, 1}); !valid)
        fields.fail(valid.error().message);
    if (const JsonFields digest = fields["pinned"]; fields.has("pinned"))
        checked.digest = {{digest["width"].integer(), digest["height"].integer()},
                          digest["solid"].integer(),
                          digest["pixels"].text(),
                          digest["hitboxes"].text()};
    checked.frameId = findFrame(fields);
    checked.step = stepIdIn(fields);
    return checked;
}

Json claimToJson(const Claim &claim)
{
    const auto verdict = [](const VerdictClaim &own) {
        Json::Object object{{"method", own.method}, {"verdict", QString(own.hits ? "hit" : "miss")}};
        if (!own.hitbox.isEmpty())
            object.insert(object.end(), {{"hitbox", own.hitbox}, {"of", sideName(own.sprite)}});
        return object;
    };
    const auto coverage = [](const CoverageClaim &own) {
        return Json::Object{{"uncovered", own.percent}, {"kind", own.kind}, {"of", sideName(own.sprite)}};
    };
    const auto fairness = [](const FairnessClaim &own) {
        return Json::Object{{"method", own.method},
                            {own.isAboutFalseHits ? "worstFalseHit" : "worstFalseMiss", own.pixels}};
    };
    const auto move = [](const MoveClaim &own) {
        Json::Object object{{"move", own.animation}, {"fps", own.ticksPerSecond}};
        for (const QString &id : moveFigureIds()) {
            if (own.figures.contains(id))
                object.push_back({id, own.figures[id]});
        }
        return object;
    };
    return std::visit(Overloaded{verdict, coverage, fairness, move}, claim);
}

MoveClaim moveClaimFromJson(const JsonFields &fields)
{
    MoveClaim claim{fields["move"].text(), ticksPerSecondIn(fields)};
    for (const QString &id : moveFigureIds()) {
        if (const QByteArray key = id.toLatin1(); fields.has(key.constData()))
            claim.figures[id] = fields[key.constData()].integer();
    }
    if (claim.figures.isEmpty())
        fields.fail(Tr::tr("it has none of %1").arg(moveFigureIds().join(u", ")));
    return claim;
}

Claim claimFromJson(const JsonFields &fields, bool hasB)
{
    const QString side = fields["of"].text("a");
    if (side != u"a" && (side != u"b" || !hasB))
        fields["of"].fail(Tr::tr("it is not one of the check's sprites, a or b"));
    const int sprite = side == u"b" ? 1 : 0;
    if (std::ranges::count_if(std::array{"verdict", "uncovered", "worstFalseHit", "worstFalseMiss", "move"},
                              [&](const char *key) { return fields.has(key); })
        > 1)
        fields.fail(Tr::tr("it makes several claims; give each an object of its own"));
    if (fields.has("hitbox") && (!fields.has("verdict") || fields["method"].text("") != u"hitboxes"))
        fields["hitbox"].fail(Tr::tr("it goes only with a verdict of the method hitboxes"));
    if (fields.has("uncovered"))
        return CoverageClaim{sprite, fields["kind"].text(KindTable().solidKind()),
                             fields["uncovered"].number()};

    if (!hasB)
        fields.fail(Tr::tr("it needs two sprites, and the check has no 'b'"));
    if (fields.has("move"))
        return moveClaimFromJson(fields);
    const QString method = fields["method"].text();
    if (const Result<const Method *> known = findMethod(method); !known)
        fields.fail(known.error().message);
    for (const char *key : {"worstFalseHit", "worstFalseMiss"}) {
        if (fields.has(key))
            return FairnessClaim{method, fields.has("worstFalseHit"), fields[key].number()};
    }
    const QString verdict = fields["verdict"].text();
    if (verdict != u"hit" && verdict != u"miss")
        fields["verdict"].fail(Tr::tr("it is not hit or miss"));
    return VerdictClaim{method, verdict == u"hit", fields["hitbox"].text(""), sprite};
}

} // namespace

Json checkToJson(const Check &check, const FrameWriter &writeFrame)
{
    Json::Object object{{"name", check.name}};
    for (int i = 0; i < check.sprites.size(); ++i)
        object.push_back({sideName(i), checkedSpriteToJson(check.sprites[i], writeFrame)});
    Json::Array claims;
    std::ranges::transform(check.claims, std::back_inserter(claims), claimToJson);
    object.push_back({"expect", std::move(claims)});
    if (!check.options.isEmpty())
        object.push_back({"options", optionsToJson(check.options)});
    return object;
}

Check checkFromJson(const JsonFields &fields, const FrameFinder &findFrame)
{
    Check check{
        fields["name"].text(), {checkedSpriteFromJson(fields["a"], findFrame)}, {}, optionsFromJson(fields)};
    if (fields.has("b"))
        check.sprites.append(checkedSpriteFromJson(fields["b"], findFrame));
    for (const JsonFields &claim : fields["expect"].items())
        check.claims.append(claimFromJson(claim, fields.has("b")));
    if (check.claims.isEmpty())
        fields.fail(Tr::tr("it expects nothing"));
    return check;
}

} // namespace hitlab
