#pragma once

#include "core/collision/method.h"

#include <QDialog>

#include "core/model/scene.h"
#include <functional>

class QCheckBox;
class QGridLayout;
class QLineEdit;
class QPushButton;

namespace hitlab {

/// A dialog that saves the current pose as a named check. Each expected result defaults to the current
/// result.
class PinDialog : public QDialog
{
    Q_OBJECT

public:
    /// `sprites` holds one sprite, or A and B. The dialog lets the user assert the result of `method`, as
    /// well as results for the pixels and the hitboxes.
    PinDialog(const Scene &scene, const QList<SpriteId> &sprites, const Method &method, QWidget *parent);

    Check check() const;

private:
    struct Offer {
        QCheckBox *wanted;
        std::function<Claim()> claim;
    };

    QCheckBox *offer(const QString &id, const QString &text, const QList<QWidget *> &fields,
                     const std::function<Claim()> &claim);
    void offerVerdict(const Pair &pair, const Method &method);
    void offerCoverage(const PosedSprite &sprite, int index);
    void offerFairness(const Pair &pair);

    Check m_check;
    QLineEdit *m_name;
    QGridLayout *m_rows;
    QPushButton *m_pin = nullptr;
    std::vector<Offer> m_offers;
};

} // namespace hitlab
