#include "app/window/manual_window.h"
#include "app/style/widgets.h"
#include "core/base/files.h"
#include "core/base/language.h"
#include "core/base/text.h"
#include <QDir>
#include <QLineEdit>
#include <QListWidget>
#include <QScrollBar>
#include <QShortcut>
#include <QSplitter>
#include <QTextBlock>
#include <QTextBrowser>
#include <QToolBar>

namespace hitlab {

namespace {

class ManualBrowser final : public QTextBrowser
{
    void doSetSource(const QUrl &link, QTextDocument::ResourceType type) override
    {
        const QString translated = "/docs/" + installedLanguage() + u'/' + link.fileName();
        QTextBrowser::doSetSource(!link.fileName().isEmpty() && QFile::exists(u':' + translated)
                                      ? QUrl("qrc:" + translated)
                                      : source().resolved(link),
                                  type);
    }

    /// Markdown cannot size a picture, so a wide one is scaled here.
    QVariant loadResource(int type, const QUrl &name) override
    {
        constexpr int widest = 820;
        QVariant resource = QTextBrowser::loadResource(type, name);
        const QImage image =
            type == QTextDocument::ImageResource ? QImage::fromData(resource.toByteArray()) : QImage();
        return image.width() > widest ? image.scaledToWidth(widest, Qt::SmoothTransformation) : resource;
    }
};

} // namespace

ManualWindow::ManualWindow(QWidget *parent)
    : QMainWindow(parent), m_browser(new ManualBrowser), m_results(new QListWidget)
{
    setObjectName("manualWindow");
    setWindowTitle(Tr::tr("Hitlab Manual"));
    m_browser->setAccessibleName(Tr::tr("Manual"));
    m_browser->setOpenExternalLinks(true);
    m_browser->document()->setDocumentMargin(20);
    m_results->setObjectName("manualResults");
    m_results->setAccessibleName(Tr::tr("Search results"));
    m_results->setWordWrap(true);
    auto *splitter = new QSplitter;
    splitter->addWidget(m_results);
    splitter->addWidget(m_browser);
    splitter->setStretchFactor(1, 1);
    m_results->hide();
    setCentralWidget(splitter);

    QToolBar *bar = addToolBar(Tr::tr("Navigation"));
    bar->setMovable(false);
    QAction *back = bar->addAction(Tr::tr("Back"), m_browser, &QTextBrowser::backward);
    back->setEnabled(false);
    connect(m_browser, &QTextBrowser::backwardAvailable, back, &QAction::setEnabled);
    bar->addAction(Tr::tr("Contents"), this, [this] { open("index.md"); });
    auto *words = new QLineEdit;
    words->setObjectName("manualSearch");
    words->setPlaceholderText(Tr::tr("Search the manual"));
    words->setAccessibleName(words->placeholderText());
    words->setClearButtonEnabled(true);
    bar->addWidget(words);
    connect(words, &QLineEdit::textChanged, this, &ManualWindow::search);
    connect(words, &QLineEdit::returnPressed, this, [this] {
        m_results->setCurrentRow((m_results->currentRow() + 1) % std::max(1, m_results->count()));
    });
    connect(m_results, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem *item) {
        if (item && item->data(Qt::UserRole).isValid()) {
            const Section &section = m_sections[item->data(Qt::UserRole).toInt()];
            open(section.page, section.heading);
        }
    });
    new QShortcut(QKeySequence::Find, this, words, [words] { words->setFocus(); });
    new QShortcut(Qt::Key_Escape, this, this, &QWidget::close);
    resizeWithinScreen(*this, {900, 680});
}

void ManualWindow::open(const QString &page, const QString &heading)
{
    m_browser->setSource(QUrl("qrc:/docs/" + page));
    show();
    raise();
    for (QTextBlock block = m_browser->document()->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 && block.text() == heading) {
            // Jump to the end first, so that scrolling back puts the heading at the top of the view.
            m_browser->moveCursor(QTextCursor::End);
            m_browser->setTextCursor(QTextCursor(block));
            return;
        }
    }
}

std::vector<ManualWindow::Section> ManualWindow::readSections()
{
    std::vector<Section> sections;
    for (const QString &page : QDir(":/docs").entryList({"*.md"})) {
        const QString translated = ":/docs/" + installedLanguage() + u'/' + page;
        const Result<QByteArray> text =
            readFile(QFile::exists(translated) ? translated : QString(":/docs/" + page), 1 << 20);
        QTextDocument document;
        document.setMarkdown(text ? QString::fromUtf8(*text) : QString());
        for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
            if (block == document.begin() || block.blockFormat().headingLevel() > 0)
                sections.push_back({page, document.begin().text(), block.text()});
            sections.back().text += block.text() + u' ';
        }
    }
    return sections;
}

void ManualWindow::search(const QString &typed)
{
    const QStringList words = typed.split(u' ', Qt::SkipEmptyParts);
    m_results->clear();
    m_results->setVisible(!words.isEmpty());
    if (words.isEmpty())
        return;
    if (m_sections.empty())
        m_sections = readSections();
    const auto hasAll = [&](const QString &text) {
        return std::ranges::all_of(
            words, [&](const QString &word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    // Rank sections whose heading contains all the search words first. Break ties by how often a section uses
    // the first word.
    std::multimap<std::pair<bool, qsizetype>, int> ranked;
    for (int index = 0; index < std::ssize(m_sections); ++index) {
        if (const Section &section = m_sections[index]; hasAll(section.text))
            ranked.insert(
                {{!hasAll(section.heading), -section.text.count(words.first(), Qt::CaseInsensitive)}, index});
    }
    for (const auto &[rank, index] : ranked) {
        const Section &section = m_sections[index];
        (new QListWidgetItem(section.heading == section.pageTitle
                                 ? section.heading
                                 : QString(section.pageTitle + " › " + section.heading),
                             m_results))
            ->setData(Qt::UserRole, index);
    }
    if (ranked.empty())
        (new QListWidgetItem(Tr::tr("No page of the manual contains these words."), m_results))
            ->setFlags(Qt::NoItemFlags);
}

} // namespace hitlab
