#include "core/project/merge_layout.h"

#include "core/model/hitbox.h"

#include <QByteArrayList>
#include <QHash>
#include <map>

namespace hitlab {

namespace {

/// To avoid git conflicts, a list's items are hashed by name into this many slots (gaps), which are separated
/// by blank lines. The counts are primes, so that two names that differ in one letter or digit never get the
/// same slot.
constexpr int usualGapCount = 127;
constexpr int kindGapCount = 31;

int gapOfName(const QString &name, int gapCount)
{
    constexpr int base = 37;
    int gap = 0;
    for (const QChar letter : name)
        gap = (gap * base + letter.unicode()) % gapCount;
    return gap;
}

/// Returns which gap between blank lines the item goes in, and its sort key within that gap.
std::pair<int, QStringList> placeOfItem(const Json &item, int gapCount)
{
    const auto text = [&](const char *key) { return item[key].text().value_or(QString()); };
    if (item["keys"].isNull())
        return {gapOfName(text("name"), gapCount), {text("name")}};
    // Hash automatically named tracks, such as body and body_2, by their kind, so that they go in the same
    // gap between blank lines. They are the pieces of one fitted shape, and are added together.
    const QString stem = isAutomaticName(text("name"), text("kind")) ? text("kind") : text("name");
    return {(gapOfName(text("asset"), gapCount) + gapOfName(stem, gapCount)) % gapCount,
            {text("asset"), text("name"), text("kind")}};
}

QByteArray indentedText(const Json &value, int indent)
{
    return value.toText().chopped(1).replace("\n", '\n' + QByteArray(indent, ' '));
}

QByteArray gappedListText(const Json::Array &items, int gapCount)
{
    std::multimap<std::pair<int, QStringList>, const Json *> placed;
    for (size_t index = 1; index < items.size(); ++index)
        placed.emplace(placeOfItem(items[index], gapCount), &items[index]);
    QByteArray text = "[\n    " + indentedText(items.front(), 4) + "\n\n";
    auto next = placed.begin();
    for (int gap = 0; gap < gapCount; ++gap) {
        for (; next != placed.end() && next->first.first == gap; ++next)
            text += "  , " + indentedText(*next->second, 4) + '\n';
        text += '\n';
    }
    return text + "  ]";
}

} // namespace

QByteArray layOutForMerging(const Json::Object &root)
{
    const QHash<QString, int> gapCounts{{"kinds", kindGapCount},
                                        {"assets", usualGapCount},
                                        {"tracks", usualGapCount},
                                        {"sprites", usualGapCount}};
    QByteArrayList members;
    for (const auto &[key, value] : root) {
        const int gapCount = value.items().empty() ? 0 : gapCounts.value(key);
        members += "  " + indentedText(key, 0) + ": "
                   + (gapCount > 0 ? gappedListText(value.items(), gapCount) : indentedText(value, 2));
    }
    return "{\n" + members.join(",\n") + "\n}\n";
}

} // namespace hitlab
