#include "app/workspaces/physics/collision_layers.h"
#include "core/model/physics.h"
#include <QMenu>
#include <bit>

namespace hitlab {

CollisionLayers::CollisionLayers(const QString &objectName, const QString &name)
{
    setObjectName(objectName);
    setAccessibleName(name);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setPopupMode(InstantPopup);
    setMenu(new QMenu(this));
    connect(menu(), &QMenu::aboutToShow, this, &CollisionLayers::fillMenu);
}

void CollisionLayers::showLayers(qint64 bits, const KindTable &kinds)
{
    m_bits = bits;
    m_names.clear();
    QStringList ticked;
    const auto count = std::min<qsizetype>(
        filterBits, std::max<qsizetype>(kinds.kinds().size(), std::bit_width(static_cast<quint64>(bits))));
    for (int bit = 0; bit < count; ++bit) {
        // Double each ampersand, because a menu would treat a single one as a mnemonic.
        m_names += bit < kinds.kinds().size() ? QString(kinds.kinds()[bit].name).replace(u'&', "&&")
                                              : tr("layer %1").arg(bit + 1);
        if ((bits >> bit & 1) != 0)
            ticked += m_names.last();
    }
    setText(ticked.isEmpty()         ? tr("nothing")
            : ticked.size() == count ? tr("everything")
                                     : ticked.join(u", "));
}

void CollisionLayers::fillMenu()
{
    menu()->clear();
    for (int bit = 0; bit < m_names.size(); ++bit) {
        QAction *layer =
            menu()->addAction(m_names[bit], this, [this, bit] { emit chosen(m_bits ^ qint64{1} << bit); });
        layer->setCheckable(true);
        layer->setChecked((m_bits >> bit & 1) != 0);
    }
    menu()->addSeparator();
    menu()->addAction(tr("Name a New Layer…"), this, &CollisionLayers::newLayerRequested);
}

} // namespace hitlab
