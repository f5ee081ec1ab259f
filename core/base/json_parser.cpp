#include "core/base/json.h"
#include "core/base/limits.h"
#include "core/base/text.h"

#include <nlohmann/json.hpp>

namespace hitlab {
namespace {

/// Builds a Json from nlohmann's parse events, and stops if the input exceeds Hitlab's limits.
class JsonBuilder final : public nlohmann::json_sax<nlohmann::json>
{
public:
    explicit JsonBuilder(QByteArray source) : m_source(std::move(source)) {}

    Json root;
    Error error;

    bool null() override { return add({}); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(number_integer_t value) override { return add(static_cast<double>(value)); }
    bool number_unsigned(number_unsigned_t value) override { return add(static_cast<double>(value)); }
    bool number_float(number_float_t value, const string_t & /*text*/) override { return add(value); }
    bool string(string_t &value) override { return add(QString::fromStdString(value)); }
    bool binary(binary_t & /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(true); }
    bool start_array(std::size_t /*size*/) override { return open(false); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t &name) override
    {
        m_open.back().members.push_back({QString::fromStdString(name), {}});
        return true;
    }

    bool parse_error(std::size_t position, const std::string & /*token*/,
                     const nlohmann::detail::exception & /*cause*/) override
    {
        const auto offset = static_cast<qsizetype>(position);
        const QByteArray before = m_source.left(std::max<qsizetype>(offset - 1, 0));
        const QString place = Tr::tr("line %1, column %2")
                                  .arg(before.count('\n') + 1)
                                  .arg(before.size() - before.lastIndexOf('\n'));
        error.message = offset > m_source.size() ? Tr::tr("the JSON is cut off at %1").arg(place)
                                                 : Tr::tr("the JSON is not valid at %1").arg(place);
        return false;
    }

private:
    struct Container {
        bool isObject = false;
        Json::Array items;
        Json::Object members;
    };

    bool add(Json value)
    {
        if (++m_values > limits::metadataValues) {
            error.message =
                Tr::tr("the JSON is past the limit of %1 values").arg(countText(limits::metadataValues));
            return false;
        }
        if (m_open.empty())
            root = std::move(value);
        else if (m_open.back().isObject)
            m_open.back().members.back().value = std::move(value);
        else
            m_open.back().items.push_back(std::move(value));
        return true;
    }

    bool open(bool isObject)
    {
        if (std::ssize(m_open) >= limits::metadataDepth) {
            error.message =
                Tr::tr("the JSON is nested past the limit of %1 levels").arg(limits::metadataDepth);
            return false;
        }
        m_open.push_back({.isObject = isObject});
        return true;
    }

    bool close()
    {
        Container done = std::move(m_open.back());
        m_open.pop_back();
        return add(done.isObject ? Json(std::move(done.members)) : Json(std::move(done.items)));
    }

    QByteArray m_source;
    std::vector<Container> m_open;
    qint64 m_values = 0;
};

} // namespace

Result<Json> Json::parse(const QByteArray &utf8)
{
    JsonBuilder builder(utf8);
    constexpr bool wholeInput = true;
    constexpr bool ignoreComments = true;
    if (!nlohmann::json::sax_parse(utf8.begin(), utf8.end(), &builder, nlohmann::json::input_format_t::json,
                                   wholeInput, ignoreComments)) {
        return builder.error;
    }
    return std::move(builder.root);
}

} // namespace hitlab
