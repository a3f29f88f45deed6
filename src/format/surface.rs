//! Golly's suffix for a surface other than the plane, such as `T80,60` or `K30*,20`.

use crate::base::{Axis, Edges, Result, Size, Topology, fail, grouped, quoted};

/// A width or a height, with the twist and shift of the two edges of that length.
#[derive(Clone, Copy)]
struct SurfaceSide {
    /// A length of 0 means infinite.
    length: u64,
    is_twisted: bool,
    shift: i64,
}

pub fn parse(suffix: &str) -> Result<Topology> {
    let malformed = || fail!("the board {} is not of the form T80,60 or P80,60", quoted(suffix));
    let impossible = |cause| fail!("the board {} cannot be made: {cause}", quoted(suffix));

    let Some((letter, sides)) = suffix.split_at_checked(1) else { return malformed() };
    let (across, down) =
        sides.split_once(',').unwrap_or((sides, sides.split(['*', '+', '-']).next().unwrap_or("")));
    let (Some(across), Some(down)) = (side(across), side(down)) else { return malformed() };
    if across.length.max(down.length) > Size::MAX_SIDE as u64 {
        let longest = grouped(Size::MAX_SIDE as u64);
        fail!("the board {} is too large: the longest side is {longest}", quoted(suffix));
    }
    let size = Size::new(across.length as usize, down.length as usize);
    let is_special = |side: SurfaceSide| side.is_twisted || side.shift != 0;
    let (axis, special) = match (is_special(across), is_special(down)) {
        (true, true) => return impossible("only one pair of edges can be shifted or twisted"),
        (true, false) => (Axis::Across, across),
        (false, _) => (Axis::Down, down),
    };
    let shift = special.shift.rem_euclid(special.length.max(1) as i64) as usize;
    let edges = match letter.to_ascii_uppercase().as_str() {
        "K" if special.is_twisted || special.shift == 0 => {
            Edges::Klein(axis, special.shift != 0 && special.length.is_multiple_of(2))
        }
        "T" if !special.is_twisted && shift > 0 => Edges::Shifted(axis, shift),
        "T" if !special.is_twisted => Edges::Wrap,
        "K" | "T" | "P" | "C" | "S" if is_special(special) => {
            return impossible(
                "only a torus or a Klein bottle's twisted edges have a * or a shift",
            );
        }
        "P" => Edges::Walls,
        "C" => Edges::Cross,
        "S" if size.width == size.height => Edges::Sphere,
        "S" => return impossible("a sphere is as wide as it is high"),
        _ => return malformed(),
    };
    let wraps = edges == Edges::Wrap;
    Ok(match (size.width, size.height) {
        (1.., 1..) => Topology::Board(size, edges),
        _ if is_special(special) || !wraps && edges != Edges::Walls => {
            return impossible("only a plain torus or plane can have an endless side");
        }
        (0, 0) => Topology::Plane,
        (0, breadth) => Topology::Band { along: Axis::Across, breadth, wraps },
        (breadth, _) => Topology::Band { along: Axis::Down, breadth, wraps },
    })
}

/// The suffix for a topology, with its colon. The plane has none.
pub fn suffix(topology: Topology) -> String {
    let (letter, Size { width, height }, axis, extra) = match topology {
        Topology::Plane => return String::new(),
        Topology::Board(size, Edges::Sphere) => return format!(":S{}", size.width),
        Topology::Band { along, breadth, wraps } => {
            let size =
                if along == Axis::Down { Size::new(breadth, 0) } else { Size::new(0, breadth) };
            (if wraps { 'T' } else { 'P' }, size, along, String::new())
        }
        Topology::Board(size, Edges::Shifted(axis, by)) => ('T', size, axis, format!("+{by}")),
        Topology::Board(size, Edges::Klein(axis, is_shifted)) => {
            ('K', size, axis, if is_shifted { "*+1" } else { "*" }.into())
        }
        Topology::Board(size, Edges::Walls) => ('P', size, Axis::Down, String::new()),
        Topology::Board(size, Edges::Wrap) => ('T', size, Axis::Down, String::new()),
        Topology::Board(size, Edges::Cross) => ('C', size, Axis::Down, String::new()),
    };
    match axis {
        Axis::Across => format!(":{letter}{width}{extra},{height}"),
        Axis::Down => format!(":{letter}{width},{height}{extra}"),
    }
}

fn side(text: &str) -> Option<SurfaceSide> {
    let (length, rest) = text.split_at(text.find(['*', '+', '-']).unwrap_or(text.len()));
    let shift = rest.trim_matches(['*', ' ']);
    Some(SurfaceSide {
        length: length.trim().parse().ok()?,
        is_twisted: rest.contains('*'),
        shift: if shift.is_empty() { 0 } else { shift.parse().ok()? },
    })
}
