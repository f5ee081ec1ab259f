# A character is slid along a level's floor, and jumps through its one-way platform; playing_test.cpp has the map.
extends "res://probe_base.gd"


func run():
	spawn("res://m.tscn")
	var player = CharacterBody2D.new()
	var box = CollisionShape2D.new()
	box.shape = RectangleShape2D.new()
	box.shape.size = Vector2(16, 24)
	box.position.y = -12
	player.add_child(box)
	player.position = Vector2(16, 95)
	add_child(player)
	await drive(player, 0, 10)
	player.velocity.y = -420
	await drive(player, 0, 70)
	var perch = player.position.y
	await drive(player, 120, 170)
	var ice = shapes_at(Vector2(208, 95.97))[0].collider.physics_material_override.friction
	answer({"perch": roundi(perch), "ice": ice, "stop": roundi(player.position.x + 8)})


func drive(player, speed, count):
	for _i in count:
		await ticks(1)
		player.velocity = Vector2(speed, player.velocity.y + 15)
		player.move_and_slide()
