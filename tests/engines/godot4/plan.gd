# Drops the scenes of plan.json; behaviour_test.cpp describes the plan and the answer.
extends "res://probe_base.gd"


func run() -> void:
	var bodies: Array[Node2D] = []
	var answers: Array[Dictionary] = []
	for planned: Dictionary in JSON.parse_string(FileAccess.get_file_as_string("res://plan.json")):
		var body: Node2D = spawn("res://" + planned.file.get_file(), Vector2(planned.x, planned.y))
		body.rotation_degrees = planned.angle
		bodies.append(body)
		answers.append({"start": planned.y, "lowest": planned.y, "rebound": 0.0, "rose": false})
	for _i in 600:
		await ticks(1)
		for index in bodies.size():
			var seen := answers[index]
			var y := bodies[index].position.y
			seen.rose = seen.rose or y < seen.lowest
			seen.lowest = seen.lowest if seen.rose else y
			seen.rebound = maxf(seen.rebound, seen.lowest - y)
			seen.angle = bodies[index].rotation_degrees
			seen.fall = y - seen.start
	answer({"bodies": answers})
