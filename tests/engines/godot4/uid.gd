# Loads a scene that knows the exported one by its uid alone, as after that one was moved.
extends "res://probe_base.gd"


func run() -> void:
	var heading := FileAccess.open("res://feet.tscn", FileAccess.READ).get_line()
	var uid := heading.get_slice('uid="', 1).get_slice('"', 0)
	ResourceUID.add_id(ResourceUID.text_to_id(uid), "res://feet.tscn")
	answer({"type": spawn("res://user.tscn").get_class()})
