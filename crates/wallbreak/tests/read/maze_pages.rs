//! Mazes of blocks, and mazes on pages with other things: read rightly or refused, never misread.

use fastrand::Rng;
use image::GrayImage;
use image::imageops::{self, FilterType};
use wallbreak::{Error, Map, MapReader};

use crate::support::mazes::Maze;
use crate::support::sentences;

fn read(file: &[u8]) -> Result<Map, Error> {
    MapReader::new().with_maze(true).read(file)
}

fn pgm(picture: &GrayImage) -> Vec<u8> {
    let header = format!("P5 {} {} 255\n", picture.width(), picture.height());
    [header.as_bytes(), picture].concat()
}

fn fill(page: &mut GrayImage, [left, top]: [u32; 2], [width, height]: [u32; 2]) {
    let (cols, left) = (page.width() as usize, left as usize);
    for row in page.chunks_mut(cols).skip(top as usize).take(height as usize) {
        row[left..cols.min(left + width as usize)].fill(0);
    }
}

/// The maze inside a margin. `width` is asked once for each row and column.
fn draw(maze: &Maze, margin: u32, mut width: impl FnMut(usize) -> u32) -> GrayImage {
    let [down, across] = [maze.0.len(), maze.0[0].len()].map(|cells| {
        let mut cuts = vec![margin];
        (0..cells).for_each(|cell| cuts.push(cuts[cell] + width(cell)));
        cuts
    });
    let [right, bottom] = [&across, &down].map(|cuts| cuts[cuts.len() - 1] + margin);
    let mut page =
        GrayImage::from_vec(right, bottom, vec![255; (right * bottom) as usize]).unwrap();
    for (row, walls) in maze.0.iter().enumerate() {
        for col in (0..walls.len()).filter(|&col| walls[col]) {
            let size = [across[col + 1] - across[col], down[row + 1] - down[row]];
            fill(&mut page, [across[col], down[row]], size);
        }
    }
    page
}

const MARGIN: u32 = 40;

/// Adds any of a title, a ruled line above and one below.
fn decorate(rng: &mut Rng, page: &mut GrayImage) {
    let width = page.width() - 2 * MARGIN;
    if rng.bool() {
        let (top, stroke) = (rng.u32(2..10), rng.u32(1..4));
        for left in (rng.u32(2..MARGIN + width / 2)..MARGIN + width).step_by(11) {
            fill(page, [left, top], [stroke, 13]);
            for bar in [0, 5, 10].into_iter().filter(|_| rng.bool()) {
                fill(page, [left, top + bar], [8, stroke]);
            }
        }
    }
    for top in [rng.u32(24..36), page.height() - rng.u32(4..36)] {
        let indent = rng.u32(3..width / 2 + 4);
        let spans = [(MARGIN, width), (MARGIN + indent, width), (2, width + MARGIN + indent)];
        if let Some(&(left, len)) = spans.get(rng.usize(..5)) {
            fill(page, [left, top], [len, rng.u32(1..3)]);
        }
    }
}

/// Asserts that no case is misread or warned of, and that at most `most_refused` are refused.
fn hold(seed: u64, cases: usize, most_refused: usize, case: impl Fn(&mut Rng) -> (Maze, Vec<u8>)) {
    let mut rng = Rng::with_seed(seed);
    let (mut misread, mut warned, mut refused) = (Vec::new(), Vec::new(), Vec::new());
    for index in 0..cases {
        let (maze, file) = case(&mut rng);
        let size = (index, maze.0.len(), maze.0[0].len());
        match read(&file) {
            Ok(map) if !maze.is(map.grid()) => {
                misread.push((size, map.grid().rows(), map.grid().cols()));
            }
            Ok(map) if !map.warnings().is_empty() => warned.push((size, sentences(&map).concat())),
            Ok(_) => {}
            Err(error) => refused.push((size, error.to_string())),
        }
    }
    println!("seed {seed}: {} of {cases} are refused", refused.len());
    let holds = misread.is_empty() && warned.is_empty() && refused.len() <= most_refused;
    assert!(holds, "misread: {misread:?}\nwarned: {warned:?}\nrefused: {refused:?}");
}

/// Half of them are small, since those pass for rooms and walls most easily.
fn blocks(rng: &mut Rng) -> Maze {
    let most = if rng.bool() { 10 } else { 30 };
    let (rows, cols) = (rng.usize(5..=most), rng.usize(5..=most));
    Maze::of_blocks(rng, rows, cols)
}

fn rooms(rng: &mut Rng) -> Maze {
    let (rows, cols) = (rng.usize(3..12), rng.usize(3..12));
    Maze::random(rng, rows, cols)
}

/// A line of walls that is like the rooms on both sides leaves no trace. With uneven widths, the
/// same picture then shows a smaller maze too.
fn shows_every_line(maze: &Maze) -> bool {
    let cols: Vec<Vec<bool>> =
        (0..maze.0[0].len()).map(|col| maze.0.iter().map(|row| row[col]).collect()).collect();
    [&maze.0, &cols].iter().all(|lines| lines.windows(3).all(|w| w[0] != w[1] || w[1] != w[2]))
}

#[test]
fn mazes_of_equal_blocks() {
    hold(70, 1000, 5, |rng| {
        let (maze, block) = (blocks(rng), rng.u32(1..7));
        let file = pgm(&draw(&maze, rng.u32(..6), |_| block));
        (maze, file)
    });
}

#[test]
fn mazes_of_blocks_in_text() {
    hold(76, 1000, 10, |rng| {
        let (maze, width) = (blocks(rng), rng.usize(1..3));
        let block = |&is_wall: &bool| if is_wall { "#" } else { " " }.repeat(width);
        let text: String =
            maze.0.iter().flat_map(|row| row.iter().map(block).chain(["\n".into()])).collect();
        (maze, text.into_bytes())
    });
}

#[test]
fn mazes_of_resized_blocks() {
    hold(71, 200, 6, |rng| {
        let maze = blocks(rng);
        let (page, scale) = (draw(&maze, 6, |_| 6), 0.9 + rng.f64());
        let [width, height] = [page.width(), page.height()].map(|l| (f64::from(l) * scale) as u32);
        let filter = if rng.bool() { FilterType::Nearest } else { FilterType::Triangle };
        (maze, pgm(&imageops::resize(&page, width, height, filter)))
    });
}

#[test]
fn rooms_among_titles_and_ruled_lines() {
    hold(72, 400, 4, |rng| {
        let (maze, widths) = (rooms(rng), [rng.u32(1..5), rng.u32(5..16)]);
        let mut page = draw(&maze, MARGIN, |cell| widths[cell % 2]);
        decorate(rng, &mut page);
        (maze, pgm(&page))
    });
}

#[test]
fn rooms_and_walls_of_uneven_widths() {
    hold(73, 400, 8, |rng| {
        let maze = std::iter::repeat_with(|| rooms(rng)).find(shows_every_line).unwrap();
        let mut page = draw(&maze, MARGIN, |cell| rng.u32([1..5, 6..18][cell % 2].clone()));
        decorate(rng, &mut page);
        (maze, pgm(&page))
    });
}

#[test]
fn a_frame_round_the_page_stays_outside() {
    hold(74, 100, 0, |rng| {
        let maze = rooms(rng);
        let mut page = draw(&maze, MARGIN, |cell| [2, 10][cell % 2]);
        let (width, height) = page.dimensions();
        for (corner, size) in [([0, 0], [width, 2]), ([0, height - 2], [width, 2])] {
            fill(&mut page, corner, size);
        }
        for (corner, size) in [([0, 0], [2, height]), ([width - 2, 0], [2, height])] {
            fill(&mut page, corner, size);
        }
        (maze, pgm(&page))
    });
}

#[test]
fn a_round_maze_is_refused() {
    let mut rng = Rng::with_seed(75);
    for case in 0..100 {
        let (rings, pitch, wall) = (rng.u32(3..8), rng.u32(4..14), rng.u32(1..4));
        let doors: Vec<f64> = (0..=rings).map(|_| 6.0 * rng.f64() - 3.0).collect();
        let centre = rings * pitch + wall + 3;
        let page = GrayImage::from_fn(2 * centre, 2 * centre, |x, y| {
            let [x, y] = [x, y].map(|at| f64::from(at) - f64::from(centre));
            let (radius, angle) = (x.hypot(y), y.atan2(x));
            let is_wall = doors.get((radius as u32 / pitch) as usize).is_some_and(|door| {
                radius as u32 % pitch < wall
                    && (angle - door).abs() * radius > f64::from(pitch) / 2.0
            });
            [if is_wall { 0 } else { 255 }].into()
        });
        let refusal = read(&pgm(&page)).err().map(|error| error.to_string());
        assert!(refusal.is_some_and(|cause| cause.starts_with("found no maze")), "case {case}");
    }
}
