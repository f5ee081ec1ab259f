#include "core/import/foreign_formats.h"

#include "core/base/text.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <vector>

namespace hitlab {

namespace {

struct ForeignFormat {
    /// A regular expression for the start of the file, with each byte read as one character. May be null.
    const char *signature = nullptr;
    /// The file extensions, separated by spaces.
    const char *extensions = nullptr;
    QString message;
};

std::vector<ForeignFormat> foreignFormats()
{
    return {
        {R"re(^\s*(;.*\s+)*\[gd_(resource|scene)\b|^RS[RC]C)re", "tres tscn res scn",
         Tr::tr("Hitlab reads Godot's scenes as .tscn and its TileSets as .tres, and this is neither; open "
                "the scene that uses it, or save it in text form")},
        {"^ElecbyteSpr", "sff",
         Tr::tr("this is the sprite file of a MUGEN character; open the character's .def")},
        {R"re(^\s*\[remap\]|^(GST2|GDST))re", "import ctex stex",
         Tr::tr("this is a file that Godot made when it imported an image; open the image itself")},
        {R"re(^\s*fileFormatVersion:)re", "meta",
         Tr::tr("this is a Unity .meta file, which Hitlab does not read; open the image beside it, and slice "
                "that with a grid or by islands")},
        {R"re(^%YAML [\d.]+\s+%TAG !u!|^UnityFS)re",
         "asset spriteatlas spriteatlasv2 prefab anim unity unitypackage",
         Tr::tr("this is a Unity asset, which Hitlab does not read; open the sprites' images, or pack them "
                "as a JSON atlas")},
        {R"re(^\s*\{\s*"ver"\s*:)re", "",
         Tr::tr("this is a Cocos Creator .meta file, which Hitlab does not read; open the image or the "
                ".plist beside it")},
        {R"re("ATLAS"\s*:\s*\{|^\s*\{\s*"(AN|ANIMATION)"\s*:)re", "",
         Tr::tr("this is an Adobe Animate texture atlas, which holds parts and not whole frames; in Animate, "
                "use Generate Sprite Sheet with the Starling or JSON format")},
        {R"re(<DOMDocument\b|^PROXY-CS|^[FCZ]WS[\x01-\x40])re", "fla xfl swf",
         Tr::tr("this is an Adobe Animate or Flash file, which Hitlab does not read; in Animate, use "
                "Generate Sprite Sheet with the Starling or JSON format")},
        {R"re(^8BPS)re", "psd psb",
         Tr::tr("this is a Photoshop document, which Hitlab does not read; export it as a PNG, or one PNG a "
                "frame")},
        {R"re(^PK[\s\S]*application/x-krita)re", "kra krz",
         Tr::tr("this is a Krita document, which Hitlab does not read; export it as a PNG, or render its "
                "animation as a sequence of PNGs")},
        {R"re(^gimp xcf)re", "xcf",
         Tr::tr("this is a GIMP document, which Hitlab does not read; export it as a PNG")},
        {R"re(^PK[\s\S]*image/openraster)re", "ora",
         Tr::tr("this is an OpenRaster document, which Hitlab does not read; export it as a PNG")},
        {R"re(^PDN3)re", "pdn",
         Tr::tr("this is a Paint.NET document, which Hitlab does not read; save it as a PNG")},
        {R"re(^CSFCHUNK)re", "clip",
         Tr::tr("this is a Clip Studio document, which Hitlab does not read; export it as a PNG")},
        {R"re(^%PDF-)re", "ai pdf",
         Tr::tr("this is a PDF or an Illustrator document, which Hitlab does not read; export it as a PNG or "
                "an SVG")},
        {R"re("piskel"\s*:\s*\{)re", "piskel",
         Tr::tr("this is a Piskel document, which Hitlab does not read; export it as a PNG sprite sheet")},
        {nullptr, "pxo",
         Tr::tr("this is a Pixelorama project, which Hitlab does not read; export it as a PNG sprite sheet")},
        {nullptr, "pyxel",
         Tr::tr(
             "this is a Pyxel Edit document, which Hitlab does not read; export it as a PNG sprite sheet")},
        {R"re(^\s*\{\s*"(skeleton|bones)"\s*:)re", "skel spine",
         Tr::tr("this is a Spine skeleton or project, which Hitlab does not read; open its .atlas for the "
                "parts, or export the animation as a sequence of PNGs")},
        {R"re("(armature|SubTexture)"\s*:\s*\[)re", "dbbin dbproj",
         Tr::tr("this is a DragonBones file, which Hitlab does not read; export the animation as a sequence "
                "of PNGs")},
        {R"re(<spriter_data\b)re", "scml scon",
         Tr::tr("this is a Spriter project, which Hitlab does not read; export the animation as a sequence "
                "of PNGs")},
        {R"re(<key>texturePackerVersion<)re", "tps tpsheet",
         Tr::tr("this is a TexturePacker project or engine sheet, which Hitlab does not read; publish it "
                "with the JSON (Hash) data format")},
        {R"re("images"\s*:\s*\[[\s\S]*"frames"\s*:|"frames"\s*:\s*\[\s*\[)re", "",
         Tr::tr("this is a CreateJS sprite sheet, which Hitlab does not read; export it as a JSON (Hash) or "
                "Starling atlas")},
        {R"re(^\s*(images|animations) \{\s+(image|id):)re", "tilesource",
         Tr::tr("this is a Defold atlas or tile source, which Hitlab does not read; open the images that it "
                "lists")},
        {nullptr, "yy yyp",
         Tr::tr("this GameMaker resource is no sprite; open a sprite's .yy, or the game's folder")},
        {R"re("fileType"\s*:\s*"LDtk)re", "ldtk ldtkl",
         Tr::tr("this is an LDtk project, and Hitlab does not open maps made in LDtk; open its tileset's "
                "image, or export it "
                "for Tiled")},
        {R"re(^(DDS |PVR\x03|CCZ[!p]|\xABKTX|PKM |\x13\xAB\xA1\x5C))re",
         "dds pvr ccz ktx ktx2 pkm astc atf basis",
         Tr::tr("this is a compressed GPU texture, which Hitlab does not read; export it as a PNG")},
        {R"re(^version https://git-lfs)re", "",
         Tr::tr("this is a Git LFS pointer, and not the file itself; fetch that with: git lfs pull")},
    };
}

} // namespace

std::optional<Error> foreignFormatError(const QString &path, const QByteArray &start, const QByteArray &utf8)
{
    constexpr qsizetype searchedBytes = 4096;
    const std::vector<ForeignFormat> known = foreignFormats();
    for (const ForeignFormat &format : known) {
        if (!format.signature)
            continue;
        const QRegularExpression signature(QString::fromLatin1(format.signature));
        for (const QByteArray &bytes : {start, utf8}) {
            if (signature.match(QString::fromLatin1(bytes.left(searchedBytes))).hasMatch())
                return Error{format.message};
        }
    }
    const QString extension = QFileInfo(path).suffix().toLower();
    for (const ForeignFormat &format : known) {
        if (QString::fromLatin1(format.extensions).split(u' ', Qt::SkipEmptyParts).contains(extension))
            return Error{format.message};
    }
    return std::nullopt;
}

} // namespace hitlab
