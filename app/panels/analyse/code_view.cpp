#include "app/panels/analyse/code_view.h"

#include "app/style/theme.h"

#include <QFontDatabase>
#include <QPainter>
#include <QTextBlock>

namespace hitlab {

QFont codeFont()
{
    QFont font;
    font.setFamilies(QFontDatabase::systemFont(QFontDatabase::FixedFont).families());
    font.setStyleHint(QFont::Monospace);
    return font;
}

CodeView::CodeView() : m_numbers(new QWidget(this))
{
    setFont(codeFont());
    setLineWrapMode(NoWrap);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_numbers->installEventFilter(this);
    connect(this, &QPlainTextEdit::updateRequest, m_numbers, qOverload<>(&QWidget::update));
}

void CodeView::markLine(int line)
{
    QTextEdit::ExtraSelection mark{QTextCursor(document()->findBlockByNumber(line))};
    mark.format.setBackground(toneBackground(Tone::Error, palette()));
    mark.format.setProperty(QTextFormat::FullWidthSelection, true);
    setExtraSelections(line >= 0 && line < blockCount() ? QList{mark} : QList<QTextEdit::ExtraSelection>());
}

void CodeView::keyPressEvent(QKeyEvent *event)
{
    const QString step = QStringLiteral("  ");
    if (!isReadOnly() && event->key() == Qt::Key_Tab && event->modifiers() == Qt::NoModifier) {
        insertPlainText(step);
    } else if (!isReadOnly() && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        const QString before = textCursor().block().text().left(textCursor().positionInBlock());
        const auto indent =
            std::ranges::find_if_not(before, [](QChar letter) { return letter.isSpace(); }) - before.begin();
        insertPlainText(u'\n' + before.left(indent) + (before.trimmed().endsWith(u'{') ? step : QString()));
    } else {
        QPlainTextEdit::keyPressEvent(event);
    }
}

void CodeView::resizeEvent(QResizeEvent *event)
{
    QPlainTextEdit::resizeEvent(event);
    const int width = fontMetrics().horizontalAdvance("000");
    setViewportMargins(width, 0, 0, 0);
    m_numbers->setGeometry(contentsRect().x(), contentsRect().y(), width, viewport()->height());
}

bool CodeView::eventFilter(QObject *watched, QEvent *event)
{
    if (watched != m_numbers || event->type() != QEvent::Paint)
        return QPlainTextEdit::eventFilter(watched, event);
    QPainter painter(m_numbers);
    painter.setPen(toneColor(Tone::Muted, palette()));
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const QRectF line = blockBoundingGeometry(block).translated(contentOffset());
        if (line.top() > height())
            break;
        painter.drawText(QRectF(0, line.top(), m_numbers->width() - 3, line.height()), Qt::AlignRight,
                         QString::number(block.blockNumber() + 1));
    }
    return true;
}

} // namespace hitlab
