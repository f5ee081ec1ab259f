<TextureAtlas imagePath='page.png' scale='2'><Font/><Group>
<sprite n='a' x='62' y='2' w='3' h='4' r='y' oX='-1' oY='1' oW='4' oH='4' pX='0.5' pY='1'><triangles>0 1 2 1 2 3 2 3 4</triangles></sprite>
<SubTexture name='b' x='0.5' y='-1' width='3' height='4' flipX='true' flipY='true' frameX='2' frameWidth='2' frameHeight='2'/>
</Group></TextureAtlas>
