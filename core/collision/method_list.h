#pragma once

#include "core/collision/method.h"

#include <span>

namespace hitlab {

/// Returns every built-in collision method, in the order in which the command line lists them. `exact` is
/// first. Add a new method at the end.
const std::vector<Method> &allMethods();
/// Indices into allMethods(), in the order of the editor's table.
std::vector<size_t> methodsByGroup();
/// Finds a collision method by id, among the built-in methods and `scripted`. The error lists the ids that
/// exist.
Result<const Method *> findMethod(const QString &id, std::span<const Method> scripted = {});
/// Finds an option by its key, "method.option". The error lists the keys that exist.
Result<const OptionSpec *> findOption(const QString &key);
/// Checks that the option `key`, in the form "method.option", exists and accepts this value.
Status checkOption(const QString &key, double value);
/// Converts `word`, the id of one of the option's listed values, to the number that stands for it.
Result<double> valueOfChoice(const QString &key, const OptionSpec &option, const QString &word);
/// Stores the option's value in `values`, or removes it if the value is the default.
void setOption(OptionValues &values, const Method &method, const OptionSpec &option, double value);

QString groupName(MethodGroup group);
/// Returns the unit as it is written in JSON: "pixels", "words", "blocks", "axes" or "pairs".
QString workUnitId(WorkUnit unit);
/// Formats an amount of work, such as "3 axes", "1,204 px" or "1.2M px".
QString workText(qint64 work, WorkUnit unit);

} // namespace hitlab
