#pragma once

#include "core/base/json.h"

#include <memory>
#include <unordered_set>

namespace hitlab {

/// Reads typed values from a JSON object. A failed read returns a harmless value and records an error. Only
/// the first error is kept. The JsonFields for nested values record their errors in the same place, so a
/// parser need only check error() once after a group of reads.
class JsonFields
{
public:
    /// `value` must outlive this object.
    explicit JsonFields(const Json &value) : m_value(&value) {}

    const Json &json() const { return *m_value; }
    bool has(const char *key) const { return !member(key).isNull(); }

    /// Records which JSON was read, so that a parser can find the keys that it never looked up.
    struct Reads {
        /// The objects in which a key was looked up.
        std::unordered_set<const Json *> objects;
        /// The values of the keys that were found.
        std::unordered_set<const Json *> members;
    };
    /// From now on, records in `reads` which keys are looked up, both here and in any JsonFields later
    /// obtained from this one. `reads` must outlive all those objects.
    void recordReadsIn(Reads &reads) { m_reads = &reads; }
    /// The first error, prefixed with its location in the JSON.
    const std::optional<Error> &error() const { return *m_error; }
    void fail(const QString &cause) const;

    /// Returns the member with this key. Errors in reading that member name the key.
    JsonFields operator[](const char *key) const;
    /// Returns a JsonFields for `value`, which may be nested anywhere inside this value. Its error messages
    /// give `place` as the location.
    JsonFields at(const Json &value, const QString &place) const;
    /// The items of an array, or none for a missing value.
    std::vector<JsonFields> items() const;

    // Each of these getters records an error if the value is missing and no fallback is given. Numbers may be
    // written as strings.
    double number(std::optional<double> fallback = {}) const;
    /// Reads a number and rounds it to the nearest integer. It must be within a billion of 0.
    int integer(std::optional<int> fallback = {}) const;
    int integerIn(int minimum, int maximum, std::optional<int> fallback = {}) const;
    QString text(const std::optional<QString> &fallback = {}) const;
    /// Reads a boolean. A missing value counts as false.
    bool flag() const;

private:
    const Json &member(const char *key) const;
    void failAs(const QString &expected) const;

    const Json *m_value;
    Reads *m_reads = nullptr;
    QString m_place;
    /// The JSON key under which this value was found. It is kept apart from m_place, and appended only when
    /// an error is reported, so that a successful read builds no string.
    const char *m_key = nullptr;
    std::shared_ptr<std::optional<Error>> m_error = std::make_shared<std::optional<Error>>();
};

} // namespace hitlab
