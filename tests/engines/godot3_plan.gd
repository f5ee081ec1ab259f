# Drops the scenes of plan.json in Godot 3; behaviour_test.cpp describes the plan and the answer.
extends SceneTree


func _initialize() -> void:
	var plan := File.new()
	plan.open("res://plan.json", File.READ)
	var bodies := []
	for planned in parse_json(plan.get_as_text()):
		var body: Node2D = load("res://" + planned.file.get_file()).instance()
		body.position = Vector2(planned.x, planned.y)
		body.rotation_degrees = planned.angle
		# The root need not be at the pivot, while the picture's corner always is where it was drawn.
		var pivot = body.get_node("Sprite").offset + Vector2(planned.pivot[0], planned.pivot[1])
		body.position -= pivot.rotated(body.rotation)
		root.add_child(body)
		bodies.append(body)
	for _i in 600:
		yield(self, "physics_frame")
	var answers := []
	for body in bodies:
		answers.append({"angle": body.rotation_degrees})
	print(to_json({"bodies": answers}))
	quit()
