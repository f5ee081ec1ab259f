#include "core/collision/method_list.h"

#include "core/base/text.h"
#include "core/collision/methods/methods.h"

#include <array>
#include <numeric>

namespace hitlab {

const std::vector<Method> &allMethods()
{
    static const std::vector<Method> list{
        methods::exact(),          methods::blocks(),        methods::hitTestObject(), methods::xna(),
        methods::xnaTransformed(), methods::bitmapHitTest(), methods::colorBounds(),   methods::tink(),
        methods::aone(),           methods::tightBox(),      methods::circle(),        methods::orientedBox(),
        methods::hull(),           methods::hitboxes(),      methods::pygameRect(),    methods::pygameMask(),
        methods::scratch(),        methods::gameMaker(),     methods::phaserArcade(),  methods::godot(),
    };
    return list;
}

std::vector<size_t> methodsByGroup()
{
    std::vector<size_t> indices(allMethods().size());
    std::iota(indices.begin(), indices.end(), 0);
    std::ranges::stable_sort(indices, {}, [](size_t index) { return allMethods()[index].group; });
    return indices;
}

Result<const Method *> findMethod(const QString &id, std::span<const Method> scripted)
{
    QStringList ids;
    for (const std::span<const Method> list : {std::span(allMethods()), scripted}) {
        for (const Method &method : list) {
            if (method.id == id)
                return &method;
            ids.append(method.id);
        }
    }
    return Error{Tr::tr("there is no method '%1'; the methods are %2").arg(id, ids.join(u", "))};
}

Result<const OptionSpec *> findOption(const QString &key)
{
    QStringList keys;
    for (const Method &method : allMethods()) {
        for (const OptionSpec &option : method.options) {
            if (keys.emplace_back(method.keyOf(option)) == key)
                return &option;
        }
    }
    return Error{Tr::tr("there is no option '%1'; the options are %2").arg(key, keys.join(u", "))};
}

Status checkOption(const QString &key, double value)
{
    const Result<const OptionSpec *> found = findOption(key);
    if (!found)
        return found.error();
    const OptionSpec &option = **found;
    if (value >= option.minimum && value <= option.maximum
        && (!option.wholeNumber || value == std::trunc(value)))
        return Success{};
    const QString rule = option.wholeNumber ? Tr::tr("%1 takes a whole number from %2 to %3")
                                            : Tr::tr("%1 takes a number from %2 to %3");
    return Error{rule.arg(key, numberText(option.minimum, 6), numberText(option.maximum))};
}

Result<double> valueOfChoice(const QString &key, const OptionSpec &option, const QString &word)
{
    if (!option.choiceIds.contains(word))
        return Error{Tr::tr("%1 takes one of: %2").arg(key, option.choiceIds.join(u", "))};
    return static_cast<double>(option.choiceIds.indexOf(word));
}

void setOption(OptionValues &values, const Method &method, const OptionSpec &option, double value)
{
    if (value == option.defaultValue)
        values.remove(method.keyOf(option));
    else
        values[method.keyOf(option)] = value;
}

QString groupName(MethodGroup group)
{
    const std::array names{Tr::tr("Reference"), Tr::tr("Game engines"), Tr::tr("Classic XNA and Flash"),
                           Tr::tr("Shapes"), Tr::tr("Your own")};
    return names.at(static_cast<size_t>(group));
}

QString workUnitId(WorkUnit unit)
{
    constexpr std::array ids{"pixels", "words", "blocks", "axes", "pairs"};
    return QLatin1String(ids.at(static_cast<size_t>(unit)));
}

QString workText(qint64 work, WorkUnit unit)
{
    const std::array one{Tr::tr("1 px"), Tr::tr("1 word"), Tr::tr("1 block"), Tr::tr("1 axis"),
                         Tr::tr("1 pair")};
    const std::array many{Tr::tr("%1 px"), Tr::tr("%1 words"), Tr::tr("%1 blocks"), Tr::tr("%1 axes"),
                          Tr::tr("%1 pairs")};
    const auto index = static_cast<size_t>(unit);
    QString amount = countText(work);
    if (work >= 999'500)
        amount = Tr::tr("%1M").arg(numberText(static_cast<double>(work) / 1e6, work < 9'950'000 ? 1 : 0));
    else if (work >= 10'000)
        amount = Tr::tr("%1k").arg(numberText(static_cast<double>(work) / 1e3, 0));
    return work == 1 ? one.at(index) : many.at(index).arg(amount);
}

} // namespace hitlab
