using System;
using Microsoft.Xna.Framework;

public struct Sprite
{
    public int Width, Height;
    public Color[] Pixels; // row by row, from Texture2D.GetData
    public Matrix ToWorld;
    public Rectangle Bounds; // around the posed frame, rounded outward
}

public static class TransformedPixels
{
    public static bool Test(Sprite a, Sprite b)
    {
        if (!a.Bounds.Intersects(b.Bounds)) return false;

        // One pixel right or down in A is always the same step in B.
        Matrix aToB = a.ToWorld * Matrix.Invert(b.ToWorld);
        Vector2 right = Vector2.TransformNormal(Vector2.UnitX, aToB);
        Vector2 down = Vector2.TransformNormal(Vector2.UnitY, aToB);

        // It carries corners, not centres, so Test(b, a) can differ.
        Vector2 rowStart = Vector2.Transform(Vector2.Zero, aToB);
        for (int y = 0; y < a.Height; y++, rowStart += down)
        {
            Vector2 inB = rowStart;
            for (int x = 0; x < a.Width; x++, inB += right)
            {
                if (Solid(a, x, y)
                    && Solid(b, (int)Math.Round(inB.X), (int)Math.Round(inB.Y)))
                    return true;
            }
        }
        return false;
    }

    static bool Solid(Sprite s, int x, int y)
    {
        return x >= 0 && x < s.Width && y >= 0 && y < s.Height
            && s.Pixels[x + y * s.Width].A != 0;
    }
}
