#include "core/formats/godot/scene_tree.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include <QDir>
#include <QRegularExpression>

namespace hitlab::godot {

namespace {

QString childPath(const QString &parent, const QString &name)
{
    return parent == u"." ? name : name == u"." ? parent : QString(parent + u'/' + name);
}

bool leavesTheWorld(const QString &type)
{
    static const QRegularExpression types("^(CanvasLayer|Parallax.*|.*Viewport.*|Control|.*Container|.*Rect|."
                                          "*Button|.*Label|.*Progress.*|Panel|Popup.*|Window)$");
    return types.match(type).hasMatch();
}

class TreeBuilder
{
public:
    TreeBuilder(const Document &opened, GameFiles &files) : m_opened(opened), m_files(files) {}

    /// Adds the scene's nodes to the tree, using the existing node `root` as the scene's root.
    Status add(const Document &scene, int root)
    {
        if (m_open.contains(realPath(scene.path)))
            return Error{Tr::tr("the scene %1 includes itself").arg(QFileInfo(scene.path).fileName())};
        if (m_open.size() >= limits::godotNesting)
            return Error{Tr::tr("its scenes are nested past the limit of %1").arg(limits::godotNesting)};
        m_open += realPath(scene.path);
        for (const Section &section : scene.sections) {
            if (const Status added = section.tag == u"node" ? addNode(section, root) : Success{}; !added)
                return added.error();
        }
        m_open.removeLast();
        return Success{};
    }

    SceneTree tree{{{.path = "."}}, {{".", 0}}};

private:
    /// Returns the index of the section's node, creating the node if needed. Returns -1 if its parent, or the
    /// node that it overrides, no longer exists.
    int nodeOf(const Section &section, int root)
    {
        const Value &parentPath = section.attribute(u"parent");
        if (parentPath.isNull())
            return root;
        const int parent = tree.indexOfPath.value(childPath(tree.nodes[root].path, parentPath.toText()), -1);
        if (parent < 0)
            return -1;
        const QString name = section.attribute(u"name").toText();
        const QString path = childPath(tree.nodes[parent].path, name);
        if (tree.indexOfPath.contains(path)
            || (section.type().isEmpty() && section.attribute(u"instance").isNull()))
            return tree.indexOfPath.value(path, -1);
        tree.nodes.push_back({.name = name, .path = path, .parent = parent, .sceneRoot = root});
        return tree.indexOfPath[path] = static_cast<int>(tree.nodes.size()) - 1;
    }

    Status addInstance(const Section &section, int index)
    {
        const Section *external = section.document->sectionOf(section.attribute(u"instance"));
        if (!external)
            return Success{};
        static const QRegularExpression model(R"(\.(blend|dae|fbx|glb|gltf|obj)$)",
                                              QRegularExpression::CaseInsensitiveOption);
        if (m_files.pathOf(*external).contains(model))
            return index == 0 ? Error{Tr::tr("this scene is a 3D model"), true} : Status(Success{});
        const Result<const Document *> inner = m_files.document(m_files.pathOf(*external));
        if (inner)
            return add(**inner, index);
        const Error error = inner.error().about(external->attribute(u"path").toText());
        if (index == 0)
            return Error{Tr::tr("the scene that it inherits cannot be read: %1").arg(error.message)};
        m_files.warn(Tr::tr("the node %1 is left out: %2").arg(tree.nodes[index].path, error.message));
        return Success{};
    }

    Status addNode(const Section &section, int root)
    {
        if (++m_sectionCount > limits::godotNodes)
            return Error{Tr::tr("it is past the limit of %1 nodes").arg(countText(limits::godotNodes))};
        const int index = nodeOf(section, root);
        if (index < 0)
            return Success{};
        if (const Status added = addInstance(section, index); !added)
            return added.error();
        Node &node = tree.nodes[index];
        const bool makesIt = node.type.isEmpty() && !section.type().isEmpty();
        if (makesIt)
            node.type = section.type();
        if (index == 0)
            node.name = section.attribute(u"name").toText();
        if (section.document == &m_opened) {
            node.section = &section;
            node.isOwn = makesIt;
        }
        for (const Property &property : section.properties)
            node.properties[property.name] = &property.value;
        return Success{};
    }

    const Document &m_opened;
    GameFiles &m_files;
    /// The scenes that are being added, outermost first.
    QStringList m_open;
    int m_sectionCount = 0;
};

} // namespace

int SceneTree::find(int from, const QString &nodePath) const
{
    int at = from;
    for (const QString &part : nodePath.split(u'/', Qt::SkipEmptyParts)) {
        if (at < 0)
            break;
        if (part.startsWith(u'%')) {
            const auto unique = std::ranges::find_if(nodes, [&](const Node &node) {
                return node.name == part.mid(1) && node.properties.contains("unique_name_in_owner");
            });
            at = unique == nodes.end() ? -1 : static_cast<int>(unique - nodes.begin());
        } else {
            at = part == u".." ? nodes[at].parent : indexOfPath.value(childPath(nodes[at].path, part), -1);
        }
    }
    return at;
}

QString SceneTree::pathBetween(int from, int to) const
{
    const auto partsOf = [this](int node) {
        return node == 0 ? QStringList() : nodes[node].path.split(u'/');
    };
    QStringList up = partsOf(from);
    QStringList down = partsOf(to);
    while (!up.isEmpty() && !down.isEmpty() && up.first() == down.first()) {
        up.removeFirst();
        down.removeFirst();
    }
    const QStringList parts = up.fill("..") + down;
    return parts.isEmpty() ? QStringLiteral(".") : parts.join(u'/');
}

Result<SceneTree> SceneTree::of(const Document &scene, GameFiles &files)
{
    TreeBuilder builder(scene, files);
    if (const Status added = builder.add(scene, 0); !added)
        return added.error();
    for (Node &node : builder.tree.nodes)
        node.isInWorld =
            !leavesTheWorld(node.type) && (node.parent < 0 || builder.tree.nodes[node.parent].isInWorld);
    return builder.tree;
}

} // namespace hitlab::godot
