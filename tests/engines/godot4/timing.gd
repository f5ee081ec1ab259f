# Plays each animation of hero.tscn against a target at (20, 0), and counts the ticks until
# it is hit.
extends "res://probe_base.gd"


func ticks_to_hit(animation: String) -> int:
	var hero: Node2D = spawn("res://hero.tscn")
	var target := Area2D.new()
	target.collision_layer = 4
	target.position = Vector2(20, 0)
	var shape := CollisionShape2D.new()
	shape.shape = CircleShape2D.new()
	shape.shape.radius = 1
	target.add_child(shape)
	add_child(target)
	var player: AnimationPlayer = hero.get_node("AnimationPlayer")
	player.play("RESET")
	await ticks(4)
	player.play(animation)
	var count := 0
	while count < 60 and not hero.get_node("hit").overlaps_area(target):
		await ticks(1)
		count += 1
	hero.free()
	target.free()
	return count


func run() -> void:
	var counts := {}
	for animation: String in ["instant", "appearing", "growing"]:
		counts[animation] = await ticks_to_hit(animation)
	answer(counts)
