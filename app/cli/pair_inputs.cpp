#include "app/cli/pair_inputs.h"

#include "app/cli/values.h"
#include "core/collision/method_list.h"

namespace hitlab::cli {
namespace {

Result<OptionValues> chosenOptions(const Arguments &arguments)
{
    OptionValues options;
    for (const QString &setting : arguments.values("set")) {
        const QString flag = "--set " + setting;
        if (!setting.contains(u'='))
            return Error{Tr::tr("expected ID.OPTION=V, such as tink.accuracy=2")}.about(flag);
        const QString key = setting.section(u'=', 0, 0);
        const QString text = setting.section(u'=', 1);
        const Result<const OptionSpec *> option = findOption(key);
        if (!option)
            return option.error().about(flag);
        const Result<double> value =
            (*option)->choiceIds.isEmpty() ? parseNumber(text) : valueOfChoice(key, **option, text);

        if (!value)
            return value.error().about(flag);
        if (const Status valid = checkOption(key, *value); !valid)
            return valid.error().about(flag);
        options[key] = *value;
    }
    return options;
}

} // namespace

QList<Flag> poseFlags()
{
    return {{"a", "POSE", Tr::tr("The pose of A")}, {"b", "POSE", Tr::tr("The pose of B")}};
}

Flag optionFlag()
{
    return {"set", "ID.OPTION=V", Tr::tr("Set a method's option; may be repeated"), true};
}

Result<SubjectPair> loadPair(const Arguments &arguments)
{
    const Result<OptionValues> options = chosenOptions(arguments);
    if (!options)
        return options.error();
    Result<Subject> a = loadSubject(arguments.inputs[0], arguments);
    Result<Subject> b = a ? loadSubject(arguments.inputs[1], arguments) : a;
    if (!b)
        return b.error();
    for (const auto &[subject, flag] : {std::pair(&*a, "a"), {&*b, "b"}}) {
        if (!subject->scene)
            subject->pose.scale = subject->asset.art->gameSize.scaleBeside(a->asset.art->gameSize);
        if (const Status posed = applyPoseFlag(*subject, arguments, flag); !posed)
            return posed.error();
    }
    // Merge the collision method options. Values from --set take priority, then those in A's project, then
    // those in B's project.
    OptionValues values = b->scene.value_or(Scene{}).project.options;
    values.insert(a->scene.value_or(Scene{}).project.options);
    values.insert(*options);
    return SubjectPair{*a, *b, values};
}

} // namespace hitlab::cli
