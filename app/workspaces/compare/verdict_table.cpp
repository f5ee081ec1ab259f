#include "app/workspaces/compare/verdict_table.h"

#include "app/style/icons.h"
#include "app/style/widgets.h"
#include "core/collision/method_list.h"

#include <QHeaderView>

namespace hitlab {
namespace {

constexpr int verdictIconSide = 14;

QFont boldFont(QFont font, bool bold = true)
{
    font.setBold(bold);
    return font;
}

/// A shape for each kind of answer, so that colour is not the only sign.
const QIcon &verdictIcon(const MethodResult &result)
{
    static const std::array icons{
        icon("verdict-hit", Tone::Hit), icon("verdict-miss", Tone::Muted), icon("verdict-none", Tone::Muted),
        icon("verdict-false-hit", Tone::FalseHit), icon("verdict-false-miss", Tone::FalseMiss)};
    if (result.isWrong())
        return icons.at(result.agreement == Agreement::FalseHit ? 3 : 4);
    return icons.at(static_cast<size_t>(result.outcome.verdict));
}

Tone toneOf(const MethodResult &result)
{
    if (result.isWrong())
        return result.agreement == Agreement::FalseHit ? Tone::FalseHit : Tone::FalseMiss;
    return result.agreement == Agreement::NoAnswer ? Tone::Muted : Tone::Plain;
}

} // namespace

VerdictTable::VerdictTable(Evaluator &evaluator) : QTableWidget(0, ColumnCount), m_evaluator(evaluator)
{
    setObjectName("verdictTable");
    setAccessibleName(tr("Verdicts of all methods"));
    setHorizontalHeaderLabels({tr("Method"), tr("Verdict"), tr("Work"), tr("Time")});
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSectionsClickable(false);

    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(0);

    setIconSize({verdictIconSide, verdictIconSide});
    setShowGrid(false);
    setWordWrap(false);
    setFrameShape(NoFrame);
    setEditTriggers(NoEditTriggers);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setFocusPolicy(Qt::TabFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    addRows();
    sizeCells();
    hideUnwantedRows();

    setCurrentCell(rowOf(evaluator.selectedMethod()), NameColumn);
    connect(this, &QTableWidget::currentCellChanged, this, [this](int row) {
        const auto found = std::ranges::find(m_rowOfMethod, row);
        if (found - m_rowOfMethod.begin() < static_cast<std::ptrdiff_t>(m_evaluator.methodCount()))
            m_evaluator.selectMethod(found - m_rowOfMethod.begin());
    });
    connect(&evaluator, &Evaluator::rowsChanged, this, &VerdictTable::follow);
    connect(&evaluator, &Evaluator::ownMethodChanged, this, &VerdictTable::hideUnwantedRows);
    follow();
}

void VerdictTable::addRows()
{
    const auto alignmentOf = [](int column) {
        return Qt::AlignVCenter | (column >= WorkColumn ? Qt::AlignRight : Qt::AlignLeft);
    };
    const auto appendRow = [&](const QString &title) {
        const int row = rowCount();
        insertRow(row);
        for (int column = 0; column < ColumnCount; ++column) {
            setItem(row, column, new QTableWidgetItem(column == NameColumn ? title : QString()));
            item(row, column)->setTextAlignment(alignmentOf(column));
            horizontalHeaderItem(column)->setTextAlignment(alignmentOf(column));
        }
        return row;
    };

    std::vector<Method> methods = allMethods();
    methods.push_back({.id = "mine",
                       .name = tr("My test"),
                       .group = MethodGroup::Own,
                       .summary = tr("The function in the Code panel.")});
    std::optional<MethodGroup> group;
    for (const Method &method : methods) {
        if (std::exchange(group, method.group) != method.group) {
            const int row = appendRow(groupName(method.group));
            for (int column = 0; column < ColumnCount; ++column)
                item(row, column)->setFlags(Qt::NoItemFlags);

            setSpan(row, NameColumn, 1, ColumnCount);
        }
        m_rowOfMethod.push_back(appendRow(method.name));
        item(m_rowOfMethod.back(), NameColumn)->setToolTip(plainToolTip(method.id + ": " + method.summary));
    }
}

void VerdictTable::showOnly(const QStringList &ids)
{
    m_onlyIds = ids;
    hideUnwantedRows();
    sizeCells();
}

void VerdictTable::hideUnwantedRows()
{
    for (int row = 0; row < rowCount(); ++row)
        setRowHidden(row, !m_onlyIds.isEmpty());
    for (size_t index = 0; index < allMethods().size(); ++index) {
        if (m_onlyIds.contains(allMethods()[index].id))
            setRowHidden(rowOf(index), false);
    }
    // The last two are the user's own method and its heading.
    setRowHidden(rowCount() - 1, !m_evaluator.ownMethod());
    setRowHidden(rowCount() - 2, !m_evaluator.ownMethod() || !m_onlyIds.isEmpty());
    updateGeometry();
}

void VerdictTable::sizeCells()
{
    horizontalHeader()->setFixedHeight(fontMetrics().height() + 4);
    for (int row = 0; row < rowCount(); ++row) {
        const bool isHeading = columnSpan(row, NameColumn) > 1;
        setRowHeight(row, isHeading ? fontMetrics().height() : std::max(fontMetrics().height() + 1, 19));
        if (isHeading)
            item(row, NameColumn)->setFont(boldFont(font()));
    }
    m_widthNeeded = 0;
    constexpr int padding = 9;
    const QFontMetrics plain = fontMetrics();
    int names = 0;
    for (const int row : m_rowOfMethod) {
        if (!isRowHidden(row))
            names = std::max(names, plain.horizontalAdvance(item(row, NameColumn)->text()));
    }
    // Which text is the longest depends on the language.
    const QFontMetrics bold(boldFont(font()));
    const int verdicts = std::max({bold.horizontalAdvance(verdictText({.agreement = Agreement::FalseMiss})),
                                   plain.horizontalAdvance(verdictText(Verdict::Miss)) + 2,
                                   plain.horizontalAdvance(verdictText(Verdict::NotApplicable)) + 2});
    const int work = std::max(plain.horizontalAdvance(workText(888'000, WorkUnit::Blocks)),
                              plain.horizontalAdvance(workText(8'888, WorkUnit::Pixels)));
    const std::array widths{names, verdicts + verdictIconSide + 6, work,
                            plain.horizontalAdvance(durationText(888'000))};

    horizontalHeader()->setMinimumSectionSize(0);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    for (int column = 0; column < ColumnCount; ++column) {
        setColumnWidth(column, widths.at(column) + padding);
        m_widthNeeded += widths.at(column) + padding;
    }
    horizontalHeader()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);
    updateGeometry();
}

QSize VerdictTable::minimumSizeHint() const
{
    return {m_widthNeeded, horizontalHeader()->maximumHeight() + verticalHeader()->length()};
}

void VerdictTable::changeEvent(QEvent *event)
{
    QTableWidget::changeEvent(event);
    if (event->type() == QEvent::FontChange)
        sizeCells();
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange)
        follow();
}

void VerdictTable::follow()
{
    setCurrentCell(rowOf(m_evaluator.selectedMethod()), NameColumn);
    for (int row = 0; row < rowCount(); ++row) {
        if (columnSpan(row, NameColumn) > 1) {
            item(row, NameColumn)->setForeground(toneColor(Tone::Muted, palette()));
            item(row, NameColumn)->setBackground(palette().window());
        }
    }
    for (size_t method = 0; method < m_rowOfMethod.size(); ++method)
        showRow(rowOf(method), m_evaluator.row(method));
}

void VerdictTable::showRow(int row, const VerdictRow &verdict)
{
    const std::optional<MethodResult> &result = verdict.result;
    const bool answered = result && result->agreement != Agreement::NoAnswer;
    const bool wrong = result && result->isWrong();

    QTableWidgetItem *cell = item(row, VerdictColumn);
    cell->setText(result ? verdictText(*result) : QString());
    // Icons never compare equal, so setting the same one would repaint the cell.
    if (const QIcon mark = result ? verdictIcon(*result) : QIcon();
        mark.cacheKey() != cell->icon().cacheKey())
        cell->setIcon(mark);
    cell->setFont(boldFont(font(), wrong));
    cell->setForeground(toneColor(result && !verdict.pending ? toneOf(*result) : Tone::Muted, palette()));
    cell->setToolTip(result ? plainToolTip(result->outcome.reason) : QString());

    const QString work = answered && result->method->group != MethodGroup::Own
                             ? workText(result->outcome.work, result->method->workUnit)
                             : QString();
    item(row, WorkColumn)->setText(verdict.pending ? tr("pending…") : work);
    item(row, TimeColumn)->setText(answered ? durationText(result->microseconds) : QString());
    for (int column = 0; column < ColumnCount; ++column) {
        item(row, column)->setBackground(wrong ? toneBackground(toneOf(*result), palette()) : QBrush());
        if (column >= WorkColumn)
            item(row, column)->setForeground(toneColor(Tone::Muted, palette()));
    }
}

} // namespace hitlab
