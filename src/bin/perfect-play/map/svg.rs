//! A board as an SVG picture. It brings its own background, so it reads on a light or a dark page.

use perfect_play::Outcome;

use super::board::{Board, Cell};

// All lengths are in pixels. These are the margins around the cells; the legend starts at `BOTTOM`.
const LEFT: u64 = 60;
const RIGHT: u64 = 28;
const TOP: u64 = 48;
const BOTTOM: u64 = 68;

/// The cells fill about this much, unless they would get smaller than `LEAST_PITCH`.
const USUAL_SIDE: u64 = 420;
const LEAST_PITCH: u64 = 6;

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
        TOP + self.side + BOTTOM + LEGEND_ROW * row as u64
    }
}

pub(super) fn draw(board: &Board) -> String {
    let cells = board.axis.clone().count() as u64;
    let pitch = USUAL_SIDE.div_ceil(cells).max(LEAST_PITCH);
    let frame = Frame { first: *board.axis.start(), pitch, side: cells * pitch };
    let legend_rows = board.legend.len() + usize::from(board.ray_slope.is_some());
    let width = LEFT + frame.side + RIGHT;
    let height = frame.legend_baseline(legend_rows);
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
    parts.push(axes(board, &frame));
    parts.extend(ticks(board, &frame));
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
    let side = frame.pitch - 1;
    let fill = colour(Some(outcome));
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
    let (x, y) = (LEFT + half, TOP + frame.side - half);
    let long = frame.side - half;
    let short = long as f64 / slope;
    format!(r#"<path {RAY} d="M{x} {y}l{short:.1} -{long}M{x} {y}l{long} -{short:.1}"/>"#)
}

/// The two lines, and their names.
fn axes(board: &Board, frame: &Frame) -> String {
    let [across, up] = board.axis_names;
    let bottom = TOP + frame.side;
    let (corner_x, corner_y) = (LEFT - 2, bottom + 1);
    let (middle_x, middle_y) = (LEFT + frame.side / 2, TOP + frame.side / 2);
    let length = frame.side + 2;
    let name_y = bottom + 40;
    format!(
        r##"<path fill="none" stroke="#59636e" d="M{corner_x} {TOP}V{corner_y}h{length}"/>
<text x="{middle_x}" y="{name_y}" text-anchor="middle">{across}</text>
<text transform="translate(22 {middle_y}) rotate(-90)" text-anchor="middle">{up}</text>"##
    )
}

/// The numbers below the cells, and to their left.
fn ticks(board: &Board, frame: &Frame) -> Vec<String> {
    let half = frame.pitch / 2;
    let below = TOP + frame.side + 19;
    let left = LEFT - 8;
    let mut parts = Vec::new();
    for tick in board.ticks() {
        let x = frame.left_of(tick) + half;
        let y = frame.top_of(tick) + half + 4;
        parts.push(format!(r#"<text x="{x}" y="{below}" text-anchor="middle">{tick}</text>"#));
        parts.push(format!(r#"<text x="{left}" y="{y}" text-anchor="end">{tick}</text>"#));
    }
    parts
}

fn legend(board: &Board, frame: &Frame) -> Vec<String> {
    let mut rows = Vec::new();
    for &(cell, meaning) in board.legend {
        let square = format!(r##"fill="{}" stroke="#8c959f" d="M0 -11h13v13h-13z""##, colour(cell));
        rows.push(legend_row(frame.legend_baseline(rows.len()), &square, meaning));
    }
    if let Some(slope) = board.ray_slope {
        let stroke = format!(r#"{RAY} d="M0 2l13 -13""#);
        let meaning = format!("one pile is {slope:.3} times the other");
        rows.push(legend_row(frame.legend_baseline(rows.len()), &stroke, &meaning));
    }
    rows
}

/// `mark` has the attributes of the path that stands before the words.
fn legend_row(baseline: u64, mark: &str, meaning: &str) -> String {
    let shift = format!("translate({LEFT} {baseline})");
    format!(r#"<g transform="{shift}"><path {mark}/><text x="22">{meaning}</text></g>"#)
}
