#include "core/project/unknown_keys.h"

#include "core/base/text.h"

namespace hitlab {

namespace {

QString quotedStep(const QString &name)
{
    return u'\'' + name + u'\'';
}

QString stepOfItem(const Json &item, size_t index)
{
    std::optional<QString> name = item["name"].isNull() ? item["frame"].text() : item["name"].text();
    // The tracks of all assets share one list, so a track's name is prefixed with its asset's.
    if (name && !item["asset"].isNull() && !item["kind"].isNull())
        name = item["asset"].text().value_or(QString()) + u'/' + *name;
    return name ? quotedStep(*name) : QString::number(index);
}

void collectUnknownKeys(const Json &value, const JsonFields::Reads &reads, QStringList &place,
                        QList<UnknownKey> &keys)
{
    const auto descend = [&](const Json &child, const QString &step) {
        place.append(step);
        collectUnknownKeys(child, reads, place, keys);
        place.removeLast();
    };
    for (size_t i = 0; i < value.items().size(); ++i) {
        if (value.items()[i].isObject())
            descend(value.items()[i], stepOfItem(value.items()[i], i));
    }
    // If the reader never looked up a key in this object, the object's keys are names that the user chose,
    // such as property names. Do not report them as unknown keys.
    if (!reads.objects.contains(&value))
        return;
    for (const Json::Member &member : value.members()) {
        if (reads.members.contains(&member.value))
            descend(member.value, member.key);
        else
            keys.append({place, member.key, member.value.toText()});
    }
}

Json valueOfUnknown(const UnknownKey &key)
{
    const Result<Json> value = Json::parse(key.json);
    return value ? *value : Json(QString::fromUtf8(key.json));
}

/// Inserts unrecognised keys back into the JSON `value`, recursively, and returns the result. `value` is what
/// the first `depth` steps of each key's path lead to. Keys that cannot be inserted are appended to
/// `homeless`.
Json placeUnknownKeys(const Json &value, const QList<UnknownKey> &keys, qsizetype depth,
                      QList<UnknownKey> &homeless)
{
    QList<UnknownKey> here;
    QMap<QString, QList<UnknownKey>> deeper;
    for (const UnknownKey &key : keys)
        (key.place.size() == depth ? here : deeper[key.place[depth]]).append(key);
    const auto filled = [&](const Json &child, const QString &step) {
        return deeper.contains(step) ? placeUnknownKeys(child, deeper.take(step), depth + 1, homeless)
                                     : child;
    };

    Json::Array items;
    for (const Json &item : value.items())
        items.push_back(filled(item, stepOfItem(item, items.size())));
    Json::Object members;
    QSet<QString> taken;
    for (const Json::Member &member : value.members()) {
        members.push_back({member.key, filled(member.value, member.key)});
        taken.insert(member.key);
    }
    for (const UnknownKey &key : std::as_const(here)) {
        if (value.isObject() && !taken.contains(key.key))
            members.push_back({key.key, valueOfUnknown(key)});
        else
            homeless.append(key);
        taken.insert(key.key);
    }
    for (const QList<UnknownKey> &lost : std::as_const(deeper))
        homeless += lost;
    if (value.isObject())
        return members;
    return value.isArray() ? Json(std::move(items)) : value;
}

} // namespace

QList<UnknownKey> findUnknownKeys(const Json &root, const JsonFields::Reads &reads)
{
    QStringList place;
    QList<UnknownKey> keys;
    collectUnknownKeys(root, reads, place, keys);
    return keys;
}

Json withUnknownKeys(Json root, const QList<UnknownKey> &keys)
{
    if (keys.isEmpty())
        return root;
    QList<UnknownKey> homeless;
    Json::Object members = placeUnknownKeys(root, keys, 0, homeless).members();
    UniqueNames names;
    for (const Json::Member &member : members)
        names.claim(member.key);
    for (const UnknownKey &key : std::as_const(homeless))
        members.push_back(
            {names.claim((key.place + QStringList{key.key}).join(u" > ")), valueOfUnknown(key)});
    return members;
}

QSet<QString> framesWithUnknownKeys(const Project &project, const QString &assetName)
{
    const QStringList frames{"assets", quotedStep(assetName), "frames"};
    QSet<QString> names;
    for (const UnknownKey &key : project.unknownKeys) {
        if (key.place.size() > frames.size() && key.place.first(frames.size()) == frames)
            names.insert(key.place[frames.size()].section(u'\'', 1, -2));
    }
    return names;
}

QStringList unknownKeyWarnings(const QList<UnknownKey> &keys)
{
    QHash<QString, qsizetype> counts;
    for (const UnknownKey &key : keys)
        ++counts[key.key];

    constexpr qsizetype mostWarnings = 20;
    QStringList warnings;
    for (const UnknownKey &key : keys) {
        const qsizetype count = counts.take(key.key);
        if (count == 0)
            continue;
        if (warnings.size() == mostWarnings)
            return warnings << Tr::tr("%1 more keys are not known").arg(countText(counts.size() + 1));
        const QString place = key.place.isEmpty() ? Tr::tr("the top level") : key.place.join(u" > ");
        warnings += count == 1
                        ? Tr::tr("the key '%1' is not known at %2; it has no effect, and a save keeps it")
                              .arg(key.key, place)
                        : Tr::tr("the key '%1' is not known at %2 and in %3 more places; it has no effect, "
                                 "and a save keeps it")
                              .arg(key.key, place, countText(count - 1));
    }
    return warnings;
}

} // namespace hitlab
