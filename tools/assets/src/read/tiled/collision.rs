//! Shapes drawn in Tiled's collision editor, matched to those that the game has.

use hawser::data::{Shape, TILE};
use tiled::{ObjectData, ObjectShape};

/// Shapes are drawn by hand, so this many of a tile's pixels may differ. No two of the game's
/// shapes are nearer than 64.
const TOLERANCE: usize = 28;

/// The height of each shape's surface at the tile's left and right edges, down from its top.
const SURFACES: [(Shape, [f32; 2]); 7] = [
    (Shape::Solid, [0.0, 0.0]),
    (Shape::SlopeUp, [16.0, 0.0]),
    (Shape::SlopeDown, [0.0, 16.0]),
    (Shape::RampUpLow, [16.0, 8.0]),
    (Shape::RampUpHigh, [8.0, 0.0]),
    (Shape::RampDownHigh, [0.0, 8.0]),
    (Shape::RampDownLow, [8.0, 16.0]),
];

/// The shape that `drawn` make together, if the game has one like it. A drawn shape may also say
/// what it is by its own class.
pub fn shape_of(drawn: &[ObjectData]) -> Option<Shape> {
    let is_class = |class: &str| drawn.iter().all(|object| object.user_type.trim() == class);
    if let Some(&(shape, _)) = Shape::ALL[1..].iter().find(|(_, class)| is_class(class)) {
        return Some(shape);
    }
    // Off the pixels' centres, so that no point lies on a diagonal.
    let points = (0..TILE * TILE).map(|at| [(at % TILE) as f32 + 0.5, (at / TILE) as f32 + 0.6]);
    let covered: Vec<_> = points
        .map(|point| (point, drawn.iter().any(|object| covers(object, point))))
        .collect();
    let fits = |&(_, [left, right]): &(Shape, [f32; 2])| {
        let is_ground = |[x, y]: [f32; 2]| y > left + (right - left) * x / TILE as f32;
        let wrong = covered.iter().filter(|&&(at, is)| is != is_ground(at));
        wrong.count() <= TOLERANCE
    };
    SURFACES.into_iter().find(fits).map(|(shape, _)| shape)
}

fn covers(object: &ObjectData, [x, y]: [f32; 2]) -> bool {
    let (sine, cosine) = object.rotation.to_radians().sin_cos();
    let (x, y) = (x - object.x, y - object.y);
    let (x, y) = (x * cosine + y * sine, y * cosine - x * sine);
    match &object.shape {
        ObjectShape::Rect { width, height } => {
            (0.0..*width).contains(&x) && (0.0..*height).contains(&y)
        }
        ObjectShape::Polygon { points } => {
            let edges = points.iter().zip(points.iter().cycle().skip(1));
            let crossed = edges.filter(|(from, to)| {
                (from.1 > y) != (to.1 > y)
                    && x < from.0 + (to.0 - from.0) * (y - from.1) / (to.1 - from.1)
            });
            crossed.count() % 2 == 1
        }
        _ => false,
    }
}
