#pragma once

#include "app/style/widgets.h"

#include <functional>

class QGridLayout;
class QPushButton;

namespace hitlab {

struct Notice {
    /// Info, Warning or Error.
    Tone tone = Tone::Info;
    /// The messages, one per line, as plain text.
    QStringList lines;
    /// The label of a button that runs `action` and closes the notice. If it is empty, there is no button.
    QString actionText;
    std::function<void()> action;
    /// Returns whether the notice's message still applies. If this function is unset, the message always
    /// applies.
    std::function<bool()> holds;
};

/// Shows a message across the top of the canvas. It is not modal, and stays until it is closed or replaced.
class NoticeBar : public QWidget
{
    Q_OBJECT

public:
    NoticeBar();

    /// Shows the notice. A notice without lines clears the bar instead.
    void post(const Notice &notice);
    /// Posts one notice that lists the errors and then the warnings.
    void postProblems(const QStringList &errors, const QStringList &warnings = {});
    void clear();
    /// Clears the notice if its `holds` function now returns false.
    void recheck();
    /// Clears a notice that is probably out of date: an error, or an Info notice without a button. If
    /// `anyTone` is true, other notices are cleared too. A notice is always kept if it has a `holds`
    /// function, or if it was posted while handling the current event.
    void retire(bool anyTone);
    /// The full text of the notice, even if the bar shows only its first lines.
    QString text() const { return m_notice.lines.join(u'\n'); }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void showAllLines();

    Notice m_notice;
    /// True from the moment a notice is posted until control returns to the event loop.
    bool m_isFresh = false;
    QLabel *m_icon;
    PlainLabel *m_label;
    QPushButton *m_action;
    QPushButton *m_more;
    QWidget *m_buttons = nullptr;
    QGridLayout *m_layout = nullptr;
};

} // namespace hitlab
