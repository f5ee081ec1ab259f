#pragma once

#include <QString>

#include <utility>
#include <variant>

namespace hitlab {

/// Describes bad input in a sentence for the user. Bugs in Hitlab are caught by asserts instead.
struct Error {
    QString message;
    /// True if the input is valid but not something that Hitlab opens. A folder search skips such a file.
    bool isOutOfScope = false;

    /// The same error, prefixed with the file, flag or frame that it is about.
    [[nodiscard]] Error about(const QString &subject) const
    {
        return {subject + ": " + message, isOutOfScope};
    }
};

/// Holds either a value or the Error that prevented it.
template <typename T>
class [[nodiscard]] Result
{
public:
    Result(T value) : m_state(std::move(value)) {}
    Result(Error error) : m_state(std::move(error)) {}

    explicit operator bool() const { return m_state.index() == 0; }

    T &operator*() { return std::get<0>(m_state); }
    const T &operator*() const { return std::get<0>(m_state); }
    T *operator->() { return &std::get<0>(m_state); }
    const T *operator->() const { return &std::get<0>(m_state); }

    const Error &error() const { return std::get<1>(m_state); }

private:
    std::variant<T, Error> m_state;
};

struct Success {
};
using Status = Result<Success>;

} // namespace hitlab
