//! A board as an SVG picture. It brings its own background, so it reads on a light or a dark page.

use perfect_play::Outcome;

use super::board::{Board, Cell};

const LEFT: u64 = 60;
const TOP: u64 = 48;
const LEGEND_ROW: u64 = 22;
const RAY: &str = r##"stroke="#d98e00" stroke-width="2""##;

/// Where the cells go.
struct Frame {
    /// The number of the first cell on each axis.
    first: u64,
    /// The side of one cell, and of all of them.
    pitch: u64,
    side: u64,
}

impl Frame {
    fn left_of(&self, x: u64) -> u64 {
        LEFT + (x - self.first) * self.pitch
    }

    fn top_of(&self, y: u64) -> u64 {
        TOP + self.side - (y - self.first + 1) * self.pitch
    }

    fn legend_baseline(&self, row: usize) -> u64 {
        TOP + self.side + 68 + LEGEND_ROW * row as u64
    }
}

pub(super) fn draw(board: &Board) -> String {
    let cells = board.axis.clone().count() as u64;
    let pitch = 420u64.div_ceil(cells).max(6);
    let frame = Frame { first: *board.axis.start(), pitch, side: cells * pitch };
    let legend_rows = board.legend.len() + usize::from(board.ray_slope.is_some());
    let (width, height) = (LEFT + frame.side + 28, frame.legend_baseline(legend_rows));
    let title = &board.title;

    let head = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}"
 role="img" font-family="sans-serif" font-size="13" fill="#1f2328">
<title>{title}</title>
<rect width="{width}" height="{height}" rx="8" fill="#fff"/>
<text x="{LEFT}" y="30" font-size="16" font-weight="bold">{title}</text>"##
    );
    let mut parts = vec![head];
    parts.extend(board.legend.iter().filter_map(|&(cell, _)| squares(cell?, board, &frame)));
    parts.extend(board.ray_slope.map(|slope| rays(slope, &frame)));
    parts.extend(axes(board, &frame));
    parts.extend(legend(board, &frame));
    parts.join("\n") + "\n</svg>\n"
}

/// The colours differ in lightness too, so they survive grey print and colour blindness.
fn colour(cell: Cell) -> &'static str {
    match cell {
        Some(Outcome::SecondPlayerWins) => "#14407f",
        Some(Outcome::FirstPlayerWins) => "#cfdef2",
        Some(Outcome::Draw) => "#e69f00",
        None => "#fff",
    }
}

/// One path for all the cells with this outcome, if there are any.
fn squares(outcome: Outcome, board: &Board, frame: &Frame) -> Option<String> {
    let (side, fill) = (frame.pitch - 1, colour(Some(outcome)));
    let mut path = String::new();
    for x in board.axis.clone() {
        for y in board.axis.clone().filter(|&y| (board.cell)(x, y) == Some(outcome)) {
            path += &format!("M{} {}h{side}v{side}h-{side}z", frame.left_of(x), frame.top_of(y));
        }
    }
    (!path.is_empty()).then(|| format!(r#"<path fill="{fill}" d="{path}"/>"#))
}

/// From the middle of the corner cell to the edges of the board.
fn rays(slope: f64, frame: &Frame) -> String {
    let half = frame.pitch / 2;
    let (x, y, long) = (LEFT + half, TOP + frame.side - half, frame.side - half);
    let short = long as f64 / slope;
    format!(r#"<path {RAY} d="M{x} {y}l{short:.1} -{long}M{x} {y}l{long} -{short:.1}"/>"#)
}

fn axes(board: &Board, frame: &Frame) -> Vec<String> {
    let [across, up] = board.axis_names;
    let (half, bottom) = (frame.pitch / 2, TOP + frame.side);
    let (corner_x, corner_y, length) = (LEFT - 2, bottom + 1, frame.side + 2);
    let (middle_x, middle_y) = (LEFT + frame.side / 2, TOP + frame.side / 2);
    let (name_y, ticks_y, ticks_x) = (bottom + 40, bottom + 19, LEFT - 8);
    let mut parts = vec![format!(
        r##"<path fill="none" stroke="#59636e" d="M{corner_x} {TOP}V{corner_y}h{length}"/>
<text x="{middle_x}" y="{name_y}" text-anchor="middle">{across}</text>
<text transform="translate(22 {middle_y}) rotate(-90)" text-anchor="middle">{up}</text>"##
    )];
    for tick in board.ticks() {
        let (x, y) = (frame.left_of(tick) + half, frame.top_of(tick) + half + 4);
        parts.push(format!(r#"<text x="{x}" y="{ticks_y}" text-anchor="middle">{tick}</text>"#));
        parts.push(format!(r#"<text x="{ticks_x}" y="{y}" text-anchor="end">{tick}</text>"#));
    }
    parts
}

fn legend(board: &Board, frame: &Frame) -> Vec<String> {
    let swatches = board.legend.iter().map(|&(cell, meaning)| {
        let mark = format!(r##"fill="{}" stroke="#8c959f" d="M0 -11h13v13h-13z""##, colour(cell));
        (mark, meaning.to_owned())
    });
    let ray = board.ray_slope.map(|slope| {
        (format!(r#"{RAY} d="M0 2l13 -13""#), format!("one pile is {slope:.3} times the other"))
    });
    let entry = |(row, (mark, meaning))| {
        let shift = format!("translate({LEFT} {})", frame.legend_baseline(row));
        format!(r#"<g transform="{shift}"><path {mark}/><text x="22">{meaning}</text></g>"#)
    };
    swatches.chain(ray).enumerate().map(entry).collect()
}
