# The sample fighter, with the manual's script on an inherited scene, jabs at a second one.
extends "res://probe_base.gd"


func jab(direction, under_tree):
	var hero = spawn("res://hero.tscn")
	var target = spawn("res://fighter.tscn", Vector2(26 * direction, 0))
	var seen = {"damage": [], "finished": 0, "reach": 0}
	hero.face(direction)
	hero.landed.connect(func(who, damage): seen.damage.append(damage if who == target else -1))
	await ticks(3)
	var mixer = hero.get_node("AnimationPlayer")
	if under_tree:
		mixer = tree_playing(hero, "jab")
	else:
		hero.attack("jab")
	mixer.animation_finished.connect(func(_name): seen.finished += 1)
	for _i in 60:
		await ticks(1)
		hero.move_and_slide()
		if abs(hero.get_node("hand").global_position.x) > abs(seen.reach):
			seen.reach = hero.get_node("hand").global_position.x
	seen.filter = hero.get_node("Sprite2D").texture_filter
	hero.free()
	target.free()
	return seen


func run():
	var giant = spawn("res://hero.tscn", Vector2(0, 900))
	giant.scale = Vector2(2, 2)
	giant.face(-1)
	answer({
		"player": await jab(1, false), "left": await jab(-1, false), "tree": await jab(1, true),
		"scaled": [giant.transform.x.x, giant.transform.y.y],
	})
