#include "app/workbench/notice_bar.h"

#include "app/style/icons.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QPainter>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QToolButton>

namespace hitlab {
namespace {

constexpr qsizetype noticeLinesShown = 3;
constexpr qsizetype noticeCharactersShown = 400;
constexpr int roomyWindowHeight = 600;

/// Lets a long path wrap after each of its folders.
QString breakable(QString text)
{
    return text.replace(u'/', QStringLiteral("/\u200B"));
}

} // namespace

NoticeBar::NoticeBar()
    : m_icon(new QLabel), m_label(new PlainLabel(PlainLabel::Overflow::Wrap)), m_action(new QPushButton),
      m_more(new QPushButton)
{
    setObjectName("noticeBar");
    setAccessibleName(tr("Notice"));
    m_action->setObjectName("noticeAction");
    auto *close = new QToolButton;
    close->setIcon(icon("close"));
    close->setAutoRaise(true);
    close->setAccessibleName(tr("Close the notice"));

    m_layout = new QGridLayout(this);
    m_layout->setContentsMargins(16, 11, 11, 5);
    m_layout->setVerticalSpacing(0);
    m_layout->addWidget(m_icon, 0, 0);
    m_layout->addWidget(m_label, 0, 1);
    m_layout->addWidget(close, 0, 3);
    m_layout->setColumnStretch(1, 1);
    m_buttons = new QWidget;
    auto *buttons = new QHBoxLayout(m_buttons);
    buttons->setContentsMargins(0, 0, 0, 0);
    buttons->addWidget(m_action);
    buttons->addWidget(m_more);
    m_layout->addWidget(m_buttons, 0, 2);

    connect(close, &QToolButton::clicked, this, &NoticeBar::clear);
    connect(m_more, &QPushButton::clicked, this, &NoticeBar::showAllLines);
    connect(m_action, &QPushButton::clicked, this, [this] {
        const std::function<void()> action = m_notice.action;
        clear();
        action();
    });
    hide();
}

void NoticeBar::post(const Notice &notice)
{
    if (notice.lines.isEmpty()) {
        clear();
        return;
    }
    m_notice = notice;
    m_isFresh = true;
    QMetaObject::invokeMethod(
        this, [this] { m_isFresh = false; }, Qt::QueuedConnection);
    // Show less text in a short window, because the bar covers part of the canvas.
    const bool isCramped = window()->height() < roomyWindowHeight;
    const QString shown = notice.lines.mid(0, isCramped ? 1 : noticeLinesShown)
                              .join(u'\n')
                              .left(noticeCharactersShown / (isCramped ? 2 : 1));
    const bool shortened = shown != text();
    m_label->setText(breakable(shortened ? shown + " …" : shown));
    m_more->setText(tr("Show All (%1)").arg(notice.lines.size()));
    m_more->setVisible(shortened);
    m_action->setText(plainMenuText(notice.actionText));
    m_action->setVisible(!notice.actionText.isEmpty());
    m_icon->setPixmap(icon(notice.tone == Tone::Info ? "info" : "warning", notice.tone)
                          .pixmap({16, 16}, devicePixelRatio()));
    // On a narrow canvas the buttons go under the text, which would have no room beside them.
    const bool isNarrow = parentWidget()->width() - m_buttons->sizeHint().width() < 300;
    m_layout->removeWidget(m_buttons);
    m_layout->addWidget(m_buttons, isNarrow ? 1 : 0, isNarrow ? 1 : 2,
                        isNarrow ? Qt::AlignLeft : Qt::Alignment());
    setAccessibleDescription(text());
    show();
    update();
}

void NoticeBar::postProblems(const QStringList &errors, const QStringList &warnings)
{
    post({errors.isEmpty() ? Tone::Warning : Tone::Error, errors + warnings});
}

void NoticeBar::clear()
{
    m_notice = {};
    hide();
}

void NoticeBar::recheck()
{
    if (m_notice.holds && !m_notice.holds())
        clear();
}

void NoticeBar::retire(bool anyTone)
{
    if (!m_isFresh && !m_notice.holds
        && (anyTone || m_notice.tone == Tone::Error || (m_notice.tone == Tone::Info && !m_notice.action)))
        clear();
}

void NoticeBar::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(toneColor(m_notice.tone, palette()));
    painter.setBrush(toneBackground(m_notice.tone, palette()));
    painter.drawRoundedRect(QRectF(rect()).adjusted(6.5, 6.5, -6.5, -0.5), 5, 5);
}

void NoticeBar::showAllLines()
{
    auto *dialog = new QDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("All Messages"));
    auto *lines = new QPlainTextEdit(text());
    lines->setReadOnly(true);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto *layout = new QVBoxLayout(dialog);
    layout->addWidget(lines);
    layout->addWidget(buttons);
    dialog->resize(720, 360);
    dialog->show();
}

} // namespace hitlab
