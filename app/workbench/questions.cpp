#include "app/workbench/questions.h"

#include "core/base/text.h"

#include <QPushButton>

#include <memory>

namespace hitlab {

QMessageBox *newQuestion(QWidget &parent, const QString &text, QMessageBox::StandardButtons buttons)
{
    auto *box = new QMessageBox(QMessageBox::Warning, Tr::tr("Hitlab"), text, buttons, &parent);
    box->setTextFormat(Qt::PlainText);
    // Make Save or Cancel the default button, so that pressing Enter never destroys anything.
    box->setDefaultButton(buttons.testFlag(QMessageBox::Save) ? QMessageBox::Save : QMessageBox::Cancel);
    return box;
}

int ask(QWidget &parent, const QString &text, QMessageBox::StandardButtons buttons)
{
    return std::unique_ptr<QMessageBox>(newQuestion(parent, text, buttons))->exec();
}

QPushButton *addRiskyButton(QMessageBox &box, const QString &text)
{
    QPushButton *button = box.addButton(text, QMessageBox::DestructiveRole);
    button->setAutoDefault(false);
    return button;
}

} // namespace hitlab
