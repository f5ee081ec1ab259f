#pragma once

#include <QHash>
#include <QSet>
#include <QString>

namespace hitlab::gamemaker {

/// Tells which sprites of a GameMaker project collide with their own mask. Every sprite has a mask, but menus
/// and effects never collide, and an object can take its mask from another sprite than those it shows.
class MaskUse
{
public:
    /// Reads the objects in the project's folder, and all its code.
    explicit MaskUse(const QString &projectFolder);

    /// True if an object that collides uses the mask of the sprite in this .yy file. Where only a script
    /// names the sprite, a mask counts as used if the designer has changed it from automatic. In a project
    /// without objects, every mask counts as used.
    bool isUsed(const QString &spritePath) const;

private:
    /// Objects and sprites are referred to by name, or before GameMaker 2.3 by id.
    struct Object {
        QString name;
        QString id;
        QString parent;
        /// The words that may name a sprite: one that gives the object its mask, or one that it shows.
        QSet<QString> masks;
        QSet<QString> shown;
        bool isVisible = true;
        /// True if the object collides by its physics shape, and not by a mask.
        bool usesPhysics = false;
    };

    void addObject(const QString &folder);
    /// Returns the code of the .gml files in the folder, and notes what it tests for collisions.
    QString readCode(const QString &folder);
    bool collides(const Object &object) const;

    QList<Object> m_objects;
    /// For each name and id, the index of its object.
    QHash<QString, qsizetype> m_indices;
    /// The sprites in the project's .yyp, each as "folder/name".
    QSet<QString> m_listedSprites;
    QSet<QString> m_collidingObjects;
    QSet<QString> m_namedInScripts;
    QSet<QString> m_usedMasks;
    QSet<QString> m_unusedMasks;
};

} // namespace hitlab::gamemaker
