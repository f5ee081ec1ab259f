{
  "resourceType": "GMSprite",
  "name": "spr_coin, ]",
  "bbox_bottom": 9,
  "bbox_left": 2,
  "bbox_right": 11,
  "bbox_top": 4,
  "bboxMode": 2,
  "collisionKind": 1,
  "collisionTolerance": 0,
  "frames": [
    {"resourceType":"GMSpriteFrame","name":"page",},
    {"resourceType":"GMSpriteFrame","name":"page",},
  ],
  "height": 16,
  "sequence": {
    "playbackSpeed": 10.0,
    "playbackSpeedType": 0,
    "xorigin": 8,
    "yorigin": 16,
  },
  "type": 0,
  "width": 16,
}
