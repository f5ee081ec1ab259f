#pragma once

#include "core/base/json_fields.h"
#include "core/base/text.h"

namespace hitlab {

/// Reads the item's "name" and adds it to `taken`. It fails when another item of the same list has that name.
inline QString uniqueNameFrom(const JsonFields &item, QSet<QString> &taken)
{
    QString name = item["name"].text();
    if (taken.contains(name))
        item.fail(Tr::tr("the name '%1' is used twice").arg(name));
    taken.insert(name);
    return name;
}

/// Returns a list's items sorted by their "order" member, and then by name. An item without "order" keeps its
/// position. Nulls are left out.
inline std::vector<JsonFields> orderedItems(const JsonFields &list)
{
    std::vector<JsonFields> items = list.items();
    std::erase_if(items, [](const JsonFields &item) { return item.json().isNull(); });
    std::vector<std::tuple<double, QString, size_t>> ranks;
    ranks.reserve(items.size());
    for (const JsonFields &item : items)
        ranks.emplace_back(item["order"].number(static_cast<double>(ranks.size())),
                           item["name"].json().text().value_or(QString()), ranks.size());
    std::ranges::sort(ranks);
    std::vector<JsonFields> ordered;
    ordered.reserve(items.size());
    for (const auto &[order, name, place] : ranks)
        ordered.push_back(items[place]);
    return ordered;
}

} // namespace hitlab
