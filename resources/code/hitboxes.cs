using System.Linq;

public enum Kind { Body, Sensor, Hit, Hurt, Push }

public struct Point { public double X, Y; }

// A convex polygon in the world, clockwise on screen. Split a concave hitbox into
// several pieces, and give a round one as a polygon.
public struct Piece { public Kind Kind; public Point[] Corners; }

public static class Hitboxes
{
    public static bool Test(Piece[] a, Piece[] b)
    {
        return a.Any(p => b.Any(q => (Meets(p.Kind, q.Kind) || Meets(q.Kind, p.Kind))
            && !Separates(p.Corners, q.Corners) && !Separates(q.Corners, p.Corners)));
    }

    static bool Meets(Kind a, Kind b)
    {
        return (a == Kind.Body && (b == Kind.Body || b == Kind.Sensor))
            || (a == Kind.Hit && b == Kind.Hurt)
            || (a == Kind.Push && b == Kind.Push);
    }

    // Is all of other beyond one edge of ring? Touching is a miss.
    static bool Separates(Point[] ring, Point[] other)
    {
        for (int i = 0; i < ring.Length; i++)
        {
            Point p = ring[i], q = ring[(i + 1) % ring.Length];
            Point axis = new Point { X = q.Y - p.Y, Y = p.X - q.X }; // points outward
            if (other.All(r => (r.X - p.X) * axis.X + (r.Y - p.Y) * axis.Y >= 0))
                return true;
        }
        return false;
    }
}
