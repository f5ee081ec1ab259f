#include "app/panels/hitboxes/name_prompt.h"

#include "app/document/hitbox_commands.h"
#include "core/base/text.h"

#include <QKeyEvent>
#include <QLineEdit>

namespace hitlab {

namespace {

class NamePrompt final : public QLineEdit
{
public:
    explicit NamePrompt(const Workbench &bench)
        : QLineEdit(&bench.canvas), m_bench(bench), m_key(bench.document.state().keys.last())
    {
        setObjectName("namePrompt");
        setAccessibleName(Tr::tr("Name of the new box or point"));
        setToolTip(Tr::tr("Type a name, and press Enter"));
        connect(this, &QLineEdit::returnPressed, this, &NamePrompt::giveKeysBack);
        // Close the prompt if an undo or a change of frame deselects the key being named.
        connect(&bench.document, &Document::changed, this, [this] {
            if (!m_bench.document.state().keys.contains(m_key))
                dismiss();
        });
    }

protected:
    bool event(QEvent *event) override
    {
        // Until something is typed, let Undo go to the document, where it removes the new box.
        const bool isUndo = event->type() == QEvent::ShortcutOverride
                            && static_cast<QKeyEvent *>(event)->matches(QKeySequence::Undo);
        return isUndo && !isModified() ? false : QLineEdit::event(event);
    }

    void keyPressEvent(QKeyEvent *event) override
    {
        if (event->key() == Qt::Key_Escape)
            dismiss();
        else
            QLineEdit::keyPressEvent(event);
        event->accept();
    }

    void focusOutEvent(QFocusEvent *event) override
    {
        QLineEdit::focusOutEvent(event);
        if (event->reason() == Qt::PopupFocusReason || std::exchange(m_isDone, true))
            return;
        if (isModified())
            m_bench.document.edit(Tr::tr("Rename Track"),
                                  edits::renameHitbox(text().trimmed(), edits::Extent::KeyOnly));
        hide();
        deleteLater();
    }

private:
    void giveKeysBack() { m_bench.canvas.setFocus(); }

    void dismiss()
    {
        if (std::exchange(m_isDone, true))
            return;
        if (hasFocus())
            giveKeysBack();
        hide();
        deleteLater();
    }

    Workbench m_bench;
    KeyRef m_key;
    bool m_isDone = false;
};

} // namespace

void promptForName(const Workbench &bench)
{
    const Document::State &state = bench.document.state();
    const std::optional<Key> key = state.currentKey();
    if (!key)
        return;
    const Box world = state.posed(*state.currentSprite()).toWorld().mapBox(key->bounds());
    auto *prompt = new NamePrompt(bench);
    prompt->setText(state.currentTrack()->name);
    prompt->selectAll();
    prompt->resize(120, prompt->sizeHint().height());
    const QPoint wanted = bench.canvas.toView({world.left, world.bottom}).toPoint() + QPoint(0, 10);
    const QSize room = (bench.canvas.size() - prompt->size()).expandedTo({0, 0});
    prompt->move(std::clamp(wanted.x(), 0, room.width()), std::clamp(wanted.y(), 0, room.height()));
    prompt->show();
    prompt->setFocus();
}

} // namespace hitlab
