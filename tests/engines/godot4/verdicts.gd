# Whether each pair of pairs.json overlaps as two areas that run godot.gd, from resources/code.
extends "res://probe_base.gd"

# Pairs that are tested together each have a layer, so that none has to be moved aside.
const LAYERS = 32
# The defaults of the editor's "Create CollisionPolygon2D Sibling".
const GROW = 2
const EPSILON = 2.0
# The editor inflates on a grid of 0.1, and Geometry2D on one of 0.00001.
const TO_EDITOR_GRID = 0.0001

var traced = {}
var polygons = {}


func run():
	var pairs = JSON.parse_string(FileAccess.get_file_as_string("res://pairs.json")).pairs
	var verdicts = []
	for first in range(0, pairs.size(), LAYERS):
		var batch = []
		for pair in pairs.slice(first, first + LAYERS):
			var layer = 1 << batch.size()
			batch.append([add_area(pair.a, layer), add_area(pair.b, layer)])
		await ticks(3)
		for areas in batch:
			verdicts.append(areas[0].touching(areas[1]))
			areas[0].queue_free()
			areas[1].queue_free()
	var version = Engine.get_version_info().string
	answer({"version": version, "godot": verdicts, "polygons": polygons, "traced": traced})


func add_area(sprite, layer):
	var area = load("res://godot.gd").new()
	area.collision_layer = layer
	area.collision_mask = layer
	area.position = Vector2(sprite.x, sprite.y)
	area.rotation_degrees = sprite.angle
	area.scale = Vector2(sprite.scaleX, sprite.scaleY)
	area.scale *= Vector2(-1 if sprite.flipH else 1, -1 if sprite.flipV else 1)
	var nodes = sprite.get("hitboxes", []).map(shape_node)
	if nodes.is_empty():
		nodes = sibling_polygons(sprite.file).map(polygon_node)
	for node in nodes:
		node.position -= point(sprite.pivot)
		area.add_child(node)
	add_child(area)
	return area


func shape_node(hitbox):
	if hitbox.type == "polygon":
		return polygon_node(hitbox.outline)
	var node = CollisionShape2D.new()
	match hitbox.type:
		"box":
			node.shape = RectangleShape2D.new()
			node.shape.size = Vector2(hitbox.width, hitbox.height)
			node.position = Vector2(hitbox.x, hitbox.y) + node.shape.size / 2
		"oriented-box":
			node.shape = RectangleShape2D.new()
			node.shape.size = Vector2(hitbox.width, hitbox.height)
			node.position = point(hitbox.center)
			node.rotation_degrees = hitbox.angle
		"circle":
			node.shape = CircleShape2D.new()
			node.shape.radius = hitbox.radius
			node.position = point(hitbox.center)
		"capsule":
			var axis = point(hitbox.to) - point(hitbox.from)
			node.shape = CapsuleShape2D.new()
			node.shape.radius = hitbox.radius
			node.shape.height = axis.length() + 2 * node.shape.radius
			node.position = point(hitbox.from) + axis / 2
			node.rotation = Vector2.DOWN.angle_to(axis)
		_:
			push_error("No such shape: " + hitbox.type)
	return node


func polygon_node(ring):
	var node = CollisionPolygon2D.new()
	node.polygon = PackedVector2Array(ring.map(point))
	return node


func sibling_polygons(file):
	if file not in polygons:
		var image = Image.new()
		image.load_png_from_buffer(FileAccess.get_file_as_bytes("res://" + file))
		var frame = Rect2i(Vector2i.ZERO, image.get_size())
		var bits = BitMap.new()
		bits.create_from_image_alpha(image)
		bits.grow_mask(GROW, frame)
		traced[file] = []
		polygons[file] = []
		for ring in bits.opaque_to_polygons(frame, EPSILON):
			traced[file].append(listed(ring))
			polygons[file].append(listed(inflated(ring, frame.size)))
	return polygons[file]


# The editor clips with Clipper's RectClip, which scripts cannot call. So a corner on the
# frame's edge may be 0.1 off, and of two corners within 0.5 the other may be the one kept.
func inflated(ring, size):
	var shrink = Transform2D.IDENTITY.scaled(Vector2.ONE * TO_EDITOR_GRID)
	var grown = Geometry2D.offset_polygon(
		shrink * ring, EPSILON * TO_EDITOR_GRID, Geometry2D.JOIN_MITER
	)
	if grown.is_empty():
		return ring
	var frame = [Vector2.ZERO, Vector2(size.x, 0), Vector2(size), Vector2(0, size.y)]
	var tenths = Array(grown[0]).map(func(corner): return (corner / TO_EDITOR_GRID * 10).round())
	var clipped = Geometry2D.intersect_polygons(tenths, frame.map(func(corner): return corner * 10))
	if clipped.is_empty():
		return ring
	var corners = Array(clipped[0]).map(func(corner): return corner.floor() / 10)
	if Geometry2D.is_polygon_clockwise(corners) != Geometry2D.is_polygon_clockwise(tenths):
		corners.reverse()
	var kept = []
	var last = corners[-1]
	for corner in corners:
		if corner.distance_to(last) > 0.5:
			kept.append(corner)
			last = corner
	return kept


func point(pair):
	return Vector2(pair[0], pair[1])


func listed(ring):
	return Array(ring).map(func(at): return [roundf(at.x * 10) / 10, roundf(at.y * 10) / 10])
