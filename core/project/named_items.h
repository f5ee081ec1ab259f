#pragma once

#include "core/base/json_fields.h"
#include "core/base/text.h"

namespace hitlab {

/// The item's "name", which joins `taken`. It fails when another item of the same list has that name.
inline QString uniqueNameFrom(const JsonFields &item, QSet<QString> &taken)
{
    QString name = item["name"].text();
    if (taken.contains(name))
        item.fail(Tr::tr("the name '%1' is used twice").arg(name));
    taken.insert(name);
    return name;
}

} // namespace hitlab
