#include "app/panels/analyse/script_highlighter.h"
#include "app/style/theme.h"
#include <QRegularExpression>

namespace hitlab {

ScriptHighlighter::ScriptHighlighter(QPlainTextEdit &editor)
    : QSyntaxHighlighter(editor.document()), m_editor(editor)
{
    editor.installEventFilter(this);
}

void ScriptHighlighter::highlightBlock(const QString &line)
{
    constexpr int inComment = 1;
    // The capture groups are: a block comment that continues on the next line, any other comment, a string, a
    // number, and a keyword.
    static const QRegularExpression token(
        R"re((/\*(?:(?!\*/).)*$)|(//.*|/\*.*?\*/)|("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|`[^`]*`)|(\b\d[\d.]*)|)re"
        R"(\b(break|case|const|continue|do|else|false|for|function|if|in|let|new|null|of|return|switch|true|undefined|var|while)\b)");
    constexpr std::array tones{Tone::Muted, Tone::Muted, Tone::Good, Tone::Warning, Tone::Info};
    const int lead = previousBlockState() == inComment ? 2 : 0;
    const QString text = lead > 0 ? QString("/*" + line) : line;
    setCurrentBlockState(0);
    for (const QRegularExpressionMatch &match : token.globalMatch(text)) {
        const int start = std::max(0, static_cast<int>(match.capturedStart()) - lead);
        setFormat(start, static_cast<int>(match.capturedEnd()) - lead - start,
                  toneColor(tones.at(match.lastCapturedIndex() - 1), m_editor.palette()));
        setCurrentBlockState(match.lastCapturedIndex() == 1 ? inComment : 0);
    }
}

bool ScriptHighlighter::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::PaletteChange)
        rehighlight();
    return false;
}

} // namespace hitlab
