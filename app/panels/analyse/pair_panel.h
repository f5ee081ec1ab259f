#pragma once

#include "app/document/evaluator.h"
#include "app/document/latest_job.h"

#include <QWidget>

class QComboBox;
class QToolButton;

namespace hitlab {

/// The base class of panels that analyse the two sprites being tested, A and B. Such a panel computes nothing
/// while it is hidden.
class PairPanel : public QWidget
{
    Q_OBJECT

public:
    PairPanel(Document &document, Evaluator &evaluator);

protected:
    /// Updates the panel. Called whenever the two sprites being tested may have changed, including when a
    /// pair first appears or no pair remains.
    virtual void follow() = 0;
    /// Called after the panel has been hidden and its job cancelled.
    virtual void rest() = 0;
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

    Document &document() const { return m_document; }
    Evaluator &evaluator() const { return m_evaluator; }
    LatestJob &job() { return m_job; }
    const std::optional<SpritePair> &focus() const { return m_evaluator.scene().focus; }
    /// Selects sprites A and B, so that they remain the pair being tested wherever they move. Returns false
    /// if either no longer exists.
    bool holdPair() const;
    /// True if the only difference is that sprite B has moved by whole pixels. A result that was computed for
    /// all offsets of B is then still valid.
    static bool differsByAnOffset(const SpritePair &earlier, const SpritePair &now);
    QToolButton *newSwapButton();
    static QString noPairText();
    /// Keeps an entry for the user's scripted collision method at the end of `list` for as long as that
    /// method exists.
    void offerOwnMethodIn(QComboBox &list);

private:
    Document &m_document;
    Evaluator &m_evaluator;
    LatestJob m_job{this};
};

} // namespace hitlab
