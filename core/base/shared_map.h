#pragma once

#include <QList>
#include <QMap>

#include <algorithm>

namespace hitlab {

/// A map that is cheap to copy and then modify. Its keys are whole numbers or ids, and it is stored in chunks
/// of neighbouring keys. Copies of the map share their chunks. Changing a value duplicates only that value's
/// chunk, whereas a QMap would duplicate all its entries.
template <typename Key, typename Value>
class SharedMap
{
public:
    bool operator==(const SharedMap &) const = default;
    bool isEmpty() const { return m_chunks.isEmpty(); }

    /// Returns the key's value, or a default-constructed value if the key is missing.
    Value value(Key key) const
    {
        const qsizetype place = placeOf(key);
        return hasChunk(place, key) ? m_chunks[place].entries.value(key) : Value();
    }

    /// Sets the key's value. Setting a default-constructed value removes the key.
    void set(Key key, const Value &value)
    {
        if (this->value(key) == value)
            return;
        const qsizetype place = placeOf(key);
        if (!hasChunk(place, key))
            m_chunks.insert(place, Chunk{chunkOf(key), {}});
        QMap<Key, Value> &entries = m_chunks[place].entries;
        if (value == Value())
            entries.remove(key);
        else
            entries.insert(key, value);
        if (entries.isEmpty())
            m_chunks.removeAt(place);
    }

    /// Calls `visit` with each key and value, in the order of the keys.
    template <typename Visit>
    void forEach(Visit visit) const
    {
        for (const Chunk &chunk : m_chunks) {
            for (auto entry = chunk.entries.begin(); entry != chunk.entries.end(); ++entry)
                visit(entry.key(), entry.value());
        }
    }

    /// Saves memory: wherever this map and `other` have equal chunks, makes both maps use a single shared
    /// chunk.
    void shareWith(const SharedMap &other)
    {
        for (Chunk &chunk : m_chunks) {
            const qsizetype place = other.placeOf(chunk.entries.firstKey());
            if (place < other.m_chunks.size() && other.m_chunks[place] == chunk)
                chunk = other.m_chunks[place];
        }
    }

private:
    struct Chunk {
        qint64 number = 0;
        QMap<Key, Value> entries;

        bool operator==(const Chunk &) const = default;
    };

    /// A chunk holds up to 64 keys.
    static qint64 chunkOf(Key key) { return static_cast<qint64>(key) >> 6; }
    qsizetype placeOf(Key key) const
    {
        return std::ranges::lower_bound(m_chunks, chunkOf(key), {}, &Chunk::number) - m_chunks.begin();
    }
    bool hasChunk(qsizetype place, Key key) const
    {
        return place < m_chunks.size() && m_chunks[place].number == chunkOf(key);
    }

    QList<Chunk> m_chunks;
};

} // namespace hitlab
