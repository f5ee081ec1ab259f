# A target stands inside a sword whose polygon changes from frame to frame.
extends "res://probe_base.gd"


func swing(under_tree):
	var hero = spawn("res://hero.tscn")
	var target = Area2D.new()
	target.collision_layer = 4
	target.position = Vector2(8, -4)
	var shape = CollisionShape2D.new()
	shape.shape = CircleShape2D.new()
	shape.shape.radius = 1
	target.add_child(shape)
	add_child(target)
	var seen = {"entered": 0, "ticks": 0, "finished": 0}
	var sword = hero.get_node("hit")
	sword.area_entered.connect(func(area): seen.entered += int(area == target))
	var mixer = hero.get_node("AnimationPlayer")
	if under_tree:
		mixer.stop()
		mixer = tree_playing(hero, "attack")
		mixer.callback_mode_process = AnimationMixer.ANIMATION_CALLBACK_MODE_PROCESS_PHYSICS
	else:
		mixer.play("attack")
	mixer.animation_finished.connect(func(_name): seen.finished += 1)
	await ticks(3)
	for _i in 60:
		await ticks(1)
		seen.ticks += int(sword.overlaps_area(target))
	hero.free()
	target.free()
	return seen


func run():
	answer({"player": await swing(false), "tree": await swing(true)})
