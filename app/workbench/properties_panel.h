#pragma once

#include "app/document/document.h"

#include <QScrollArea>

class QVBoxLayout;

namespace hitlab {

class PlainLabel;

/// Shows the current sprite's name and, under it, the editors for that sprite. Shows a hint if there is no
/// current sprite.
class PropertiesPanel : public QScrollArea
{
    Q_OBJECT

public:
    explicit PropertiesPanel(const Document &document);

    void addEditor(QWidget *editor);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

private:
    void follow();

    const Document &m_document;
    PlainLabel *m_title;
    QWidget *m_editors;
    QVBoxLayout *m_editorLayout;
};

} // namespace hitlab
