#include "app/workspaces/compare/verdict_table.h"

#include "app/style/icons.h"
#include "app/style/widgets.h"
#include "core/collision/method_list.h"

#include <QContextMenuEvent>
#include <QHeaderView>
#include <QMenu>
#include <QToolTip>

namespace hitlab {
namespace {

constexpr int verdictIconSide = 14;

QFont boldFont(QFont font, bool bold = true)
{
    font.setBold(bold);
    return font;
}

/// Returns a differently shaped icon for each type of result, so that results do not differ by colour alone.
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

    connect(this, &QTableWidget::currentCellChanged, this, [this](int row) {
        const auto found = std::ranges::find(m_rowOfMethod, row);
        if (found - m_rowOfMethod.begin() < static_cast<std::ptrdiff_t>(m_evaluator.methodCount()))
            m_evaluator.selectMethod(found - m_rowOfMethod.begin());
    });
    m_costsDue.setSingleShot(true);
    m_costsDue.setInterval(125);
    connect(&m_costsDue, &QTimer::timeout, this, &VerdictTable::showCosts);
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

    const QSignalBlocker blocker(this);
    clearSpans();
    setRowCount(0);
    m_groups = groupsForEngine();
    m_rowOfMethod.resize(allMethods().size() + 1);
    const Method own{.id = "mine",
                     .name = tr("My test"),
                     .summary = tr("The collision function that you write in the Code panel.")};
    for (Group &group : m_groups) {
        group.headingRow = appendRow(group.title);
        for (int column = 0; column < ColumnCount; ++column)
            item(group.headingRow, column)->setFlags(Qt::NoItemFlags);
        setSpan(group.headingRow, NameColumn, 1, ColumnCount);
        for (const size_t index : group.methods) {
            const Method &method = index < allMethods().size() ? allMethods()[index] : own;
            m_rowOfMethod[index] = appendRow(method.name);
            item(rowOf(index), NameColumn)->setToolTip(plainToolTip(method.id + ": " + method.summary));
        }
    }
    hideUnwantedRows();
    sizeCells();
}

/// Sorts the collision methods into groups. If the user has chosen a game engine, the groups of all other
/// engines start collapsed.
std::vector<VerdictTable::Group> VerdictTable::groupsForEngine() const
{
    std::vector<Group> groups;
    if (m_engine)
        groups.push_back({MethodGroup::Engines, tr("My engine: %1").arg(gameEngineName(*m_engine))});
    for (const size_t index : methodsByGroup()) {
        const Method &method = allMethods()[index];
        if (m_engine && method.engine == m_engine) {
            groups.front().methods.push_back(index);
            continue;
        }
        if (groups.empty() || groups.back().id != method.group) {
            const bool isOtherEngine = m_engine && method.engine;
            groups.push_back({method.group,
                              isOtherEngine ? tr("Other engines") : groupName(method.group),
                              {},
                              isOtherEngine || (m_engine && method.group == MethodGroup::Classic)});
        }
        groups.back().methods.push_back(index);
    }
    groups.push_back({MethodGroup::Own, groupName(MethodGroup::Own), {allMethods().size()}});
    return groups;
}

void VerdictTable::showWorkAndTime(bool shown)
{
    setColumnHidden(WorkColumn, !shown);
    setColumnHidden(TimeColumn, !shown);
    sizeCells();
    follow();
}

void VerdictTable::fold(Group &group, bool isFolded)
{
    group.isFolded = isFolded;
    hideUnwantedRows();
    follow();
}

void VerdictTable::mousePressEvent(QMouseEvent *event)
{
    const auto group =
        std::ranges::find(m_groups, rowAt(event->position().toPoint().y()), &Group::headingRow);
    if (group != m_groups.end() && event->button() == Qt::LeftButton)
        fold(*group, !group->isFolded);
    else
        QTableWidget::mousePressEvent(event);
}

void VerdictTable::contextMenuEvent(QContextMenuEvent *event)
{
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const Group &group : m_groups) {
        if (isRowHidden(group.headingRow))
            continue;
        QAction *action = menu->addAction(group.title, this, [this, row = group.headingRow](bool shown) {
            if (const auto found = std::ranges::find(m_groups, row, &Group::headingRow);
                found != m_groups.end())
                fold(*found, !shown);
        });
        action->setCheckable(true);
        action->setChecked(!group.isFolded);
    }
    menu->addSeparator();
    menu->addActions(m_menuActions);
    menu->popup(event->globalPos());
}

void VerdictTable::showOnly(const QStringList &ids)
{
    m_onlyIds = ids;
    hideUnwantedRows();
    sizeCells();
}

void VerdictTable::hideUnwantedRows()
{
    for (const Group &group : m_groups) {
        const bool exists = group.id != MethodGroup::Own || m_evaluator.ownMethod();
        setRowHidden(group.headingRow, !exists || !m_onlyIds.isEmpty());
        for (const size_t index : group.methods) {
            const bool isWanted = m_onlyIds.isEmpty() ? !group.isFolded
                                                      : group.id == MethodGroup::Own
                                                            || m_onlyIds.contains(allMethods()[index].id);
            setRowHidden(rowOf(index), !exists || !isWanted);
        }
    }
    updateGeometry();
}

void VerdictTable::sizeCells()
{
    horizontalHeader()->setFixedHeight(fontMetrics().height() + 4);
    for (int row = 0; row < rowCount(); ++row) {
        const bool isHeading = columnSpan(row, NameColumn) > 1;
        setRowHeight(row, std::max(fontMetrics().height(), isHeading ? 0 : 17));
        if (isHeading)
            item(row, NameColumn)->setFont(boldFont(font()));
    }
    m_widthNeeded = 0;
    constexpr int padding = 9;
    const QFontMetrics plain = fontMetrics();
    int names = 0;
    for (const int row : m_rowOfMethod) {
        if (m_onlyIds.isEmpty() || !isRowHidden(row))
            names = std::max(names, plain.horizontalAdvance(item(row, NameColumn)->text()));
    }
    // Measure all the texts, because the longest differs from language to language.
    const QFontMetrics bold(boldFont(font()));
    const int verdicts = std::max({bold.horizontalAdvance(verdictText({.agreement = Agreement::FalseMiss})),
                                   plain.horizontalAdvance(verdictText(Verdict::Miss)) + 2,
                                   plain.horizontalAdvance(verdictText(Verdict::NotApplicable)) + 2});
    const int work = std::max({plain.horizontalAdvance(workText(888'000, WorkUnit::Blocks)),
                               plain.horizontalAdvance(workText(888, WorkUnit::Words)),
                               plain.horizontalAdvance(workText(8'888, WorkUnit::Pixels))});
    const std::array widths{names, verdicts + verdictIconSide + 6, work,
                            plain.horizontalAdvance(durationText(888'000))};

    horizontalHeader()->setMinimumSectionSize(0);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    for (int column = 0; column < ColumnCount; ++column) {
        setColumnWidth(column, widths.at(column) + padding);
        m_widthNeeded += isColumnHidden(column) ? 0 : widths.at(column) + padding;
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
    if (const std::optional<GameEngine> engine = m_evaluator.scene().state.project.engine;
        std::exchange(m_engine, engine) != engine) {
        addRows();
        m_evaluator.selectMethod(m_groups.front().methods.front());
    }
    followSelection();
    for (const Group &group : m_groups) {
        showHeading(group);
        for (const size_t method : group.methods) {
            if (!m_evaluator.row(method).pending)
                m_waiting.remove(method);
            if (m_evaluator.isInGesture())
                showRow(method);
        }
    }
    if (!m_evaluator.isInGesture())
        showCosts();
    else if (!m_costsDue.isActive())
        m_costsDue.start();
}

/// Highlights the evaluator's selected method, and expands its group if the selection has changed.
void VerdictTable::followSelection()
{
    const size_t selected = m_evaluator.selectedMethod();
    if (std::exchange(m_selectedMethod, selected) != selected) {
        for (Group &group : m_groups)
            group.isFolded = group.isFolded && std::ranges::count(group.methods, selected) == 0;
        hideUnwantedRows();
    }
    setCurrentCell(rowOf(selected), NameColumn);
}

void VerdictTable::showHeading(const Group &group)
{
    const auto wrong = std::ranges::count_if(group.methods, [this](size_t method) {
        const std::optional<MethodResult> &result = m_evaluator.row(method).result;
        return result && result->isWrong();
    });
    const QString title = group.isFolded && wrong > 0
                              ? tr("%1 (%2 of %3 wrong)")
                                    .arg(group.title, countText(wrong), countText(std::ssize(group.methods)))
                              : group.title;
    static const std::array arrows{icon("group-open", Tone::Muted), icon("group-folded", Tone::Muted)};
    QTableWidgetItem *heading = item(group.headingRow, NameColumn);
    heading->setText(title);
    if (const QIcon &arrow = arrows.at(group.isFolded ? 1 : 0);
        arrow.cacheKey() != heading->icon().cacheKey())
        heading->setIcon(arrow);
    heading->setForeground(toneColor(Tone::Muted, palette()));
    heading->setBackground(palette().window());
}

bool VerdictTable::isOverdue(size_t method) const
{
    return m_evaluator.row(method).pending && (!m_evaluator.isInGesture() || m_waiting.contains(method));
}

void VerdictTable::showRow(size_t method)
{
    const int row = rowOf(method);
    const std::optional<MethodResult> &result = m_evaluator.row(method).result;

    const bool wrong = result && result->isWrong();

    QTableWidgetItem *cell = item(row, VerdictColumn);
    cell->setText(result ? verdictText(*result) : QString());
    // Compare the cache keys, because QIcons never compare equal and setting the same icon again would
    // repaint the cell.
    if (const QIcon mark = result ? verdictIcon(*result) : QIcon();
        mark.cacheKey() != cell->icon().cacheKey())
        cell->setIcon(mark);
    cell->setFont(boldFont(font(), wrong));
    cell->setForeground(toneColor(result && !isOverdue(method) ? toneOf(*result) : Tone::Muted, palette()));

    for (int column = 0; column < ColumnCount; ++column) {
        item(row, column)->setBackground(wrong ? toneBackground(toneOf(*result), palette()) : QBrush());
        if (column >= WorkColumn)
            item(row, column)->setForeground(toneColor(Tone::Muted, palette()));
    }
}

void VerdictTable::showCosts()
{
    for (size_t method = 0; method < m_rowOfMethod.size(); ++method) {
        const auto &[result, isPending] = m_evaluator.row(method);
        const bool answered = result && result->agreement != Agreement::NoAnswer;
        const QString work = answered && result->method->group != MethodGroup::Own
                                 ? workText(result->outcome.work, result->method->workUnit)
                                 : QString();
        item(rowOf(method), WorkColumn)->setText(isOverdue(method) ? tr("pending…") : work);
        item(rowOf(method), TimeColumn)->setText(answered ? durationText(result->microseconds) : QString());
        showRow(method);
        if (isPending && !m_waiting.contains(method)) {
            m_waiting.insert(method);
            m_costsDue.start();
        }
    }
}

/// Builds a row's tool tip on demand. Storing the explanation in the cell would repaint the cell on every
/// pose change.
bool VerdictTable::viewportEvent(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QTableWidget::viewportEvent(event);
    const auto *help = static_cast<const QHelpEvent *>(event);
    const QModelIndex cell = indexAt(help->pos());
    const auto method = std::ranges::find(m_rowOfMethod, cell.row());
    if (cell.column() != VerdictColumn || method == m_rowOfMethod.end())
        return QTableWidget::viewportEvent(event);
    const std::optional<MethodResult> &result = m_evaluator.row(method - m_rowOfMethod.begin()).result;
    QToolTip::showText(help->globalPos(), result ? plainToolTip(result->outcome.reason) : QString(),
                       viewport(), visualRect(cell));
    return true;
}

} // namespace hitlab
