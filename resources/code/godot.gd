# For an Area2D with CollisionShape2D or CollisionPolygon2D children. To trace the art, select
# its Sprite2D and choose Sprite2D > Create CollisionPolygon2D Sibling in the toolbar.
extends Area2D

signal hit(other: Area2D)


func _ready() -> void:
	# Once for each area that comes in, if its collision_layer is in this one's collision_mask.
	area_entered.connect(hit.emit)


# The answer is that of the last physics step: a move shows only after the next one.
func touching(other: Area2D) -> bool:
	return overlaps_area(other)
