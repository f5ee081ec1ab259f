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
    /// names the sprite, a mask counts as used if the designer has changed it from automatic, and no object
    /// with a fixed mask calls that script. In a project without objects, every mask counts as used.
    bool isUsed(const QString &spritePath) const;

private:
    struct Code {
        QSet<QString> words;
        /// What it assigns to `mask_index`.
        QSet<QString> masks;
    };

    /// Objects and sprites are referred to by name, or before GameMaker 2.3 by id.
    struct Object {
        QString name;
        QString id;
        QString parent;
        QString sprite;
        /// The sprite that the object's settings give it as a mask, if any.
        QString mask;
        /// The words that may name a sprite that it shows.
        QSet<QString> shown;
        Code code;
        bool isVisible = true;
        /// True if the object collides by its physics shape, and not by a mask.
        bool usesPhysics = false;
    };

    void addObject(const QString &folder);
    /// Returns the code of the .gml files in the folder, and notes what it tests for collisions.
    QString readCode(const QString &folder);
    /// The words that may name an object which a room places or code creates. Empty if no room has an object.
    QSet<QString> placedObjects(const QString &projectFolder) const;
    /// The object and those that it inherits from.
    QList<const Object *> lineOf(const Object &object) const;
    /// The objects' code, with the scripts that it calls, and those that they call in turn. `calls` remembers
    /// what each piece of code calls.
    QSet<const Code *> codeRunBy(const QList<const Object *> &objects,
                                 QHash<const Code *, QList<const Code *>> &calls) const;

    QList<Object> m_objects;
    /// For each name and id, the index of its object.
    QHash<QString, qsizetype> m_indices;
    /// The scripts' functions, by name.
    QHash<QString, Code> m_scripts;
    /// The sprites in the project's .yyp, each as "folder/name".
    QSet<QString> m_listedSprites;
    QSet<QString> m_collidingObjects;
    QSet<QString> m_namedInScripts;
    QSet<QString> m_usedMasks;
    QSet<QString> m_unusedMasks;
};

} // namespace hitlab::gamemaker
