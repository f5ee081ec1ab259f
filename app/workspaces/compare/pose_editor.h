#pragma once

#include "app/document/document.h"
#include "app/style/widgets.h"

class QToolButton;

namespace hitlab {

/// Shows the current sprite's pose as editable numbers.
class PoseEditor : public QWidget
{
    Q_OBJECT

public:
    explicit PoseEditor(Document &document);

private:
    struct Field {
        NumberField *widget = nullptr;
        std::function<double &(Pose &)> value;
    };

    NumberField *addField(const QString &id, NumberField *widget, std::function<double &(Pose &)> value);
    QToolButton *addFlip(const QString &iconName, const QString &name, bool Pose::*flag);
    void editPose(const QString &text, const std::function<void(Pose &)> &change, Document::Merge merge);
    void follow();

    Document &m_document;
    std::vector<Field> m_fields;
    std::vector<std::pair<QToolButton *, bool Pose::*>> m_flips;
};

} // namespace hitlab
