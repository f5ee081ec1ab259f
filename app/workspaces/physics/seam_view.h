#pragma once

#include "app/document/document.h"
#include "app/document/latest_job.h"
#include "core/analysis/seams.h"

#include <QWidget>

namespace hitlab {

/// The tile on show between the neighbours that fit it worst, with the steps and gaps at the seams marked. It
/// is hidden while the art is no tiles.
class SeamView : public QWidget
{
    Q_OBJECT

public:
    explicit SeamView(const Document &document);

    bool isSettled() const { return !m_job.isBusy(); }
    QSize sizeHint() const override { return {280, 160}; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void follow();
    QString summary() const;

    const Document &m_document;
    /// What the seams are about.
    Asset m_asset;
    int m_tile = 0;
    std::vector<Seam> m_seams;
    std::pair<Asset, int> m_question;
    LatestJob m_job;
};

} // namespace hitlab
