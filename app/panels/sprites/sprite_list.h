#pragma once

#include "app/document/evaluator.h"

#include <QListView>

namespace hitlab {

/// Lists the scene's sprites with thumbnails, from back to front. The user can select and rename sprites
/// here.
class SpriteList : public QListView
{
    Q_OBJECT

public:
    SpriteList(Document &document, const Evaluator &evaluator);

    QSize sizeHint() const override { return {200, 200}; }
    void renameCurrent();

protected:
    void selectionChanged(const QItemSelection &selected, const QItemSelection &deselected) override;

private:
    class Model;

    void follow();

    Document &m_document;
    Model *m_model;
    bool m_following = false;
};

} // namespace hitlab
