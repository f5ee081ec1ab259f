# Calls run(), which each probe has, and quits.
extends Node2D


# Without the editor nothing is imported.
class PngLoader:
	extends ResourceFormatLoader

	func _get_recognized_extensions():
		return PackedStringArray(["png"])

	func _handles_type(type):
		return type == "Texture2D"

	func _get_resource_type(path):
		return "Texture2D" if path.ends_with(".png") else ""

	func _load(path, _original, _threads, _cache):
		var image = Image.new()
		image.load_png_from_buffer(FileAccess.get_file_as_bytes(path))
		return ImageTexture.create_from_image(image)


func _ready():
	var loader = PngLoader.new()
	ResourceLoader.add_resource_format_loader(loader, true)
	await call("run")
	ResourceLoader.remove_resource_format_loader(loader)
	get_tree().quit()


func ticks(count):
	for _i in count:
		await get_tree().physics_frame


func spawn(path, at = Vector2.ZERO):
	var node = load(path).instantiate()
	node.position = at
	add_child(node)
	return node


func tree_playing(scene, animation):
	var tree = AnimationTree.new()
	tree.tree_root = AnimationNodeAnimation.new()
	tree.tree_root.animation = animation
	tree.anim_player = "../AnimationPlayer"
	scene.add_child(tree)
	return tree


func shapes_at(point):
	var query = PhysicsPointQueryParameters2D.new()
	query.position = point
	query.collide_with_areas = true
	return get_world_2d().direct_space_state.intersect_point(query, 256)


func answer(value):
	print(JSON.stringify(value))
