#include "app/panels/learn/student_dialog.h"
#include "app/style/widgets.h"
#include "core/base/text.h"
#include <QBoxLayout>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QPushButton>

namespace hitlab {

void askForStudent(QWidget &parent, const QStringList &names,
                   const std::function<void(const QString &)> &chosen)
{
    const QString unnamed = Tr::tr("(work saved without a student's name)");
    auto *dialog = new QDialog(&parent);
    dialog->setObjectName("studentDialog");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Choose Student"));
    auto *name = new QComboBox;
    name->setObjectName("studentName");
    name->setAccessibleName(Tr::tr("Your name"));
    name->setEditable(true);
    // Turn off auto-completion, which would change a typed "Ann" to an existing student's "Anna".
    name->setCompleter(nullptr);
    name->setInsertPolicy(QComboBox::NoInsert);
    for (const QString &known : names)
        name->addItem(known.isEmpty() ? unnamed : known);
    name->setCurrentIndex(-1);
    name->lineEdit()->setPlaceholderText(name->accessibleName());
    name->lineEdit()->setMaxLength(100);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setEnabled(false);
    auto *layout = new QVBoxLayout(dialog);
    layout->addWidget(new PlainLabel(
        PlainLabel::Overflow::Widen, Tone::Plain,
        names.isEmpty() ? Tr::tr("Type your name. Your work in the lessons is saved under this name.")
                        : Tr::tr("Type your name, or choose it from the list to continue your saved work.")));
    layout->addWidget(name);
    layout->addWidget(buttons);
    QObject::connect(name, &QComboBox::editTextChanged, buttons, [buttons](const QString &text) {
        buttons->button(QDialogButtonBox::Ok)->setEnabled(!text.trimmed().isEmpty());
    });
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(dialog, &QDialog::accepted, &parent, [&parent, name, unnamed, chosen] {
        const QString typed = name->currentText() == unnamed ? QString() : name->currentText();
        // Queue the callback until this dialog has closed, because the callback may open another dialog.
        QMetaObject::invokeMethod(
            &parent, [chosen, typed] { chosen(typed); }, Qt::QueuedConnection);
    });
    dialog->open();
}

} // namespace hitlab
