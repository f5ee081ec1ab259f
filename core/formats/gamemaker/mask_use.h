#pragma once

#include <QSet>
#include <QString>

namespace hitlab::gamemaker {

/// Tells which sprites of a GameMaker project collide with their own mask. An object can take its mask from
/// another sprite, and then the masks of the sprites that it shows do nothing.
class MaskUse
{
public:
    /// Reads the objects in the project's folder, with their code.
    explicit MaskUse(const QString &projectFolder);

    /// True if every object that names the sprite has another mask, or only draws it. False if no object
    /// names it.
    bool isOverruled(const QString &spriteName) const;

private:
    void addObject(const QString &folder);

    /// The words that objects mention. A sprite of such a name may collide, or is shown with another mask.
    QSet<QString> m_colliding;
    QSet<QString> m_onlyShown;
};

} // namespace hitlab::gamemaker
