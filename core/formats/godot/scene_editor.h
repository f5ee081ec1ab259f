#pragma once

#include "core/formats/godot/scene.h"
#include "core/import/file_edits.h"

namespace hitlab::godot {

/// Edits the text of a scene, and of the resources that only this scene uses. apply() parses the scene again,
/// which invalidates all pointers into the earlier one.
class SceneEditor
{
public:
    using Lines = QList<std::pair<QString, QByteArray>>;

    explicit SceneEditor(const QString &path);

    /// Makes the changes queued since the last call, and parses the scene again.
    Status apply();
    /// Returns the parsed scene. apply() must have succeeded first.
    const Scene &scene() const { return *m_scene; }
    QByteArray textOf(const Value &value) const { return valueText(value, m_scene->document->isFour); }
    QList<FileEdit> edits() const;

    void replace(const Document &document, Span span, const QByteArray &text);
    /// Sets a property of the section. An empty `text` removes the property.
    void setProperty(const Section &section, const QString &name, const QByteArray &text);
    /// Sets a node's properties, as overrides if the node comes from another scene. Call it at most once per
    /// node between calls to apply().
    void setNodeProperties(int node, const Lines &properties);
    void setMetadata(int node, const QString &name, const QString &text);
    void addNode(int parent, const QString &name, const QString &type, const Lines &properties);
    /// Removes the node. Returns false and changes nothing if anything else may refer to the node.
    bool removeNode(int node);
    /// Adds a sub_resource and returns the reference to it.
    QByteArray addResource(const QString &type, const Lines &properties);
    /// Call it when `reference` is about to be removed. Deletes the sub_resource that it refers to from the
    /// opened scene, unless another value refers to that resource too.
    void releaseResource(const Value &reference);

    /// True if the resource is used in just one place, in the opened scene, so that editing it cannot affect
    /// anything else.
    bool isUnshared(const Section &resource) const;
    /// Copies each resource in `value` whose type is in `types` into the opened scene. Returns the value's
    /// text, referring to the copies.
    QByteArray copiedIn(const Value &value, const QStringList &types, int depth = 0);

private:
    QByteArray newId(const QString &type);
    QByteArray referenceText(const char *call, const QByteArray &id) const;
    QByteArray externalReference(const Section &external);
    void appendNodeSection(int parent, const QByteArray &heading, const Lines &properties);
    int referenceCount(const Section &resource) const;
    bool isUsedByOtherFiles(const QString &path) const;

    QString m_path;
    GameFiles m_files;
    std::optional<Scene> m_scene;
    /// For each file path, the text on disk and the text as edited so far.
    QMap<QString, FileEdit> m_edits;
    QMap<QString, QList<TextPatch>> m_patches;
    QSet<QByteArray> m_newIds;
    /// The resources that copiedIn() has copied since the last apply().
    QHash<const Section *, QByteArray> m_copies;
};

} // namespace hitlab::godot
