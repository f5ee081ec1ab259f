#include "app/cli/inputs.h"
#include "app/cli/output.h"
#include "core/level/outlines.h"
#include "core/level/solid_layers.h"

namespace hitlab::cli {
namespace {

Json animationJson(const Animation &animation, bool isGuessed)
{
    const QList<int> frames = animation.frames();
    Json::Object object{{"name", animation.name},
                        {"from", frames.first()},
                        {"to", frames.last()},
                        {"direction", directionName(animation.direction)},
                        {"frames", Json::Array(frames.begin(), frames.end())}};
    if (isGuessed)
        object.push_back({"guessed", true});
    return object;
}

Json slicesJson(const QList<Slice> &slices)
{
    Json::Array list;
    for (const Slice &slice : slices) {
        Json::Array keys;
        for (const auto &[frame, key] : slice.keys.asKeyValueRange())
            keys.emplace_back(Json::Object{{"frame", frame},
                                           {"box", toJson(key.area)},
                                           {"pivot", key.pivot ? toJson(*key.pivot) : Json()}});
        list.emplace_back(Json::Object{{"name", slice.name}, {"keys", std::move(keys)}});
    }
    return list;
}

/// Describes how each layer of a level collides, and why. Also appends the same as a table to `text`.
Json layersJson(const Asset &level, QString &text)
{
    Json::Array list;
    QList<QStringList> rows{{Tr::tr("Layer"), Tr::tr("Contains"), Tr::tr("Collides"), Tr::tr("Why")}};
    for (const LayerVerdict &verdict : layerVerdicts(level)) {
        const LevelLayer &layer = level.art->level()->layers[list.size()];
        const QString use = verdict.reason == LayerVerdict::Reason::Unknown
                                ? "unknown"
                                : layerUseIds()[static_cast<int>(verdict.use)];
        list.emplace_back(Json::Object{{"name", layer.name()},
                                       {"type", QString(layer.holdsObjects ? "objects" : "tiles")},
                                       {"count", verdict.count},
                                       {"use", use},
                                       {"reason", verdict.reasonText()}});
        rows.append({layer.name(), verdict.contentText(layer), verdict.useText(), verdict.reasonText()});
    }
    text += u'\n' + tableText(rows);
    return list;
}

Result<Report> runInfo(const Arguments &arguments)
{
    Arguments lenient = arguments;
    lenient.takesUnfinishedLevels = true;
    const Result<Subject> subject = loadSubject(arguments.inputs.first(), lenient);
    if (!subject)
        return subject.error();
    const Asset &asset = subject->asset;

    Json::Array frames;
    QList<QStringList> frameRows{{Tr::tr("Frame"), Tr::tr("Name"), Tr::tr("Size"), Tr::tr("Pivot"),
                                  Tr::tr("Solid"), Tr::tr("Box of the solid pixels"), Tr::tr("Duration")}};
    for (int index = 0; index < asset.frameCount(); ++index) {
        const Frame frame = asset.frame(index);
        const QSize size = frame.art.size();
        const auto solid = asset.silhouette(index);
        frames.emplace_back(Json::Object{{"name", frame.name},
                                         {"width", size.width()},
                                         {"height", size.height()},
                                         {"pivot", toJson(frame.pivot())},
                                         {"solid", solid->solidCount()},
                                         {"box", toJson(solid->solidBox())},
                                         {"duration", frame.duration}});
        frameRows.append({QString::number(index), frame.name, sizeText(size.width(), size.height()),
                          pointText(frame.pivot().x, frame.pivot().y), countText(solid->solidCount()),
                          rectText(solid->solidBox()),
                          frame.duration > 0 ? Tr::tr("%1 ms").arg(frame.duration) : QStringLiteral("-")});
    }

    Json::Array animations;
    QList<QStringList> animationRows{
        {Tr::tr("Animation"), Tr::tr("Frames"), Tr::tr("First"), Tr::tr("Last"), Tr::tr("Direction")}};
    // List guessed animations only if they were guessed from frame names. Those guessed from grid rows are
    // unreliable, because every grid has rows whether or not it is animated.
    const bool listsSeries = asset.art->isGuessedFromNames;
    bool hasGuesses = false;
    for (const Animation &animation : listsSeries ? asset.playableAnimations() : asset.animations()) {
        const bool isGuessed =
            listsSeries
            && std::ranges::count(asset.work.animations, animation.name, &OwnAnimation::name) == 0;
        hasGuesses = hasGuesses || isGuessed;
        animations.push_back(animationJson(animation, isGuessed));
        animationRows.append({animation.name, countText(animation.steps.size()),
                              QString::number(animation.steps.first().frame),
                              QString::number(animation.steps.last().frame),
                              directionName(animation.direction)});
    }

    QString text = tableText(frameRows);
    if (!animations.empty())
        text += u'\n' + tableText(animationRows);
    if (hasGuesses)
        text += Tr::tr("The file declares no animations, so its numbered frames are listed as such.") + u'\n';
    static const QStringList types{"sprite", "body-set", "tileset", "level"};
    Json::Object json{{"type", types[static_cast<int>(asset.type())]},
                      {"frames", std::move(frames)},
                      {"animations", std::move(animations)},
                      {"slices", slicesJson(asset.art->slices)}};
    if (asset.type() == AssetType::Level)
        json.push_back({"layers", layersJson(asset, text)});
    if (const Status whole = checkOutlines(asset); !whole)
        arguments.warn(whole.error().message);
    return Report{json, text};
}

} // namespace

Command infoCommand()
{
    return {"info", "FILE", 1, 1, Tr::tr("List a file's frames and animations"), {}, runInfo};
}

} // namespace hitlab::cli
