#include "app/panels/hitboxes/kinds_dialog.h"

#include "app/panels/hitboxes/kind_matrix.h"
#include "app/style/icons.h"
#include "app/style/widgets.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QTableView>

namespace hitlab {
namespace {

bool isKindInUse(const Project &project, const QString &kind)
{
    return std::ranges::any_of(project.assets, [&](const Asset &asset) {
        return std::ranges::count(asset.work.tracks.all(), kind, &Track::kind) > 0;
    });
}

} // namespace

KindsDialog::KindsDialog(Document &document, QWidget *parent)
    : QDialog(parent), m_document(document), m_matrix(new QTableView), m_newName(new QLineEdit),
      m_color(new QPushButton(tr("Co&lour…"))), m_remove(new QPushButton(tr("&Remove"))),
      m_role(new QComboBox), m_followsArt(new QCheckBox(tr("Should &match the art's outline")))
{
    setObjectName("kindsDialog");
    setWindowTitle(tr("Hitbox Types"));
    m_matrix->setModel(new KindMatrix(document, this));
    m_matrix->setObjectName("kindMatrix");
    m_matrix->setAccessibleName(tr("Which types collide"));
    m_matrix->setSelectionMode(QAbstractItemView::SingleSelection);
    m_matrix->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_matrix->horizontalHeader()->setDefaultSectionSize(72);
    m_newName->setObjectName("newKind");
    m_newName->setPlaceholderText(tr("Name of a new type"));
    m_newName->setAccessibleName(m_newName->placeholderText());
    m_newName->setFocus();
    m_remove->setToolTip(tr("A type can be removed only if no hitbox uses it"));
    auto *add = new QPushButton(tr("&Add"));
    auto *close = new QPushButton(tr("&Close"));

    auto *row = new QHBoxLayout;
    row->addWidget(m_newName, 1);
    for (QPushButton *button : {add, m_color, m_remove, close})
        row->addWidget(button);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(
        new PlainLabel(PlainLabel::Overflow::Wrap, Tone::Plain,
                       tr("Two hitboxes collide only if their pair of types is ticked in this table.")));
    layout->addWidget(m_matrix, 1);
    layout->addLayout(roleRow());
    layout->addLayout(row);
    add->setDefault(true);
    resizeWithinScreen(*this, {600, 360});

    connect(add, &QPushButton::clicked, this, &KindsDialog::addKind);
    connect(m_color, &QPushButton::clicked, this, &KindsDialog::chooseColor);
    connect(close, &QPushButton::clicked, this, &QDialog::accept);
    connect(m_remove, &QPushButton::clicked, this, [this] {
        m_document.edit(tr("Remove Type"),
                        [kind = currentKind()](Document::State &state) { state.project.kinds.remove(kind); });
    });
    connect(m_matrix->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &KindsDialog::enableButtons);
    m_document.follow(Part::Kinds | Part::Work | Part::Art, this, &KindsDialog::enableButtons);
    enableButtons();
}

QLayout *KindsDialog::roleRow()
{
    m_role->setObjectName("kindRole");
    m_role->addItems({tr("Solid: blocks movement"), tr("Sensor: reports overlaps"),
                      tr("Attack: deals damage"), tr("Target: takes damage")});
    m_followsArt->setObjectName("kindFollowsArt");
    m_followsArt->setToolTip(tr("For hitboxes of this type, show the solid pixels that they miss and the "
                                "extra pixels that they cover"));
    connect(m_role, &QComboBox::activated, this, [this](int index) {
        editKind(tr("Set Role"), [&](HitboxKind &kind) { kind.role = static_cast<Role>(index); });
    });
    connect(m_followsArt, &QCheckBox::clicked, this, [this](bool follows) {
        editKind(tr("Set Whether a Hitbox Type Should Match the Art's Outline"),
                 [&](HitboxKind &kind) { kind.followsArt = follows; });
    });

    auto *label = new QLabel(tr("R&ole of the selected type"));
    label->setBuddy(m_role);
    auto *row = new QHBoxLayout;
    row->addWidget(label);
    row->addWidget(m_role, 1);
    row->addWidget(m_followsArt);
    return row;
}

void KindsDialog::editKind(const QString &text, const std::function<void(HitboxKind &)> &change)
{
    HitboxKind kind = m_document.project().kinds[currentKind()];
    change(kind);
    m_document.edit(text, [&](Document::State &state) { state.project.kinds.update(kind); });
}

QString KindsDialog::currentKind() const
{
    return m_document.project().kinds.kinds().value(m_matrix->currentIndex().row()).name;
}

void KindsDialog::addKind()
{
    const QString name = m_newName->text().trimmed();
    if (!name.isEmpty())
        m_document.edit(tr("Add Type"), [&](Document::State &state) { state.project.kinds.add(name); });
    m_newName->clear();
}

void KindsDialog::chooseColor()
{
    const QString kind = currentKind();
    const QColor color = QColorDialog::getColor(m_document.project().kinds.colorOf(kind), this);
    if (color.isValid())
        editKind(tr("Set Colour"), [&](HitboxKind &chosen) { chosen.color = color.rgb(); });
}

void KindsDialog::enableButtons()
{
    const QString kind = currentKind();
    m_color->setEnabled(!kind.isEmpty());
    const KindTable &kinds = m_document.project().kinds;
    m_role->setEnabled(!kind.isEmpty() && !kinds.isOnlySolidKind(kind));
    m_role->setCurrentIndex(kind.isEmpty() ? -1 : static_cast<int>(kinds[kind].role));
    m_followsArt->setEnabled(!kind.isEmpty());
    m_followsArt->setChecked(!kind.isEmpty() && kinds[kind].followsArt);
    m_remove->setEnabled(m_role->isEnabled() && !isKindInUse(m_document.project(), kind));
}

} // namespace hitlab
