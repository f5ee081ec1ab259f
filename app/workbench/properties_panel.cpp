#include "app/workbench/properties_panel.h"

#include "app/style/widgets.h"

#include <QScrollBar>
#include <QVBoxLayout>

namespace hitlab {
namespace {

constexpr int propertiesMargin = 6;

} // namespace

PropertiesPanel::PropertiesPanel(const Document &document)
    : m_document(document), m_title(new PlainLabel(PlainLabel::Overflow::Elide)), m_editors(new QWidget),
      m_editorLayout(new QVBoxLayout(m_editors))
{
    m_title->setBold();
    m_editorLayout->setContentsMargins(0, 0, 0, 0);
    m_editorLayout->setSpacing(10);

    auto *page = new QWidget;
    auto *layout = new QVBoxLayout(page);
    layout->setContentsMargins(propertiesMargin, 4, propertiesMargin, 4);
    layout->addWidget(m_title);
    layout->addWidget(m_editors);
    layout->addStretch();

    setAccessibleName(tr("Properties"));
    setWidget(page);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_document.follow(Part::Selection | Part::Sprites, this, &PropertiesPanel::follow);
    follow();
}

void PropertiesPanel::addEditor(QWidget *editor)
{
    m_editorLayout->addWidget(editor);
}

QSize PropertiesPanel::sizeHint() const
{
    return {minimumSizeHint().width(), 380};
}

QSize PropertiesPanel::minimumSizeHint() const
{
    return {m_editors->minimumSizeHint().width() + 2 * propertiesMargin
                + verticalScrollBar()->sizeHint().width(),
            120};
}

void PropertiesPanel::follow()
{
    const Sprite *sprite = m_document.currentSprite();
    m_title->setText(sprite ? sprite->name : tr("No sprite is selected"));
    m_title->setTone(sprite ? Tone::Plain : Tone::Muted);
    m_editors->setVisible(sprite != nullptr);
}

} // namespace hitlab
