#include "app/panels/import/slice_dialog.h"

#include "app/style/icons.h"
#include "app/style/widgets.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/import/color_key.h"
#include "core/import/slicing.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QGridLayout>
#include <QGroupBox>
#include <QLineEdit>
#include <QPushButton>
#include <QRadioButton>
#include <QToolButton>

namespace hitlab {

SliceDialog::SliceDialog(const Start &start, QWidget *parent)
    : QDialog(parent), m_start(start), m_keyed(start.sheet), m_preview(new SheetPreview),
      m_modes(new QButtonGroup(this)), m_gridFields(new QWidget),
      m_useKey(new QCheckBox(tr("Make a colour &transparent"))), m_key(new QLineEdit),
      m_eyedropper(new QToolButton), m_tolerance(new NumberField(tr("Tolerance"), 0, 255, 0)),
      m_summary(new PlainLabel(PlainLabel::Overflow::Wrap)),
      m_buttons(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel))
{
    setObjectName("sliceDialog");
    setWindowTitle(tr("Slice Sprite Sheet: %1").arg(start.name));
    m_summary->setObjectName("sliceSummary");

    auto *side = new QVBoxLayout;
    side->addWidget(slicingControls());
    side->addWidget(keyControls());
    side->addWidget(m_summary);
    side->addStretch();
    side->addWidget(m_buttons);
    auto *layout = new QHBoxLayout(this);
    layout->addWidget(m_preview, 1);
    layout->addLayout(side);
    resizeWithinScreen(*this, {960, 600});

    connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_preview, &SheetPreview::pixelClicked, this, &SliceDialog::pickKey);
    showSlicing(start.settings.slicing);
}

void SliceDialog::addGridFields()
{
    auto *table = new QGridLayout(m_gridFields);
    table->setContentsMargins(22, 0, 0, 0);
    table->addWidget(new QLabel(tr("Horizontal")), 0, 1);
    table->addWidget(new QLabel(tr("Vertical")), 0, 2);
    const QStringList rows{tr("Frame size"), tr("Margin"), tr("Spacing")};
    for (int row = 0; row < rows.size(); ++row)
        table->addWidget(new QLabel(rows[row]), row + 1, 0);

    const QStringList ids{"cellWidth", "cellHeight", "marginX", "marginY", "spacingX", "spacingY"};
    const QStringList names{tr("Frame width"),
                            tr("Frame height"),
                            tr("Left margin"),
                            tr("Top margin"),
                            tr("Spacing between columns"),
                            tr("Spacing between rows")};
    const int side = std::min({32, m_start.sheet.width(), m_start.sheet.height()});
    for (int i = 0; i < ids.size(); ++i) {
        NumberField *field = m_grid.at(i) = new NumberField(names[i], i < 2 ? 1 : 0, limits::imageSide, 0);
        field->setObjectName(ids[i]);
        field->setKeyboardTracking(true);
        field->showValue(i < 2 ? side : 0);
        table->addWidget(field, i / 2 + 1, i % 2 + 1);
        connect(field, &NumberField::valueChanged, this, &SliceDialog::refresh);
    }
}

QWidget *SliceDialog::slicingControls()
{
    addGridFields();
    auto *group = new QGroupBox(tr("Frames"));
    auto *layout = new QVBoxLayout(group);
    const QStringList modes{tr("&Single frame"), tr("By &grid"), tr("&Automatic")};
    for (const Mode mode : {Whole, Grid, Islands}) {
        auto *button = new QRadioButton(modes[mode]);
        button->setObjectName(QStringLiteral("mode%1").arg(mode));
        m_modes->addButton(button, mode);
        layout->addWidget(button);
        if (mode == Grid)
            layout->addWidget(m_gridFields);
    }
    m_modes->button(Islands)->setToolTip(tr("Make one frame from each separate group of connected pixels"));
    auto *guess = new QPushButton(tr("&Detect"));
    guess->setAutoDefault(false);
    layout->addWidget(guess);
    group->setEnabled(m_start.canSlice);
    connect(guess, &QPushButton::clicked, this, [this] { showSlicing(guessSlicing(m_keyed)); });
    connect(m_modes, &QButtonGroup::idClicked, this, &SliceDialog::refresh);
    return group;
}

QWidget *SliceDialog::keyControls()
{
    const ColorKey key = m_start.settings.colorKey.value_or(m_start.suggestedKey);
    m_useKey->setObjectName("useKey");
    m_useKey->setChecked(m_start.settings.colorKey.has_value());
    m_key->setObjectName("keyColor");
    m_key->setAccessibleName(tr("Key colour"));
    m_key->setText(colorKeyText(key.color));
    m_key->setMaximumWidth(fontMetrics().horizontalAdvance("#dddddd") + 48);
    m_eyedropper->setObjectName("eyedropper");
    m_eyedropper->setIcon(icon("eyedropper"));
    m_eyedropper->setText(tr("&Pick from Image"));
    m_eyedropper->setToolTip(tr("Click this button, then click the colour in the preview"));
    m_eyedropper->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_eyedropper->setCheckable(true);
    m_tolerance->setObjectName("keyTolerance");
    m_tolerance->setToolTip(tr("How far a colour may differ from the key colour and still become "
                               "transparent. JPEG images need some tolerance"));
    m_tolerance->setKeyboardTracking(true);
    m_tolerance->showValue(key.tolerance);

    auto *row = new QHBoxLayout;
    row->addWidget(m_key, 1);
    row->addWidget(m_eyedropper);
    auto *form = new QFormLayout;
    form->setContentsMargins(22, 0, 0, 0);
    form->addRow(tr("Colour"), row);
    form->addRow(tr("Tole&rance"), m_tolerance);
    auto *group = new QGroupBox(tr("Colour key"));
    auto *layout = new QVBoxLayout(group);
    layout->addWidget(m_useKey);
    layout->addLayout(form);

    connect(m_useKey, &QCheckBox::clicked, this, &SliceDialog::refresh);
    const auto useKey = [this] {
        m_useKey->setChecked(true);
        refresh();
    };
    connect(m_key, &QLineEdit::textEdited, this, useKey);
    connect(m_tolerance, &NumberField::valueChanged, this, useKey);
    connect(m_eyedropper, &QToolButton::toggled, this, [this](bool picking) {
        m_preview->viewport()->setCursor(picking ? Qt::CrossCursor : Qt::ArrowCursor);
    });
    return group;
}

void SliceDialog::showSlicing(const Slicing &slicing)
{
    if (const auto *grid = std::get_if<GridSlicing>(&slicing)) {
        const std::array values{grid->cell.width(), grid->cell.height(), grid->margin.x(),
                                grid->margin.y(),   grid->spacing.x(),   grid->spacing.y()};
        for (size_t i = 0; i < values.size(); ++i)
            m_grid.at(i)->showValue(values.at(i));
    }
    m_modes->button(static_cast<int>(slicing.index()))->setChecked(true);
    refresh();
}

void SliceDialog::pickKey(QPoint pixel)
{
    if (!m_eyedropper->isChecked())
        return;
    m_eyedropper->setChecked(false);
    m_useKey->setChecked(true);
    m_key->setText(colorKeyText(m_start.sheet.pixel(pixel)));
    m_tolerance->showValue(neededKeyTolerance(m_start.sheet, m_start.sheet.pixel(pixel)));
    refresh();
}

ImportSettings SliceDialog::settings() const
{
    ImportSettings chosen{.threshold = m_start.settings.threshold,
                          .layers = m_start.settings.layers,
                          .openAs = m_start.settings.openAs,
                          .tileset = m_start.settings.tileset};
    if (const Result<QRgb> key = parseColorKey(m_key->text()); key && m_useKey->isChecked())
        chosen.colorKey = ColorKey{*key, static_cast<int>(m_tolerance->value())};
    const auto value = [this](size_t i) { return static_cast<int>(m_grid.at(i)->value()); };
    if (m_modes->checkedId() == Grid)
        chosen.slicing = GridSlicing{{value(0), value(1)}, {value(2), value(3)}, {value(4), value(5)}};
    else if (m_modes->checkedId() == Islands)
        chosen.slicing = IslandSlicing{};
    return chosen;
}

void SliceDialog::refresh()
{
    const ImportSettings chosen = settings();
    if (std::exchange(m_appliedKey, chosen.colorKey) != chosen.colorKey) {
        m_keyed = m_start.sheet;
        if (chosen.colorKey)
            applyColorKey(m_keyed, *chosen.colorKey);
    }
    Result<std::vector<IntRect>> frames = sliceRects(m_keyed, chosen.slicing);
    m_preview->display(m_keyed, frames ? *frames : std::vector<IntRect>());
    if (m_useKey->isChecked() && !chosen.colorKey)
        frames = parseColorKey(m_key->text()).error();

    m_gridFields->setEnabled(m_modes->checkedId() == Grid);
    m_buttons->button(QDialogButtonBox::Ok)->setEnabled(bool(frames));
    m_summary->setTone(frames ? Tone::Plain : Tone::Error);
    const QString size = sizeText(m_keyed.width(), m_keyed.height());
    if (!frames)
        m_summary->setText(tr("That cannot be done: %1.").arg(frames.error().message));
    else if (!m_start.canSlice)
        m_summary->setText(
            tr("This file is already divided into frames. The colour key applies to all of them."));
    else
        m_summary->setText(
            frames->size() == 1
                ? tr("1 frame from a %1 px image").arg(size)
                : tr("%1 frames from a %2 px image").arg(countText(std::ssize(*frames)), size));
}

} // namespace hitlab
