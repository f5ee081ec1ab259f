#include "core/scripting/script_engine.h"

#include <QElapsedTimer>
#include <QJSEngine>

namespace hitlab {

namespace {

/// The file name that the user's script has in stack traces.
const QString userFile = QStringLiteral("user.js");

/// Returns the innermost line number in the user's file on the stack, or 0. Each stack frame has the form
/// function:line:column:file.
int lineOfFailure(const QJSValue &thrown, const QStringList &stack)
{
    if (thrown.isError() && thrown.property("fileName").toString().endsWith(userFile))
        return thrown.property("lineNumber").toInt();
    for (const QString &frame : stack) {
        if (frame.endsWith(userFile))
            return std::abs(frame.section(u':', 1, 1).toInt());
    }
    return 0;
}

bool hasThrown(const QJSValue &result, const QStringList &stack)
{
    return result.isError() || !stack.isEmpty();
}

ScriptReply replyToThrow(const QJSValue &thrown, const QStringList &stack)
{
    // Truncate the message, because laying out a huge one would freeze the window.
    constexpr qsizetype mostCharacters = 1000;
    return {.hasThrown = true,
            .thrown = thrown.toString().left(mostCharacters),
            .line = lineOfFailure(thrown, stack)};
}

} // namespace

ScriptEngine::ScriptEngine() = default;
ScriptEngine::~ScriptEngine() = default;

ScriptReply ScriptEngine::load(const QString &script)
{
    constexpr auto prelude =
#include "prelude.js.inc"
        ;
    // Destroy the old engine before creating the new one, so that the previous script's memory does not count
    // against this script's limit.
    m_engine.reset();
    m_engine = std::make_unique<QJSEngine>();
    m_engine->evaluate(prelude, "prelude.js");
    QStringList stack;
    const QJSValue result = m_engine->evaluate(script, userFile, 1, &stack);
    return hasThrown(result, stack) ? replyToThrow(result, stack) : ScriptReply{};
}

ScriptReply ScriptEngine::call(const QString &function, const QVariantList &arguments)
{
    m_engine->globalObject().setProperty("__arguments", m_engine->toScriptValue(arguments));
    QElapsedTimer clock;
    clock.start();
    // Call the function through evaluate(), which is the only QJSEngine call that distinguishes a thrown
    // value from a returned one and provides a stack trace.
    QStringList stack;
    const QJSValue result =
        m_engine->evaluate(function + "(...Array.from(__arguments))", "call.js", 1, &stack);
    ScriptReply reply = hasThrown(result, stack) ? replyToThrow(result, stack) : ScriptReply{};
    reply.microseconds = static_cast<double>(clock.nsecsElapsed()) / 1e3;
    reply.log = m_engine->evaluate("__takeLog()").toVariant().toStringList();
    const QVariantList rows = reply.hasThrown ? QVariantList() : result.toVariant().toList();
    for (const QVariant &row : rows)
        reply.rows.append(row.toStringList());
    // Collect garbage after every call. QJSEngine does not count the memory of typed arrays when deciding to
    // collect, so unused arrays would pile up until the memory limit is hit.
    m_engine->collectGarbage();
    return reply;
}

} // namespace hitlab
