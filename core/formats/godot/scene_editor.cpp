#include "core/formats/godot/scene_editor.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include <QCryptographicHash>
#include <QDir>

namespace hitlab::godot {

namespace {

QByteArray linesText(const SceneEditor::Lines &properties)
{
    QByteArray text;
    for (const auto &[name, value] : properties)
        text += value.isEmpty() ? QByteArray() : QByteArray(name.toUtf8() + " = " + value + '\n');
    return text;
}

/// Returns the offset of the first section after the file's heading whose tag is not in `tags`, or else the
/// end of the text.
qsizetype placeAfter(const Document &document, const QStringList &tags)
{
    const auto next = std::find_if(document.sections.begin() + 1, document.sections.end(),
                                   [&](const Section &section) { return !tags.contains(section.tag); });
    return next == document.sections.end() ? document.text.size() : next->lines.begin;
}

/// The section's span plus the blank line after it. For the last section, the blank line before it instead.
Span spanWithGap(const Section &section)
{
    const std::vector<Section> &all = section.document->sections;
    return &section == &all.back() ? Span{(&section - 1)->lines.end, section.lines.end}
                                   : Span{section.lines.begin, (&section + 1)->lines.begin};
}

int countReferences(const Value &value, const Section &resource)
{
    int count = value.text.endsWith(u"Resource") && value.document->sectionOf(value) == &resource ? 1 : 0;
    for (const Value &item : value.items)
        count += countReferences(item, resource);
    return count;
}

} // namespace

SceneEditor::SceneEditor(const QString &path) : m_path(path), m_files(path) {}

Status SceneEditor::apply()
{
    m_scene.reset();
    m_copies.clear();
    for (const auto &[path, patches] : std::exchange(m_patches, {}).toStdMap()) {
        if (!m_edits.contains(path)) {
            const Result<QByteArray> before = readForEditing(path);
            if (!before)
                return before.error();
            m_edits[path] = {path, *before, *before};
        }
        QByteArray &text = m_edits[path].after = patched(m_edits[path].after, patches);
        if (const Result<const Document *> parsed = m_files.setText(path, text); !parsed)
            return parsed.error();
    }
    const Result<const Document *> document = m_files.document(m_path);
    Result<Scene> scene = document ? Scene::of(**document, m_files) : document.error();
    if (!scene)
        return scene.error();
    m_scene = std::move(*scene);
    return Success{};
}

QList<FileEdit> SceneEditor::edits() const
{
    return m_edits.values();
}

void SceneEditor::replace(const Document &document, Span span, const QByteArray &text)
{
    m_patches[document.path].append({span.begin, span.end, text});
}

void SceneEditor::setProperty(const Section &section, const QString &name, const QByteArray &text)
{
    if (const Property *property = section.find(name))
        replace(*section.document, text.isEmpty() ? property->lines : property->value.span, text);
    else
        replace(*section.document, {section.lines.end, section.lines.end}, linesText({{name, text}}));
}

void SceneEditor::appendNodeSection(int parent, const QByteArray &heading, const Lines &properties)
{
    const Document &document = *m_scene->document;
    const auto last = std::find_if(document.sections.rbegin(), document.sections.rend(),
                                   [](const Section &section) { return section.tag == u"node"; });
    replace(document, {last->lines.end, last->lines.end},
            "\n[node " + heading + "]\n" + linesText(properties));
    // Mark each instanced scene above this node as having editable children. Otherwise Godot's editor would
    // discard the changes made inside that instance.
    for (int at = parent; at > 0; at = m_scene->node(at).parent) {
        const QString &path = m_scene->node(at).path;
        const bool isInstance =
            std::ranges::any_of(m_scene->tree.nodes, [at](const Node &node) { return node.sceneRoot == at; });
        const bool isMarked = std::ranges::any_of(document.sections, [&](const Section &section) {
            return section.tag == u"editable" && section.attribute(u"path").toText() == path;
        });
        if (isInstance && !isMarked)
            replace(document, {document.text.size(), document.text.size()},
                    "\n[editable path=" + quotedText(path) + "]\n");
    }
}

void SceneEditor::setNodeProperties(int node, const Lines &properties)
{
    const Node &changed = m_scene->node(node);
    if (!changed.section) {
        appendNodeSection(changed.parent,
                          "name=" + quotedText(changed.name)
                              + " parent=" + quotedText(m_scene->node(changed.parent).path),
                          properties);
        return;
    }
    for (const auto &[name, text] : properties)
        setProperty(*changed.section, name, text);
}

void SceneEditor::setMetadata(int node, const QString &name, const QString &text)
{
    if (m_scene->document->isFour) {
        setNodeProperties(node, {{"metadata/" + name, quotedText(text)}});
        return;
    }
    // Godot 3 keeps all of a node's metadata in one dictionary.
    QByteArrayList entries{quotedText(name) + ": " + quotedText(text)};
    const Value *old = m_scene->node(node).properties.value("__meta__");
    for (size_t index = 0; old && index + 1 < old->items.size(); index += 2) {
        if (old->items[index].text != name)
            entries += textOf(old->items[index]) + ": " + textOf(old->items[index + 1]);
    }
    setNodeProperties(node, {{"__meta__", "{\n" + entries.join(",\n") + "\n}"}});
}

void SceneEditor::addNode(int parent, const QString &name, const QString &type, const Lines &properties)
{
    appendNodeSection(parent,
                      "name=" + quotedText(name) + " type=" + quotedText(type)
                          + " parent=" + quotedText(m_scene->node(parent).path),
                      properties);
}

bool SceneEditor::removeNode(int node)
{
    const Node &removed = m_scene->node(node);
    if (!removed.isOwn || std::ranges::count(m_scene->tree.nodes, node, &Node::parent) > 0
        || removed.properties.contains("script"))
        return false;
    // Keep the node if its name appears in a track, a connection, a script or any other section.
    const QByteArray name = removed.name.toUtf8();
    for (const Section &section : m_scene->document->sections) {
        const Result<QByteArray> script = section.type() == u"Script"
                                              ? readFile(m_files.pathOf(section), limits::metadataBytes)
                                              : Result<QByteArray>(QByteArray());
        const QByteArray own = m_scene->document->textOf(section.lines);
        const bool isNamed = section.tag == u"node" ? own.contains(name + "\")") : own.contains(name);
        if (isNamed || (script && script->contains(name)))
            return false;
    }
    for (const Clip &clip : m_scene->clips) {
        if (std::ranges::count(clip.tracks, node, &ValueTrack::node) > 0)
            return false;
    }
    releaseResource((*removed.section)["shape"]);
    replace(*m_scene->document, {(removed.section - 1)->lines.end, removed.section->lines.end}, {});
    return true;
}

QByteArray SceneEditor::newId(const QString &type)
{
    const Document &document = *m_scene->document;
    for (int number = 1;; ++number) {
        const QByteArray id =
            document.isFour
                ? QByteArray(type.toLatin1() + '_'
                             + QCryptographicHash::hash(document.text + QByteArray::number(number),
                                                        QCryptographicHash::Md5)
                                   .toHex()
                                   .left(5))
                : QByteArray::number(number);
        if (!document.indexOfResource.contains("SubResource:" + id)
            && !document.indexOfResource.contains("ExtResource:" + id) && !m_newIds.contains(id))
            return document.isFour ? quotedText(*m_newIds.insert(id)) : *m_newIds.insert(id);
    }
}

QByteArray SceneEditor::referenceText(const char *call, const QByteArray &id) const
{
    return m_scene->document->isFour ? QByteArray(call + ('(' + id) + ')')
                                     : QByteArray(call + ("( " + id) + " )");
}

QByteArray SceneEditor::addResource(const QString &type, const Lines &properties)
{
    const Document &document = *m_scene->document;
    const QByteArray id = newId(type);
    const qsizetype place = placeAfter(document, {"ext_resource", "sub_resource"});
    replace(document, {place, place},
            "[sub_resource type=" + quotedText(type) + " id=" + id + "]\n" + linesText(properties) + '\n');
    return referenceText("SubResource", id);
}

int SceneEditor::referenceCount(const Section &resource) const
{
    int count = 0;
    for (const Section &section : resource.document->sections) {
        for (const Property &property : section.properties)
            count += countReferences(property.value, resource);
    }
    return count;
}

void SceneEditor::releaseResource(const Value &reference)
{
    const Section *resource =
        reference.document == m_scene->document ? reference.document->sectionOf(reference) : nullptr;
    if (resource && resource->tag == u"sub_resource" && referenceCount(*resource) == 1)
        replace(*m_scene->document, spanWithGap(*resource), {});
}

bool SceneEditor::isUsedByOtherFiles(const QString &path) const
{
    const QByteArray name = QFileInfo(path).fileName().toUtf8();
    const auto usesIt = [&](const QString &other) {
        const Result<QByteArray> text = readFile(other, limits::metadataBytes);
        return !isSameFile(other, m_path) && !isSameFile(other, path) && text && text->contains(name);
    };
    return std::ranges::any_of(filesBelow(m_files.root(), {"*.tscn", "*.tres", "*.gd", "*.cs"}), usesIt);
}

bool SceneEditor::isUnshared(const Section &resource) const
{
    const Document &document = *resource.document;
    if (&document != m_scene->document
        && (document.isBinary || !document.mainResource() || isUsedByOtherFiles(document.path)))
        return false;
    return resource.tag == u"resource" || referenceCount(resource) == 1;
}

QByteArray SceneEditor::externalReference(const Section &external)
{
    const Document &document = *m_scene->document;
    const QString path = m_files.pathOf(external);
    for (const Section &section : document.sections) {
        if (section.tag == u"ext_resource" && m_files.pathOf(section) == path)
            return referenceText("ExtResource", document.textOf(section.attribute(u"id").span));
    }
    const QByteArray id = newId("1");
    const qsizetype place = placeAfter(document, {"ext_resource"});
    replace(document, {place, place},
            "[ext_resource type=" + quotedText(external.type()) + " path="
                + quotedText("res://" + QDir(m_files.root()).relativeFilePath(path)) + " id=" + id + "]\n\n");
    return referenceText("ExtResource", id);
}

QByteArray SceneEditor::copiedIn(const Value &value, const QStringList &types, int depth)
{
    const Section *named = value.text.endsWith(u"Resource") ? value.document->sectionOf(value) : nullptr;
    if (!named) {
        QList<TextPatch> patches;
        for (const Value &item : value.items)
            patches.append({item.span.begin - value.span.begin, item.span.end - value.span.begin,
                            copiedIn(item, types, depth)});
        return patched(value.document->textOf(value.span), patches);
    }
    if (m_copies.contains(named))
        return m_copies[named];
    const bool isForeignInside = named->tag == u"sub_resource" && value.document != m_scene->document;
    const Section *resource =
        (isForeignInside || types.contains(named->type())) && depth < limits::godotNesting
            ? m_files.resource(value)
            : nullptr;
    if (!resource)
        return m_copies[named] = named->tag == u"ext_resource" ? externalReference(*named)
                                                               : value.document->textOf(value.span);
    Lines properties;
    for (const Property &property : resource->properties)
        properties.append({property.name, copiedIn(property.value, types, depth + 1)});
    return m_copies[named] = addResource(resource->type(), properties);
}

} // namespace hitlab::godot
