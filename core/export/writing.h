#pragma once

#include "core/base/json.h"
#include "core/export/exporter.h"

// Helpers that several export formats share.
namespace hitlab::exporters {

/// Rounds `value` to a precision of a millionth of a pixel. One unit of `value` is `pixelsPerUnit` pixels.
/// Never returns -0.
double rounded(double value, double pixelsPerUnit = 1);
/// Formats the rounded() value as text. The decimal separator is a point in every locale, and there is no
/// exponent.
QString decimal(double value);

/// Maps frame pixels to an engine's units with y up. Mapped rings run counter-clockwise.
struct UpwardSpace {
    Vec2 origin;
    double pixelsPerUnit = 1;

    double length(double pixels) const { return rounded(pixels / pixelsPerUnit, pixelsPerUnit); }
    Vec2 map(Vec2 point) const { return {length(point.x - origin.x), length(origin.y - point.y)}; }
    /// `ring` must run clockwise on screen.
    Ring map(const Ring &ring) const;
};

/// Returns the point as a JSON object {x, y}.
Json xyJson(Vec2 point);
Json xyJson(const Ring &ring);
/// Returns the hitbox's physics as JSON members: density, friction and restitution where they are set, then
/// category, mask and group.
Json::Object fixtureFacts(const EngineHitbox &one);
/// Adds the frame's "points" and "properties" to `object`, omitting either if it is empty. Each point is
/// written as {name, x, y, properties}, with its position mapped by `place`.
void appendFrameData(Json::Object &object, const Frame &frame, const std::function<Vec2(Vec2)> &place);
QString bodyTypeIdOf(const Frame &frame, const KindTable &kinds);
/// Adds the member "bodyType" to `object`. Also adds "static" if the body is static or the user has set that
/// property.
void appendBodyType(Json::Object &object, const Frame &frame, const KindTable &kinds);

/// True if `test` returns true for any hitbox of the job.
bool anyHitbox(const ExportJob &job, const std::function<bool(const EngineHitbox &)> &test);
/// Warns of frames whose solid hitboxes have different physics settings, for formats that allow only one
/// material and one collision filter per body. `setting` selects the fields to compare.
QStringList mixedBodyWarnings(const ExportJob &job, Physics (*setting)(const Physics &));
/// True if the number has no fraction and fits in every engine's integer type.
bool isWhole(double value);
/// Returns one warning if a collision category uses none of the low 16 bits. Box2D 2 supports only those
/// bits.
QStringList wideFilterWarnings(const ExportJob &job);
/// Returns the frame's name, width, height, pivot and duration as JSON members.
Json::Object frameFacts(const Frame &frame);
/// Returns the animation's name, frames, loop and durations as JSON members. The frame indices are in
/// playback order.
Json::Object animationFacts(const Animation &animation, const FlatAsset &asset);
/// A list with the animationFacts() of each of the asset's animations.
Json animationsJson(const FlatAsset &asset);

ExportOutput oneFile(const ExportJob &job, const char *suffix, const QByteArray &bytes);

} // namespace hitlab::exporters
