#include "app/cli/output.h"
#include "app/cli/pair_inputs.h"
#include "core/base/files.h"
#include "core/base/overloaded.h"
#include "core/collision/evaluate.h"
#include "core/collision/method_list.h"
#include "core/export/mask_png.h"
#include "core/render/pictures.h"

namespace hitlab::cli {
namespace {

Result<std::vector<const Method *>> chosenMethods(const Arguments &arguments)
{
    std::vector<const Method *> chosen;
    for (const QString &id : arguments.values("method")) {
        const Result<const Method *> method = findMethod(id, arguments.methods);
        if (!method)
            return method.error().about("--method");
        if (std::ranges::find(chosen, *method) == chosen.end())
            chosen.push_back(*method);
    }
    if (chosen.empty()) {
        for (const Method &method : allMethods())
            chosen.push_back(&method);
        for (const Method &method : arguments.methods)
            chosen.push_back(&method);
    }
    return chosen;
}

Status writePictures(const Arguments &arguments, const Pair &pair, const QStringList &inputs)
{
    for (const char *flag : {"picture", "mask"}) {
        if (const Status safe = checkNotAnInput(arguments, flag, inputs); !safe)
            return safe.error();
    }
    if (arguments.has("picture")) {
        if (const Status written = writeForFlag(arguments, "picture", encodePng(pairPicture(pair))); !written)
            return written.error();
    }
    if (!arguments.has("mask"))
        return Success{};
    if (pair.overlap().isEmpty())
        arguments.warn(Tr::tr("%1: the boxes do not overlap, so the mask is one transparent pixel")
                           .arg(arguments.value("mask")));
    return writeForFlag(arguments, "mask", encodeMaskPng(pair.contact().pixels));
}

Json resultJson(const MethodResult &result)
{
    const Outcome &outcome = result.outcome;
    Json::Object object{{"id", result.method->id},
                        {"verdict", verdictId(outcome.verdict)},
                        {"agrees", result.agreement == Agreement::NoAnswer
                                       ? Json()
                                       : Json(result.agreement == Agreement::Agrees)},
                        {"reason", outcome.reason},
                        {"work", outcome.work},
                        {"workUnit", workUnitId(result.method->workUnit)},
                        {"microseconds", result.microseconds}};
    for (const Measure &measure : outcome.measures) {
        const auto convert = Overloaded{[](double number) { return Json(number); },
                                        [](const QString &text) { return Json(text); },
                                        [](const auto &value) { return toJson(value); }};
        object.push_back({measure.key, std::visit(convert, measure.value)});
    }
    return object;
}

Result<Report> checkReport(const Pair &pair, const std::vector<const Method *> &methods,
                           const OptionValues &options, const Arguments &arguments)
{
    Json::Array results;
    QList<QStringList> rows{
        {Tr::tr("Method"), Tr::tr("Verdict"), Tr::tr("Work"), Tr::tr("Time"), Tr::tr("Why")}};
    for (const Method *method : methods) {
        const MethodResult result = evaluate(*method, pair, options);
        for (const QString &line : result.outcome.log)
            arguments.note(line);
        if (method->group == MethodGroup::Own && result.outcome.verdict == Verdict::NotApplicable)
            return Error{result.outcome.reason};
        results.push_back(resultJson(result));
        rows.append(
            {method->id, result.isWrong() ? verdictText(result).toUpper() : verdictText(result),
             method->group == MethodGroup::Own ? QString() : workText(result.outcome.work, method->workUnit),
             durationText(result.microseconds), result.outcome.reason});
    }

    const Contact &contact = pair.contact();
    const QString headline =
        Tr::tr("%1   %2   overlap %3   contact %4\n\n")
            .arg(contact.isHit() ? Tr::tr("HIT") : Tr::tr("MISS"), pixelsText(contact.count),
                 rectText(contact.overlap), rectText(contact.bounds));
    return Report{Json::Object{{"hit", contact.isHit()},
                               {"pixels", contact.count},
                               {"overlap", toJson(contact.overlap)},
                               {"contact", toJson(contact.bounds)},
                               {"methods", std::move(results)}},
                  headline + tableText(rows)};
}

Result<Report> runCheck(const Arguments &arguments)
{
    const Result<std::vector<const Method *>> methods = chosenMethods(arguments);
    if (!methods)
        return methods.error();
    const Result<SubjectPair> subjects = loadPair(arguments);
    if (!subjects)
        return subjects.error();
    const Pair pair = subjects->posed();
    if (const Status written = writePictures(arguments, pair, subjects->protectedFiles()); !written)
        return written.error();
    return checkReport(pair, *methods, subjects->options, arguments);
}

} // namespace

Command checkCommand()
{
    return {"check",
            "A B",
            2,
            2,
            Tr::tr("Test two posed sprites with every collision method"),
            poseFlags()
                + QList<Flag>{{"method", "ID", Tr::tr("Run only this method; may be repeated"), true},
                              optionFlag(),
                              {"picture", "F.png",
                               Tr::tr("Draw both sprites, their boxes and the colliding pixels")},
                              {"mask", "F.png",
                               Tr::tr("Write the colliding pixels over the overlap rectangle, as mask-png")}},
            runCheck};
}

} // namespace hitlab::cli
