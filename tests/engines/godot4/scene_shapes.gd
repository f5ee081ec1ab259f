# Says where Godot puts the shapes of each file in scenes.json: {path: {rest, areas, animations:
# {"player|name": {length, ticks, areas}}}}, or {path: {tiles}} for a TileSet. "rest" and each tick
# hold {node path: outline} for the shapes that can collide, around the root's position.
extends "res://probe_base.gd"


class EmptyScriptLoader:
	extends ResourceFormatLoader

	func _get_recognized_extensions():
		return PackedStringArray(["gd", "cs"])

	func _handles_type(type):
		return type in ["Script", "GDScript"]

	func _load(_path, _original, _threads, _cache):
		var script := GDScript.new()
		script.source_code = "extends Object"
		script.reload()
		return script


func outline(shape: Shape2D) -> PackedVector2Array:
	var points := []
	if shape is RectangleShape2D:
		for corner in [Vector2(-1, -1), Vector2(1, -1), Vector2(1, 1), Vector2(-1, 1)]:
			points.append(corner * shape.size / 2)
	elif shape is CircleShape2D:
		for i in 32:
			points.append(Vector2(shape.radius, 0).rotated(TAU * i / 32))
	elif shape is CapsuleShape2D:
		for side in [1, -1]:
			var centre := Vector2(0, shape.height / 2 - shape.radius)
			for i in 16:
				points.append((centre + Vector2(shape.radius, 0).rotated(PI * i / 15)) * side)
	elif shape is ConvexPolygonShape2D:
		return shape.points
	elif shape is ConcavePolygonShape2D:
		return shape.segments
	elif shape is SegmentShape2D:
		points = [shape.a, shape.b]
	elif shape is SeparationRayShape2D:
		points = [Vector2.ZERO, Vector2(0, shape.length)]
	return PackedVector2Array(points)


func pairs(points: PackedVector2Array) -> Array:
	var ring := []
	for point in points:
		ring.append([point.x, point.y])
	return ring


func collides(node: Node) -> bool:
	var body := node.get_parent()
	if not body is CollisionObject2D or node.disabled:
		return false
	if body is Area2D and not body.monitoring and not body.monitorable:
		return false
	return node.shape != null if node is CollisionShape2D else node.polygon.size() > 1


func shapes_of(nodes: Array) -> Dictionary:
	var scene: Node = nodes[0]
	for node in nodes:
		if node is RemoteTransform2D:
			node.force_update_transform()
	var origin: Vector2 = scene.position if scene is Node2D else Vector2.ZERO
	var shapes := {}
	for node in nodes:
		if (node is CollisionShape2D or node is CollisionPolygon2D) and collides(node):
			var points = outline(node.shape) if node is CollisionShape2D else node.polygon
			var place: Transform2D = node.global_transform
			place.origin -= origin
			shapes[str(scene.get_path_to(node))] = pairs(place * points)
	return shapes


func areas_of(nodes: Array) -> Dictionary:
	var areas := {}
	for node in nodes:
		if node is Area2D:
			var flags := {"monitoring": node.monitoring, "monitorable": node.monitorable}
			areas[str(nodes[0].get_path_to(node))] = flags
	return areas


func family(node: Node) -> Array:
	var nodes := [node]
	for child in node.get_children():
		nodes += family(child)
	return nodes


# Before there is an instance, because making one would call a script's _init().
func drop_scripts(packed: PackedScene) -> void:
	var bundle: Dictionary = packed.get("_bundled")
	var values: Array = bundle.variants
	for i in values.size():
		if values[i] is Script:
			values[i] = null
		elif values[i] is PackedScene:
			drop_scripts(values[i])
	bundle.conn_count = 0
	packed.set("_bundled", bundle)


# The nodes of a new instance, root first. No frame passes while it lives, so nothing falls.
func fresh(path: String) -> Array:
	var packed: PackedScene = load(path)
	drop_scripts(packed)
	var scene := packed.instantiate()
	var nodes := family(scene)
	for node in nodes:
		if node is AnimationTree:
			node.active = false
			# A tree does not use its player's speed.
			if node.has_node(node.anim_player):
				node.get_node(node.anim_player).speed_scale = 1
		elif node is AnimationPlayer:
			node.autoplay = ""
		elif node is AnimatableBody2D:
			node.sync_to_physics = false
	if scene is Node2D:
		scene.position = Vector2.ZERO
	add_child(scene)
	return nodes


func start(player: AnimationPlayer, title: String) -> void:
	var animation := player.get_animation(title)
	for track in animation.get_track_count():
		if animation.track_get_type(track) in [Animation.TYPE_METHOD, Animation.TYPE_AUDIO]:
			animation.track_set_enabled(track, false)
	player.animation_set_next(title, "")
	player.active = true
	player.play(title, 0)
	player.advance(0)


func record(path: String, player_path: String, title: String) -> Dictionary:
	var nodes := fresh(path)
	var player: AnimationPlayer = nodes[0].get_node(player_path)
	if player.has_animation("RESET"):
		start(player, "RESET")
		player.stop(true)
	start(player, title)
	var played := {"length": player.get_animation(title).length, "ticks": [], "areas": []}
	var speed: float = max(player.speed_scale, 0.1)
	# A length of 0.1 is a little more than six ticks in single precision.
	for _i in int(max(1, ceil(played.length / speed * 60 - 0.001))):
		played.ticks.append(shapes_of(nodes))
		played.areas.append(areas_of(nodes))
		player.advance(1.0 / 60)
	nodes[0].free()
	return played


# Each animation gets the scene from disk again, as the last may have changed a shape's resource.
func describe_scene(path: String) -> Dictionary:
	var nodes := fresh(path)
	var scene := {"rest": shapes_of(nodes), "areas": areas_of(nodes), "animations": {}}
	var wanted := []
	for node in nodes:
		if node is AnimationPlayer:
			for title in node.get_animation_list():
				if title != "RESET":
					wanted.append([str(nodes[0].get_path_to(node)), title])
	nodes[0].free()
	for pair in wanted:
		scene.animations["%s|%s" % pair] = record(path, pair[0], pair[1])
	return scene


func polygons_of(tile: TileData, layers: int) -> Array:
	var polygons := []
	for layer in layers:
		for i in tile.get_collision_polygons_count(layer):
			var points := pairs(tile.get_collision_polygon_points(layer, i))
			var one_way := tile.is_collision_polygon_one_way(layer, i)
			polygons.append({"layer": layer, "oneWay": one_way, "points": points})
	return polygons


func describe_tiles(tile_set: TileSet) -> Dictionary:
	var tiles := {}
	for s in tile_set.get_source_count():
		var id := tile_set.get_source_id(s)
		var source := tile_set.get_source(id) as TileSetAtlasSource
		for t in source.get_tiles_count() if source else 0:
			var at := source.get_tile_id(t)
			for a in source.get_alternative_tiles_count(at):
				var alternative := source.get_alternative_tile_id(at, a)
				tiles["%d/%d:%d/%d" % [id, at.x, at.y, alternative]] = polygons_of(
					source.get_tile_data(at, alternative), tile_set.get_physics_layers_count()
				)
	return {"tiles": tiles}


# A function of its own, because a caller would keep what it loads in Godot's cache.
func loads(path: String) -> bool:
	return load(path) != null


func describe(path: String) -> Dictionary:
	if not loads(path):
		return {}
	return describe_tiles(load(path)) if path.ends_with(".tres") else describe_scene(path)


func run() -> void:
	var loader := EmptyScriptLoader.new()
	ResourceLoader.add_resource_format_loader(loader, true)
	var answers := {}
	for path: String in JSON.parse_string(FileAccess.get_file_as_string("res://scenes.json")):
		answers[path] = describe(path)
	ResourceLoader.remove_resource_format_loader(loader)
	answer(answers)
