#pragma once

#include "core/collision/method.h"

#include <span>

namespace hitlab {

/// Every method, in the order of the table. The first is `exact`.
const std::vector<Method> &allMethods();
/// Among the built-in methods and those of scripts. The error lists the ids that exist.
Result<const Method *> findMethod(const QString &id, std::span<const Method> scripted = {});
/// Whether "method.option" exists and takes this value.
Status checkOption(const QString &key, double value);

QString groupName(MethodGroup group);
/// "pixels", "words", "blocks", "axes" or "pairs", as in JSON.
QString workUnitId(WorkUnit unit);
/// "3 axes", "1,204 px", "1.2M px".
QString workText(qint64 work, WorkUnit unit);

} // namespace hitlab
