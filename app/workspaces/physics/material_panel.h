#pragma once

#include "app/workbench/property_editor.h"

#include "app/workspaces/physics/collision_layers.h"
#include <QWidget>

class QCheckBox;

namespace hitlab {

/// Edits the physics properties of the selection, offers preset materials, and shows the selection's mass.
class MaterialPanel : public QWidget
{
    Q_OBJECT

public:
    explicit MaterialPanel(Document &document);

signals:
    void newLayerRequested();

private:
    QWidget *newCollisionControls();
    void follow();
    void chooseMaterial(int index);
    void chooseBodyType(BodyType type);

    Document &m_document;
    PropertyEditor *m_properties;
    QComboBox *m_material;
    QComboBox *m_bodyType;
    QCheckBox *m_sensor;
    QCheckBox *m_oneWay;
    CollisionLayers *m_category;
    CollisionLayers *m_mask;
    PlainLabel *m_mass;
};

} // namespace hitlab
