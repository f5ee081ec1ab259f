#include "core/project/pose_json.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/collision/method_list.h"

namespace hitlab {

void appendPose(Json::Object &object, const Pose &pose)
{
    object.push_back({"position", pointToJson(pose.position)});
    if (pose.angle != 0)
        object.push_back({"angle", pose.angle});
    if (pose.isScaled())
        object.push_back({"scale", pointToJson(pose.scale)});
    if (pose.isFlipped())
        object.push_back({"flip", QString(pose.flipH ? "h" : "") + (pose.flipV ? "v" : "")});
    if (pose.pivot)
        object.push_back({"pivot", pointToJson(*pose.pivot)});
}

QString flipIn(const JsonFields &owner)
{
    QString flip = owner["flip"].text("");
    if (!QStringList{"", "h", "v", "hv"}.contains(flip))
        owner["flip"].fail(Tr::tr("it is not h, v or hv"));
    return flip;
}

Pose poseFromJson(const JsonFields &fields)
{
    const QString flip = flipIn(fields);
    const auto pointOr = [&](const char *key) {
        return fields.has(key) ? std::optional(pointFromJson(fields[key])) : std::nullopt;
    };
    return {pointOr("position").value_or(Vec2{}),
            fields["angle"].number(0),
            pointOr("scale").value_or(Vec2{1, 1}),
            flip.contains(u'h'),
            flip.contains(u'v'),
            pointOr("pivot")};
}

double ticksPerSecondIn(const JsonFields &owner)
{
    const double rate = owner["fps"].number(usualTicksPerSecond);
    if (rate < limits::minTicksPerSecond || rate > limits::maxTicksPerSecond)
        owner["fps"].fail(
            Tr::tr("it is not from %1 to %2").arg(limits::minTicksPerSecond).arg(limits::maxTicksPerSecond));
    return rate;
}

Json optionsToJson(const OptionValues &options)
{
    Json::Object object;
    for (const auto &[key, value] : options.asKeyValueRange()) {
        const Result<const OptionSpec *> option = findOption(key);
        object.push_back({key, option ? (*option)->toJson(value) : Json(value)});
    }
    return object;
}

OptionValues optionsFromJson(const JsonFields &fields)
{
    OptionValues options;
    for (const Method &method : allMethods()) {
        for (const OptionSpec &option : method.options) {
            const QByteArray key = method.keyOf(option).toUtf8();
            const JsonFields field = fields["options"][key.constData()];
            if (field.json().isNull())
                continue;
            const Result<double> value = option.choiceIds.isEmpty()
                                             ? Result<double>(field.number())
                                             : valueOfChoice(key, option, field.text());
            if (const Status valid = value ? checkOption(key, *value) : value.error(); valid)
                options[key] = *value;
            else
                field.fail(valid.error().message);
        }
    }
    return options;
}

} // namespace hitlab
