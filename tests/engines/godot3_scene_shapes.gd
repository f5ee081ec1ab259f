# As godot4/scene_shapes.gd, in Godot 3 and without TileSets.
extends SceneTree


func outline(shape: Shape2D) -> PoolVector2Array:
	var points := []
	if shape is RectangleShape2D:
		for corner in [Vector2(-1, -1), Vector2(1, -1), Vector2(1, 1), Vector2(-1, 1)]:
			points.append(corner * shape.extents)
	elif shape is CircleShape2D:
		for i in 32:
			points.append(Vector2(shape.radius, 0).rotated(TAU * i / 32))
	elif shape is CapsuleShape2D:
		for side in [1, -1]:
			var centre := Vector2(0, shape.height / 2)
			for i in 16:
				points.append((centre + Vector2(shape.radius, 0).rotated(PI * i / 15)) * side)
	elif shape is ConvexPolygonShape2D:
		return shape.points
	elif shape is ConcavePolygonShape2D:
		return shape.segments
	elif shape is SegmentShape2D:
		points = [shape.a, shape.b]
	elif shape is RayShape2D:
		points = [Vector2.ZERO, Vector2(0, shape.length)]
	return PoolVector2Array(points)


func pairs(points: PoolVector2Array) -> Array:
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
			shapes[str(scene.get_path_to(node))] = pairs(place.xform(points))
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
	var scene := packed.instance()
	var nodes := family(scene)
	for node in nodes:
		if node is AnimationTree:
			node.active = false
			# A tree does not use its player's speed.
			if node.has_node(node.anim_player):
				node.get_node(node.anim_player).playback_speed = 1
		elif node is AnimationPlayer:
			node.autoplay = ""
		elif node is KinematicBody2D:
			node.set_sync_to_physics(false)
	if scene is Node2D:
		scene.position = Vector2.ZERO
	root.add_child(scene)
	return nodes


func start(player: AnimationPlayer, title: String) -> void:
	var animation := player.get_animation(title)
	for track in animation.get_track_count():
		if animation.track_get_type(track) in [Animation.TYPE_METHOD, Animation.TYPE_AUDIO]:
			animation.track_set_enabled(track, false)
	player.animation_set_next(title, "")
	player.playback_active = true
	player.play(title, 0)
	player.advance(0)


func record(path: String, player_path: String, title: String) -> Dictionary:
	var nodes := fresh(path)
	var player: AnimationPlayer = nodes[0].get_node(player_path)
	if player.has_animation("RESET"):
		start(player, "RESET")
		player.stop()
	start(player, title)
	var played := {"length": player.get_animation(title).length, "ticks": [], "areas": []}
	var speed: float = max(player.playback_speed, 0.1)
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


# A function of its own, because a caller would keep what it loads in Godot's cache.
func loads(path: String) -> bool:
	return load(path) != null


func describe(path: String) -> Dictionary:
	if not loads(path):
		return {}
	return describe_scene(path)


func _initialize() -> void:
	# The root is not in the tree yet.
	yield(self, "idle_frame")
	var list := File.new()
	list.open("res://scenes.json", File.READ)
	var answers := {}
	for path in parse_json(list.get_as_text()):
		answers[path] = describe(path)
	print(to_json(answers))
	quit()
