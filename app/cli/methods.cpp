#include "app/cli/command.h"
#include "app/cli/output.h"
#include "core/collision/method_list.h"

namespace hitlab::cli {
namespace {

Result<Report> runMethods(const Arguments &arguments)
{
    Json::Array methods;
    QList<QStringList> methodRows{{Tr::tr("Method"), Tr::tr("Name"), Tr::tr("Summary")}};
    QList<QStringList> optionRows{{Tr::tr("Option"), Tr::tr("Default"), Tr::tr("Summary")}};
    std::vector<Method> all = allMethods();
    all.insert(all.end(), arguments.methods.begin(), arguments.methods.end());
    for (const Method &method : all) {
        Json::Array options;
        for (const OptionSpec &option : method.options) {
            options.emplace_back(Json::Object{{"id", option.id},
                                              {"name", option.label},
                                              {"summary", option.summary},
                                              {"default", option.toJson(option.defaultValue)},
                                              {"choices", option.choiceIds},
                                              {"minimum", option.minimum},
                                              {"maximum", option.maximum},
                                              {"wholeNumber", option.wholeNumber}});
            optionRows.append({method.keyOf(option),
                               option.choiceIds.value(static_cast<int>(option.defaultValue),
                                                      numberText(option.defaultValue)),
                               option.choiceIds.isEmpty() ? option.summary
                                                          : QStringLiteral("%1 (%2)").arg(
                                                              option.summary, option.choiceIds.join(u", "))});
        }
        methods.emplace_back(Json::Object{{"id", method.id},
                                          {"name", method.name},
                                          {"summary", method.summary},
                                          {"options", std::move(options)}});
        methodRows.append({method.id, method.name, method.summary});
    }
    return Report{Json::Object{{"methods", std::move(methods)}},
                  tableText(methodRows) + u'\n' + tableText(optionRows)};
}

} // namespace

Command methodsCommand()
{
    return {"methods", {}, 0, 0, Tr::tr("List the collision methods and their options"), {}, runMethods};
}

} // namespace hitlab::cli
