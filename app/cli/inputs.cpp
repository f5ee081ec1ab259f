#include "app/cli/inputs.h"

#include "app/cli/values.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/import/character.h"
#include "core/import/color_key.h"
#include "core/import/import.h"
#include "core/level/outlines.h"
#include "core/level/solid_layers.h"

#include <QFileInfo>

namespace hitlab::cli {
namespace {

void setPoseNumber(Subject &subject, const QString &key, double value)
{
    Pose &pose = subject.pose;
    const Vec2 pivot = pose.pivot.value_or(subject.asset.pivot(subject.frame));
    if (key == u"x")
        pose.position.x = value;
    else if (key == u"y")
        pose.position.y = value;
    else if (key == u"angle")
        pose.angle = value;
    else if (key == u"scale")
        pose.scale = {value, value};
    else if (key == u"scale-x")
        pose.scale.x = value;
    else if (key == u"scale-y")
        pose.scale.y = value;
    else if (key == u"pivot-x")
        pose.pivot = Vec2{value, pivot.y};
    else
        pose.pivot = Vec2{pivot.x, value};
}

Status setPoseKey(Subject &subject, const QString &key, const QString &value)
{
    if (key == u"frame") {
        const Result<int> index = parseWholeNumber(value, 0, subject.asset.frameCount() - 1);
        if (!index)
            return index.error().about(Tr::tr("frame of %1").arg(subject.asset.name));
        subject.frame = *index;
    } else if (key == u"frame-name") {
        const QList<Frame> &frames = subject.asset.art->frames;
        const auto found = std::ranges::find(frames, value, &Frame::name);
        if (found == frames.end())
            return Error{Tr::tr("%1 has no frame named '%2'; 'hitlab info' lists them")
                             .arg(subject.asset.name, value)};
        subject.frame = static_cast<int>(found - frames.begin());
    } else if (key == u"flip") {
        if (!QStringList{"h", "v", "hv", "vh", "none"}.contains(value))
            return Error{Tr::tr("flip is h, v, hv or none, not '%1'").arg(value)};
        subject.pose.flipH = value.contains(u'h');
        subject.pose.flipV = value.contains(u'v');
    } else {
        const Result<double> number = parseNumber(value);
        if (!number)
            return number.error().about(key);
        setPoseNumber(subject, key, *number);
    }
    return Success{};
}

Status applyPose(Subject &subject, const QString &text)
{
    // The keys that a POSE argument accepts, in the order in which they are applied. The order matters: the
    // default pivot depends on the frame, and scale-x overrides scale.
    const QStringList keys{"frame",   "frame-name", "x",    "y",       "angle",  "scale",
                           "scale-x", "scale-y",    "flip", "pivot-x", "pivot-y"};
    QMap<QString, QString> values;
    QString lastKey;
    for (const QString &part : text.split(u',', Qt::SkipEmptyParts)) {
        const QString key = part.section(u'=', 0, 0).trimmed();
        const bool known = part.contains(u'=') && keys.contains(key);
        if (!known && lastKey == u"frame-name") {
            values[lastKey] += u',' + part; // A frame name may contain commas.
            continue;
        }
        if (!known)
            return Error{Tr::tr("'%1' is not key=value with one of the keys %2").arg(part, keys.join(u", "))};
        if (values.contains(key))
            return Error{Tr::tr("%1 is given more than once").arg(key)};
        values[key] = part.section(u'=', 1);
        lastKey = key;
    }
    if (values.contains("frame") && values.contains("frame-name"))
        return Error{Tr::tr("give frame or frame-name, not both")};

    subject.isFramePicked = values.contains("frame") || values.contains("frame-name");
    for (const QString &key : keys) {
        if (!values.contains(key))
            continue;
        if (const Status set = setPoseKey(subject, key, values[key]); !set)
            return set.error();
    }
    return checkPose(subject.pose, subject.asset.art->frames[subject.frame].art.size());
}

/// Parses the flag's value as X,Y, or as one number for both axes. Returns (0, 0) if the flag is absent.
Result<QPoint> gapFlag(const Arguments &arguments, const QString &flag)
{
    if (!arguments.has(flag))
        return QPoint();
    const QStringList axes = arguments.value(flag).split(u',');
    if (axes.size() > 2)
        return arguments.badValue(flag, {Tr::tr("expected one number or X,Y, such as 2 or 0,2")});
    const Result<int> x = parseWholeNumber(axes.first(), 0, limits::imageSide);
    const Result<int> y = parseWholeNumber(axes.last(), 0, limits::imageSide);
    if (!x || !y)
        return (x ? y : x).error().about("--" + flag);
    return QPoint(*x, *y);
}

Result<Slicing> slicingFrom(const Arguments &arguments)
{
    if (!arguments.has("grid")) {
        if (arguments.has("margin") || arguments.has("spacing"))
            return Error{Tr::tr("--margin and --spacing need --grid")};
        return arguments.has("islands") ? Slicing(IslandSlicing{}) : Unsliced{};
    }
    if (arguments.has("islands"))
        return Error{Tr::tr("give --grid or --islands, not both")};

    const QStringList sides = arguments.value("grid").toLower().split(u'x');
    const Result<int> width = parseWholeNumber(sides.first(), 1, limits::imageSide);
    const Result<int> height = parseWholeNumber(sides.last(), 1, limits::imageSide);
    if (sides.size() != 2 || !width || !height)
        return arguments.badValue(
            "grid", {Tr::tr("expected WxH, such as 32x32, with sides from 1 to %1").arg(limits::imageSide)});
    const Result<QPoint> margin = gapFlag(arguments, "margin");
    const Result<QPoint> spacing = gapFlag(arguments, "spacing");
    if (!margin || !spacing)
        return (margin ? spacing : margin).error();
    return Slicing(GridSlicing{{*width, *height}, *margin, *spacing});
}

Result<Subject> loadFile(const QString &path, const Arguments &arguments)
{
    const Result<ImportSettings> settings = importSettingsFrom(arguments);
    if (!settings)
        return settings.error();
    const Asset unread =
        settings->openAs == OpenAs::Character
            ? characterRecipe(arguments.characterFiles.value(path, {path}), *settings)
            : Asset{.name = assetNameOf(path), .recipe = {.sources = {path}, .settings = *settings}};
    Result<Imported> imported = importAsset(unread);
    if (!imported)
        return imported.error();
    if (Asset &level = imported->asset; level.type() == AssetType::Level) {
        for (const auto &[flag, use] :
             {std::pair("solid", LayerUse::Solid), {"solid-fitted", LayerUse::Fitted}}) {
            if (const Status chosen = chooseLayers(level, arguments.values(flag), use); !chosen)
                return chosen.error().about(path);
        }
        mergeOutlines(level);
        if (!checkOutlines(level) && !arguments.takesUnfinishedLevels)
            return Error{level.outlines.value->error}.about(path);
    }
    std::ranges::for_each(imported->warnings, arguments.warn);
    if (const std::optional<ColorKey> &key = imported->likelyKey) {
        QString flags = QStringLiteral("--key '%1'").arg(colorKeyText(key->color));
        if (key->tolerance > 0)
            flags += QStringLiteral(" --key-tolerance %1").arg(key->tolerance);
        arguments.warn(
            Tr::tr("%1: it has no transparency, so every pixel is solid; its likely colour key is %2")
                .arg(path, flags));
    }
    if (imported->neededTolerance > 0 && !arguments.has("key-tolerance")) {
        arguments.warn(Tr::tr("%1: its background is uneven, as in a JPEG, so an exact key leaves some of it "
                              "solid; add --key-tolerance %2")
                           .arg(path, QString::number(imported->neededTolerance)));
    }
    return Subject{imported->asset, imported->asset.name};
}

} // namespace

QList<Flag> importFlags()
{
    return {
        {"threshold", "N", Tr::tr("A pixel is solid from this alpha up, 1 to 255 (default 1)")},
        {"key", "COLOUR", Tr::tr("Make this colour transparent, such as '#ff00ff'")},
        {"key-tolerance", "N", Tr::tr("Also colours within N of the key in every channel, 0 to 255")},
        {"grid", "WxH", Tr::tr("Slice a sheet into cells of this size")},
        {"margin", "X,Y", Tr::tr("Pixels before the grid's first cell; one number means both")},
        {"spacing", "X,Y", Tr::tr("Pixels between the grid's cells; one number means both")},
        {"islands", {}, Tr::tr("Slice a sheet into one frame for each island of pixels")},
        {"layer", "NAME", Tr::tr("Make the picture of only this layer or group; repeatable"), true},
        {"without-layer", "NAME", Tr::tr("Leave this layer or group out of the picture; repeatable"), true},
        {"no-file-hitboxes", {}, Tr::tr("Ignore the hitboxes that are drawn in the file")},
        {"script-shapes", {}, Tr::tr("Include a Godot scene's shapes that only a script turns on")},
        {"file-hitboxes", {}, Tr::tr("Use the hitboxes that are drawn in the file (default)")},
        {"level", {}, Tr::tr("Open a Tiled map as one frame, with its tiles' shapes merged into outlines")},
        {"solid", "LAYER",
         Tr::tr("With --level: every tile and object of this layer or group is solid; repeatable"), true},
        {"solid-fitted", "LAYER", Tr::tr("Like --solid, but fit tiles without a shape to their pictures"),
         true},
        {"character",
         {},
         Tr::tr("Make one sprite of a folder, or of all the files, with an animation for each strip or "
                "series of frames")}};
}

Result<ImportSettings> importSettingsFrom(const Arguments &arguments)
{
    const Result<int> threshold = wholeNumberFlag(arguments, "threshold", 1, 255);
    if (!threshold)
        return threshold.error();
    const Result<Slicing> slicing = slicingFrom(arguments);
    if (!slicing)
        return slicing.error();
    ImportSettings settings{.threshold = *threshold,
                            .slicing = *slicing,
                            .layers = {arguments.values("layer"), arguments.values("without-layer"),
                                       !arguments.has("no-file-hitboxes"), arguments.has("script-shapes")},
                            .openAs = arguments.has("level")       ? OpenAs::Level
                                      : arguments.has("character") ? OpenAs::Character
                                                                   : OpenAs::File};
    if (arguments.has("level") && arguments.has("character"))
        return Error{Tr::tr("give --level or --character, not both")};
    if ((arguments.has("solid") || arguments.has("solid-fitted")) && !arguments.has("level"))
        return Error{Tr::tr("--solid needs --level")};
    if (arguments.has("key")) {
        const Result<QRgb> key = parseColorKey(arguments.value("key"));
        if (!key)
            return key.error().about("--key");
        const Result<int> tolerance = wholeNumberFlag(arguments, "key-tolerance", 0, 255);
        if (!tolerance)
            return tolerance.error();
        settings.colorKey = ColorKey{*key, *tolerance};
    } else if (arguments.has("key-tolerance")) {
        return Error{Tr::tr("--key-tolerance needs --key")};
    }
    return settings;
}

Result<Subject> loadSubject(const QString &input, const Arguments &arguments)
{
    const std::optional<ProjectInput> project = asProjectInput(input);
    return project ? loadProjectSprite(*project, arguments) : loadFile(input, arguments);
}

Result<QList<Subject>> loadSubjects(const QString &input, const Arguments &arguments)
{
    if (const std::optional<ProjectInput> project = asProjectInput(input); project && !project->name)
        return loadProjectAssets(project->path, arguments);
    const Result<Subject> subject = loadSubject(input, arguments);
    if (!subject)
        return subject.error();
    return QList{*subject};
}

void groupCharacterFiles(Arguments &arguments)
{
    QStringList files = arguments.inputs;
    files.removeIf([](const QString &input) { return QFileInfo(input).isDir() || asProjectInput(input); });
    if (files.size() < 2)
        return;
    arguments.characterFiles[files.first()] = files;
    const qsizetype place = arguments.inputs.indexOf(files.first());
    arguments.inputs.removeIf([&](const QString &input) { return files.contains(input); });
    arguments.inputs.insert(place, files.first());
}

Status applyPoseFlag(Subject &subject, const Arguments &arguments, const QString &flag)
{
    const Status posed = arguments.has(flag) ? applyPose(subject, arguments.value(flag)) : Success{};
    return posed ? posed : arguments.badValue(flag, posed.error());
}

Result<Animation> animationFlag(const Asset &asset, const Arguments &arguments, const QString &flag)
{
    const Animation animation = asset.animation(arguments.value(flag));
    if (animation.name == arguments.value(flag))
        return animation;
    QStringList names;
    std::ranges::transform(asset.playableAnimations(), std::back_inserter(names), &Animation::name);
    return arguments.badValue(
        flag, {names.isEmpty() ? Tr::tr("%1 has no tags").arg(asset.name)
                               : Tr::tr("the tags of %1 are %2").arg(asset.name, names.join(u", "))});
}

QString poseHelp()
{
    return Tr::tr(
        "POSE is key=value,... with the keys x, y, angle (degrees, clockwise), scale, scale-x, scale-y,\n"
        "flip (h, v or hv), pivot-x, pivot-y, and frame (from 0) or frame-name.\n"
        "Example: x=12,y=-3.5,angle=30,flip=h\n");
}

Status checkNotAnInput(const Arguments &arguments, const QString &flag, const QStringList &files)
{
    // Compare the paths too, because a project that is about to be saved may not exist yet.
    const auto isTarget = [&](const QString &file) {
        return isSameFile(file, arguments.value(flag)) || realPath(file) == realPath(arguments.value(flag));
    };
    if (arguments.has(flag) && std::ranges::any_of(files, isTarget))
        return arguments.badValue(flag, {Tr::tr("this would overwrite an input, a project or its art")});
    return Success{};
}

} // namespace hitlab::cli
