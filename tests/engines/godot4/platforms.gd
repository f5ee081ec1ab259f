# A character jumps up through each of three one-way platforms of m.tscn, and comes down on it.
extends "res://probe_base.gd"


func run() -> void:
	spawn("res://m.tscn")
	var heights: Array[int] = []
	for x: int in [48, 208, 370]:
		var player := CharacterBody2D.new()
		var box := CollisionShape2D.new()
		box.shape = RectangleShape2D.new()
		box.shape.size = Vector2(16, 24)
		box.position.y = -12
		player.add_child(box)
		player.position = Vector2(x, 223)
		player.velocity.y = -560
		add_child(player)
		for _i in 120:
			await ticks(1)
			player.velocity.y += 15
			player.move_and_slide()
		heights.append(roundi(player.position.y))
	answer({"heights": heights})
