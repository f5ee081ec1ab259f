#include "app/style/widgets.h"
#include "app/window/action_search.h"
#include "app/window/menus.h"
#include "core/base/language.h"

#include <QFile>
#include <QMenuBar>
#include <QMessageBox>
#include <QShortcut>
#include <QTextBrowser>

namespace hitlab {
namespace {

/// Shows the pages under resources/docs, which are built into the program.
class ManualWindow final : public QMainWindow
{
public:
    explicit ManualWindow(QWidget *parent) : QMainWindow(parent), m_browser(new Browser)
    {
        setObjectName("manualWindow");
        setWindowTitle(Tr::tr("Hitlab Manual"));
        m_browser->setAccessibleName(Tr::tr("Manual"));
        m_browser->setOpenExternalLinks(true);
        m_browser->document()->setDocumentMargin(20);
        setCentralWidget(m_browser);

        QToolBar *bar = addToolBar(Tr::tr("Navigation"));
        bar->setMovable(false);
        QAction *back = bar->addAction(Tr::tr("Back"), m_browser, &QTextBrowser::backward);
        back->setEnabled(false);
        connect(m_browser, &QTextBrowser::backwardAvailable, back, &QAction::setEnabled);
        bar->addAction(Tr::tr("Contents"), this, [this] { open("index.md"); });
        new QShortcut(Qt::Key_Escape, this, this, &QWidget::close);
        resizeWithinScreen(*this, {900, 680});
    }

    void open(const QString &page, const QString &heading = {})
    {
        m_browser->setSource(QUrl("qrc:/docs/" + page));
        show();
        raise();
        // Coming from below leaves the heading at the top.
        if (!heading.isEmpty()) {
            m_browser->moveCursor(QTextCursor::End);
            m_browser->find(heading, QTextDocument::FindBackward | QTextDocument::FindCaseSensitively);
        }
    }

private:
    class Browser final : public QTextBrowser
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

    QTextBrowser *m_browser;
};

} // namespace

void addHelpMenu(const Workbench &bench)
{
    QMenu &menu = *bench.window.menuBar()->addMenu(Tr::tr("&Help"));
    bench.registry.addAction(
        menu, {ActionId::FindCommand, Tr::tr("&Find a Command…"), {QKeySequence(Tr::tr("Ctrl+Shift+P"))}},
        [bench] { (new ActionSearch(bench.window))->open(); });
    menu.addSeparator();
    auto *manual = new ManualWindow(&bench.window);
    bench.registry.addAction(menu, {ActionId::Manual, Tr::tr("&Manual"), {Qt::Key_F1}},
                             [manual] { manual->open("index.md"); });
    bench.registry.addAction(menu, {ActionId::ManualEditor, Tr::tr("Mouse and &Keys")},
                             [manual] { manual->open("editor.md", Tr::tr("Mouse and keys")); });
    bench.registry.addAction(menu, {ActionId::ManualMethods, Tr::tr("The &Collision Methods")},
                             [manual] { manual->open("methods.md"); });
    menu.addSeparator();
    bench.registry.addAction(menu, {ActionId::Notices, Tr::tr("&Libraries and Licences")},
                             [manual] { manual->open("notices.md"); });
    bench.registry
        .addAction(menu, {ActionId::About, Tr::tr("&About Hitlab")},
                   [bench] {
                       QMessageBox::about(&bench.window, Tr::tr("About Hitlab"),
                                          Tr::tr("Hitlab %1\nA sprite collision editor, built with Qt %2.")
                                              .arg(HITLAB_VERSION, qVersion()));
                   })
        ->setMenuRole(QAction::AboutRole);
}

} // namespace hitlab
