<?xml version='1.0'?>
<TextureAtlas imagePath='page.png' width='64' height='64'>
<SubTexture name='a' x='1' y='2' width='3' height='4' rotated='true' frameX='-1' frameY='-1' frameWidth='8' frameHeight='8' pivotX='1.5' pivotY='2'/>
</TextureAtlas>
