#pragma once

#include <QMainWindow>

class QListWidget;
class QTextBrowser;

namespace hitlab {

/// Shows and searches the pages under resources/docs, which are built into the program.
class ManualWindow final : public QMainWindow
{
    Q_OBJECT

public:
    explicit ManualWindow(QWidget *parent);

    void open(const QString &page, const QString &heading = {});

private:
    /// A heading with the text under it.
    struct Section {
        QString page;
        QString pageTitle;
        QString heading;
        QString text;
    };

    static std::vector<Section> readSections();
    void search(const QString &typed);

    QTextBrowser *m_browser;
    QListWidget *m_results;
    /// The sections of all pages, loaded at the first search.
    std::vector<Section> m_sections;
};

} // namespace hitlab
