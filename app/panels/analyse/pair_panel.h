#pragma once

#include "app/document/evaluator.h"
#include "app/document/latest_job.h"

#include <QWidget>

class QComboBox;
class QToolButton;

namespace hitlab {

/// A panel that analyses the pair in focus, and computes nothing while it is hidden.
class PairPanel : public QWidget
{
    Q_OBJECT

public:
    PairPanel(Document &document, Evaluator &evaluator);

    virtual bool isSettled() const { return !m_job.isBusy(); }

protected:
    /// Called when the pair in focus may have changed, appeared or gone.
    virtual void follow() = 0;
    /// Called after the panel has been hidden and its job cancelled.
    virtual void rest() = 0;
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

    Document &document() const { return m_document; }
    Evaluator &evaluator() const { return m_evaluator; }
    LatestJob &job() { return m_job; }
    const std::optional<SpritePair> &focus() const { return m_evaluator.scene().focus; }
    /// Selects both sprites, so that they remain the pair in focus wherever they move. Returns false if
    /// either no longer exists.
    bool holdPair() const;
    /// True if only B has moved, and by whole pixels. A result over all offsets then still holds.
    static bool differsByAnOffset(const SpritePair &earlier, const SpritePair &now);
    QToolButton *newSwapButton();
    static QString noPairText();
    /// Adds the user's own method to the end of `list` whenever that method exists, and removes it when it
    /// does not.
    void offerOwnMethodIn(QComboBox &list);

private:
    Document &m_document;
    Evaluator &m_evaluator;
    LatestJob m_job;
};

} // namespace hitlab
