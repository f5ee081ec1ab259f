#include "core/export/exporter.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QLibraryInfo>
#include <QRegularExpression>

namespace hitlab::test {

/// Holds the code to the layer map in resources/docs/architecture.md.
class LayersTest : public QObject
{
    Q_OBJECT

    /// The row of each folder in that map.
    static QMap<QString, int> rowsOfFolders()
    {
        const QString page = contentsOf(HITLAB_SOURCE_DIR "/resources/docs/architecture.md");
        QMap<QString, int> rows;
        int row = 0;
        for (const QString &line : page.split('\n').filter(QRegularExpression("^\\| `(core|app)/"))) {
            for (const auto &match : QRegularExpression("`([^`]+?)/?`").globalMatch(line.section('|', 1, 1)))
                rows[match.captured(1)] = row;
            ++row;
        }
        return rows;
    }

    /// Each feature under app/panels, and each workspace, counts as a folder of its own.
    static QString folderOf(const QString &path)
    {
        return path.section('/', 0,
                            path.startsWith("app/panels/") || path.startsWith("app/workspaces/") ? 2 : 1);
    }

    /// Each source file, by its path from the root, with what it includes.
    static QMap<QString, QStringList> includesOfFiles()
    {
        const QDir root(HITLAB_SOURCE_DIR);
        const QRegularExpression include("#include [\"<]([^\">]+)");
        QMap<QString, QStringList> includes;
        for (const char *top : {"core", "app"}) {
            for (QDirIterator files(root.filePath(top), {"*.h", "*.cpp"}, QDir::Files,
                                    QDirIterator::Subdirectories);
                 files.hasNext();) {
                const QString text = contentsOf(files.next());
                for (const auto &match : include.globalMatch(text))
                    includes[root.relativeFilePath(files.filePath())].append(match.captured(1));
            }
        }
        return includes;
    }

private slots:
    void foldersIncludeOnlyFromRowsAbove()
    {
        const QMap<QString, int> rows = rowsOfFolders();
        const QMap<QString, QStringList> includes = includesOfFiles();
        QVERIFY(includes.size() > 50);
        for (const auto &[file, headers] : includes.asKeyValueRange()) {
            const QString own = folderOf(file);
            QVERIFY2(rows.contains(own), qPrintable(own + " is not in the layer map"));
            for (const QString &header : headers.filter(QRegularExpression("^(core|app|tests|\\.\\.)/"))) {
                const QString other = folderOf(header);
                const bool allowed =
                    rows.value(other, 1000) < rows[own] && (own != "app/cli" || other.startsWith("core/"));
                QVERIFY2(other == own || allowed, qPrintable(file + " includes " + header));
            }
        }
    }

    void aFormatIsNamedOnlyInItsOwnFolder()
    {
        const QStringList files = includesOfFiles().keys();
        for (const Exporter &exporter : allExporters()) {
            // The id of the format for any engine is also a flag and an extension.
            if (exporter.id == u"json")
                continue;
            QStringList naming;
            for (const QString &file : files) {
                if (contentsOf(HITLAB_SOURCE_DIR "/" + file).contains('"' + exporter.id.toUtf8() + '"'))
                    naming += file.section('/', 0, 2);
            }
            // A PhysicsEditor project names the engine that it was made for.
            naming.removeAll("core/formats/physics_editor");
            // What an older release did in an engine stays as it was.
            naming.removeAll("core/project/migrate");
            // An engine may have the id of its format.
            if (gameEngineWithId(exporter.id))
                naming.removeAll("core/model/game_engine.h");

            naming.removeDuplicates();
            QVERIFY2(naming.size() == 1 && naming.first().startsWith("core/formats/"),
                     qPrintable(exporter.id + ": " + naming.join(' ')));
        }
    }

    /// Outside app/workspaces, a workspace may be named only in a request to switch to it.
    void onlyAWorkspaceAsksWhichWorkspaceIsShowing()
    {
        const QRegularExpression request(R"(\b(showWorkspace|openSample)\([^()]*WorkspaceId::\w+\))");
        const QRegularExpression naming(R"(WorkspaceId::\w+|enum WorkspaceId|ActionId::Workspace\w+)");
        const QStringList files = includesOfFiles().keys();
        for (const QString &file : files.filter(QRegularExpression("^app/(?!workspaces/)"))) {
            QString text = contentsOf(HITLAB_SOURCE_DIR "/" + file);
            const QRegularExpressionMatch found = naming.match(text.remove(request));
            QVERIFY2(!found.hasMatch(),
                     qPrintable(file + " uses " + found.captured() + "; read the ViewRules instead"));
        }
    }

    void coreAndCommandsUseNoWidgets()
    {
        SKIP_ON_WINDOWS("It checks the sources against Qt headers that Wine cannot find.");
        const QDir widgets(QLibraryInfo::path(QLibraryInfo::HeadersPath) + "/QtWidgets");
        QVERIFY(widgets.exists("QWidget"));
        const QMap<QString, QStringList> includes = includesOfFiles();
        for (const QString &file : includes.keys().filter(QRegularExpression("^(core|app/cli)/"))) {
            for (const QString &header : includes[file])
                QVERIFY2(header != "QPixmap" && !widgets.exists(header),
                         qPrintable(file + " includes " + header));
        }
    }
};

HITLAB_SUITE(LayersTest)

} // namespace hitlab::test

#include "layers_test.moc"
