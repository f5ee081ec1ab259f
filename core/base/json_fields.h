#pragma once

#include "core/base/json.h"

#include <memory>
#include <unordered_set>

namespace hitlab {

/// Reads typed values from a JSON object. A failed read returns a harmless value and records an error. Only
/// the first error is kept, and child fields share it, so a parser need only check once after a group of
/// reads.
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
    /// Records all later reads in `reads`, including those of children made from now on. `reads` must outlive
    /// them.
    void recordReadsIn(Reads &reads) { m_reads = &reads; }
    /// The first error, prefixed with its location in the JSON.
    const std::optional<Error> &error() const { return *m_error; }
    void fail(const QString &cause) const;

    /// Returns the member with this key. Errors in reading that member name the key.
    JsonFields operator[](const char *key) const;
    /// Wraps `value`, which may be nested anywhere inside this value. Errors in reading it name `place`.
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
    /// The member's key. It is stored apart from the location text, so that reading a member builds no
    /// string.
    const char *m_key = nullptr;
    std::shared_ptr<std::optional<Error>> m_error = std::make_shared<std::optional<Error>>();
};

} // namespace hitlab
