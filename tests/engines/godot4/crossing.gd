# A capsule character and a rigid box cross the ground of m.tscn. Each reports how far it came, and how much
# its height varied on the way.
extends "res://probe_base.gd"

const SPEED := 200.0


func place(body: PhysicsBody2D, shape: Shape2D) -> void:
	var collision := CollisionShape2D.new()
	collision.shape = shape
	body.add_child(collision)
	body.position = Vector2(24, -12)
	add_child(body)


func drive(body: PhysicsBody2D, speed: float) -> void:
	if body is CharacterBody2D:
		body.velocity = Vector2(speed, body.velocity.y + 16)
		body.move_and_slide()
	else:
		body.linear_velocity.x = speed


func cross(body: PhysicsBody2D, shape: Shape2D) -> Dictionary:
	place(body, shape)
	var heights: Array[float] = []
	for tick in 160:
		await ticks(1)
		drive(body, 0.0 if tick < 40 else SPEED)
		if tick >= 40:
			heights.append(body.position.y)
	var result := {"distance": body.position.x - 24, "bump": heights.max() - heights.min()}
	body.queue_free()
	return result


func run() -> void:
	spawn("res://m.tscn")
	var capsule := CapsuleShape2D.new()
	capsule.radius = 6
	capsule.height = 24
	var box := RectangleShape2D.new()
	box.size = Vector2(16, 16)
	var crate := RigidBody2D.new()
	crate.can_sleep = false
	crate.physics_material_override = PhysicsMaterial.new()
	crate.physics_material_override.friction = 0
	var character: Dictionary = await cross(CharacterBody2D.new(), capsule)
	var rigid: Dictionary = await cross(crate, box)
	answer({"bodies": [character, rigid]})
