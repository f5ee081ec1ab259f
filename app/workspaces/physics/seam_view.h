#pragma once

#include "app/document/document.h"
#include "app/document/latest_job.h"
#include "core/analysis/seams.h"

#include <QWidget>

namespace hitlab {

/// Shows the current tile between the neighbouring tiles whose collision shapes line up worst with its own.
/// Marks the height differences and gaps where the tiles meet. Hidden unless the art is a tileset.
class SeamView : public QWidget
{
    Q_OBJECT

public:
    explicit SeamView(const Document &document);

    QSize sizeHint() const override { return {280, 160}; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void follow();
    QString summary() const;

    const Document &m_document;
    /// The asset for which the seams were computed.
    Asset m_asset;
    int m_tile = 0;
    std::vector<Seam> m_seams;
    std::pair<Asset, int> m_question;
    LatestJob m_job{this};
};

} // namespace hitlab
