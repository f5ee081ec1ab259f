# The crate falls on a TileMapLayer; playing_test.cpp describes the answer.
extends "res://probe_base.gd"


func run():
	var map = TileMapLayer.new()
	map.tile_set = load("res://tiles.tres")
	for x in range(-4, 4):
		map.set_cell(Vector2i(x, 5), 0, Vector2i(1, 1))
	map.set_cell(Vector2i(10, 0), 0, Vector2i(1, 0))
	add_child(map)
	var crate = spawn("res://crate.tscn")
	var bounces = false
	for _i in 240:
		await ticks(1)
		bounces = bounces or crate.linear_velocity.y < -20
	var slope = ""
	for i in 256:
		slope += "#" if shapes_at(Vector2(160.5 + i % 16, 0.75 + floor(i / 16.0))) else "."
	var material = crate.physics_material_override
	answer({
		"friction": material.friction, "restitution": material.bounce, "mass": crate.mass * 1024,
		"category": crate.collision_layer, "mask": crate.collision_mask, "bounces": bounces,
		"sensors": crate.get_node("sensor").get_child_count(), "rest": crate.position.y,
		"handle": [crate.get_node("handle").position.x, crate.get_node("handle").position.y],
		"worth": crate.get_meta("properties")["worth in gold"], "slope": slope,
		"ground": map.get_cell_tile_data(Vector2i(0, 5)).get_custom_data("ground"),
		"tileFriction": map.tile_set.get_physics_layer_physics_material(0).friction,
	})
