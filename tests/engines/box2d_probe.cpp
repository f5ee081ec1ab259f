// Asks Box2D 2.4, through the manual's code:
//   box2d_probe EXPORT QUERIES, as engines_test.cpp describes, or
//   box2d_probe BODY drop FLOOR, as playing_test.cpp does.

#include <box2d/box2d.h>
#include <nlohmann/json.hpp>

#include <bit>
#include <fstream>
#include <iostream>
#include <map>

namespace {

using nlohmann::json;

#include "box2d_snippet.inc"

b2Body &addBody(b2World &world, const json &frame, float y = 0)
{
    b2BodyDef definition;
    definition.type = frame.value("static", false) ? b2_staticBody : b2_dynamicBody;
    definition.position.Set(0, y);
    b2Body &body = *world.CreateBody(&definition);
    for (const json &hitbox : frame["hitboxes"])
        addHitbox(body, frame, hitbox);

    size_t dropped = 0;
    for (const json &polygon : frame["polygons"])
        dropped += polygon.size();
    for (const b2Fixture *fixture = body.GetFixtureList(); fixture; fixture = fixture->GetNext()) {
        if (fixture->GetType() == b2Shape::e_polygon)
            dropped -= static_cast<const b2PolygonShape *>(fixture->GetShape())->m_count;
    }
    if (dropped > 0)
        throw std::runtime_error("Box2D has dropped a vertex");
    return body;
}

json answerQuery(const json &frame, std::istream &queries)
{
    const std::map<std::string, int> kindBits{{"body", 1}, {"hit", 2}, {"hurt", 4}};
    b2World world({0, 0});
    b2Body &body = addBody(world, frame);
    json names = json::array();
    for (const json &hitbox : frame["hitboxes"])
        names.push_back(hitbox["name"]);
    b2Vec2 start(0, 0);
    b2Vec2 step(0, 0);
    int width = 0;
    int height = 0;
    queries >> start.x >> start.y >> step.x >> step.y >> width >> height;
    std::string picture;
    for (int i = 0; i < width * height; ++i) {
        const int row = i / width;
        const b2Vec2 point(start.x + step.x * static_cast<float>(i % width),
                           start.y + step.y * static_cast<float>(row));
        int kinds = 0;
        for (b2Fixture *fixture = body.GetFixtureList(); fixture; fixture = fixture->GetNext())
            kinds |=
                fixture->TestPoint(point)
                    ? kindBits.at(std::bit_cast<const json *>(fixture->GetUserData().pointer)->at("kind"))
                    : 0;
        picture += std::to_string(kinds);
    }
    return {{"name", frame["name"]}, {"hitboxes", names}, {"picture", picture}};
}

json drop(const json &exported, const json &floor)
{
    const float scale = exported["pixelsPerMeter"];
    b2World world({0, -10});
    addBody(world, floor["frames"][0], -80 / scale);
    const b2Body &body = addBody(world, exported["frames"][0]);
    bool bounces = false;
    for (int tick = 0; tick < 400; ++tick) {
        world.Step(1.0F / 60, 8, 3);
        bounces = bounces || body.GetLinearVelocity().y * scale > 20;
    }
    json answer{{"mass", body.GetMass() * scale * scale},
                {"bounces", bounces},
                {"rest", -body.GetPosition().y * scale},
                {"sensors", 0}};
    for (const b2Fixture *fixture = body.GetFixtureList(); fixture; fixture = fixture->GetNext()) {
        const b2Filter filter = fixture->GetFilterData();
        answer.update(fixture->IsSensor() ? json{{"sensors", answer["sensors"].get<int>() + 1}}
                                          : json{{"friction", fixture->GetFriction()},
                                                 {"restitution", fixture->GetRestitution()},
                                                 {"category", filter.categoryBits},
                                                 {"mask", filter.maskBits},
                                                 {"group", filter.groupIndex}});
    }
    return answer;
}

} // namespace

int main(int argc, char **argv)
{
    const json exported = json::parse(std::ifstream(argv[1]));
    if (argc > 3) {
        std::cout << drop(exported, json::parse(std::ifstream(argv[3]))) << '\n';
        return 0;
    }
    std::ifstream queries(argv[2]);
    for (const json &frame : exported["frames"])
        std::cout << answerQuery(frame, queries) << '\n';
}
