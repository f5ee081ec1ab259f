# Shows each frame of scene.tscn by its name and answers queries.txt, as engines_test.cpp describes.
extends "res://probe_base.gd"


func run():
	var scene = spawn("res://scene.tscn")
	var player = scene.get_node("AnimationPlayer")
	var tree = tree_playing(scene, "RESET") if FileAccess.file_exists("res://tree") else null
	if tree:
		player.stop()
	var lines = FileAccess.get_file_as_string("res://queries.txt").split("\n", false)
	for index in lines.size():
		var frame = scene.get_meta("frame_names")[index]
		var plain = frame
		for special in '.:@/"%,[]\\\n':
			plain = plain.replace(special, "_")
		if tree:
			tree.tree_root.animation = plain
		else:
			player.play(plain)
		await ticks(4)
		var query = lines[index].split_floats(" ")
		var picture = ""
		var hitboxes = {}
		for i in int(query[4] * query[5]):
			var kinds = 0
			for hit in shapes_at(Vector2(query[0] + i % int(query[4]), query[1] + floor(i / query[4]))):
				var body = hit.collider
				kinds |= body.collision_layer
				hitboxes[body.shape_owner_get_owner(body.shape_find_owner(hit.shape)).get_meta("hitbox")] = true
			picture += str(kinds)
		answer({"name": frame, "hitboxes": hitboxes.keys(), "picture": picture})
