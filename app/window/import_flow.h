#pragma once

#include "app/window/workbench.h"
#include "core/import/import.h"

class QMimeData;

namespace hitlab {

/// Brings art into the scene: from the dialog, the command line, a drop or the clipboard.
class ImportFlow : public QObject
{
    Q_OBJECT

public:
    explicit ImportFlow(const Workbench &bench) : m_bench(bench) {}

    void chooseFiles();
    /// In the background. Good files land side by side as one undo step; bad ones get a notice.
    void importFiles(const QStringList &paths);

    static bool canImport(const QMimeData *data);
    void importData(const QMimeData *data);

private:
    struct Batch {
        QList<Asset> assets;
        QStringList errors;
        QStringList warnings;
    };

    void land(const Batch &batch);

    Workbench m_bench;
};

} // namespace hitlab
