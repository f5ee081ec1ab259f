#pragma once

#include "core/collision/method.h"

namespace hitlab {

/// Every method, in the order of the table. The first is `exact`.
const std::vector<Method> &allMethods();
/// The error lists the ids that exist.
Result<const Method *> findMethod(const QString &id);
/// Whether "method.option" exists and takes this value.
Status checkOption(const QString &key, double value);

QString groupName(MethodGroup group);
/// "pixels", "words", "blocks", "axes" or "pairs", as in JSON.
QString workUnitId(WorkUnit unit);
/// "3 axes", "1,204 px", "1.2M px".
QString workText(qint64 work, WorkUnit unit);

} // namespace hitlab
