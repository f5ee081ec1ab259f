-- love . SNIPPET EXPORT QUERIES, as engines_test.cpp describes, or
-- love . SNIPPET BODY drop FLOOR or love . SNIPPET LEVEL walk, as playing_test.cpp does.
local kindBits = {body = 1, hit = 2, hurt = 4}

local function quoted(text)
  return '"' .. text:gsub('[%c"\\]', function(c) return ("\\u%04x"):format(c:byte()) end) .. '"'
end

local function answerQueries(newBody, exported, queries)
  for _, frame in ipairs(exported.frames) do
    local x, y, stepX, stepY, width, height = queries:read("*n", "*n", "*n", "*n", "*n", "*n")
    local fixtures = newBody(love.physics.newWorld(), frame, 0, 0):getFixtures()
    local names = {}
    for _, hitbox in ipairs(frame.hitboxes) do
      assert(hitbox.sensor == (hitbox.kind ~= "body"))
      names[#names + 1] = quoted(hitbox.name)
      for _, points in ipairs(hitbox.polygons) do
        assert(#{love.physics.newPolygonShape(points):getPoints()} == #points, "LÖVE has dropped a vertex")
      end
    end
    local picture = {}
    for i = 0, width * height - 1 do
      local kinds = 0
      for _, fixture in ipairs(fixtures) do
        if fixture:testPoint(x + stepX * (i % width), y + stepY * math.floor(i / width)) then
          kinds = bit.bor(kinds, kindBits[fixture:getUserData().kind])
        end
      end
      picture[i + 1] = kinds
    end
    print(('{"name": %s, "hitboxes": [%s], "picture": "%s"}'):format(
      quoted(frame.name), table.concat(names, ", "), table.concat(picture)))
  end
end

local function drop(newBody, exported, floor)
  local world = love.physics.newWorld(0, 10 * exported.pixelsPerMeter)
  newBody(world, floor.frames[1], 0, 80)
  local body = newBody(world, exported.frames[1], 0, 0)
  local bounces = false
  for _ = 1, 400 do
    world:update(1 / 60)
    bounces = bounces or select(2, body:getLinearVelocity()) < -20
  end
  local solid, sensors = nil, 0
  for _, fixture in ipairs(body:getFixtures()) do
    if fixture:isSensor() then sensors = sensors + 1 else solid = fixture end
  end
  print(([[{"friction": %f, "restitution": %f, "mass": %f, "sensors": %d, "bounces": %s, "rest": %f, ]]
    .. [["category": %d, "mask": %d, "group": %d}]]):format(solid:getFriction(), solid:getRestitution(),
    body:getMass() * exported.pixelsPerMeter ^ 2, sensors, tostring(bounces), body:getY(), solid:getFilterData()))
end

local function walk(newBody, level)
  local world = love.physics.newWorld(0, 600)
  newBody(world, level.frames[1], 0, 0)
  local player = love.physics.newBody(world, 16, 80, "dynamic")
  player:setFixedRotation(true)
  love.physics.newFixture(player, love.physics.newRectangleShape(16, 24)):setFriction(0)
  local lowest, touched = 0, "nothing"
  world:setCallbacks(function(one, other)
    local hitbox = one:getUserData() or other:getUserData()
    touched = hitbox.sensor and hitbox.kind or touched
  end)
  for _ = 1, 200 do
    player:setLinearVelocity(120, select(2, player:getLinearVelocity()))
    world:update(1 / 60)
    lowest = math.max(lowest, player:getY() + 12)
  end
  print(('{"lowest": %f, "x": %f, "touched": %s}'):format(lowest, player:getX(), quoted(touched)))
end

function love.load(arguments)
  collectgarbage("stop") -- Only the body holds its world.
  local newBody = assert(loadstring(io.open(arguments[1]):read("*a") .. "return newBody"))()
  local exported = dofile(arguments[2])
  love.physics.setMeter(exported.pixelsPerMeter)
  if arguments[3] == "drop" then
    drop(newBody, exported, dofile(arguments[4]))
  elseif arguments[3] == "walk" then
    walk(newBody, exported)
  else
    answerQueries(newBody, exported, io.open(arguments[3]))
  end
  love.event.quit()
end
