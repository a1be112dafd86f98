//! `--image`, and pictures as maps.

use std::fs::{self, File};
use std::io::BufReader;
use std::path::Path;

use crate::support::{Ran, command, feed};

const ROUTE: [u8; 3] = [0, 114, 178];
const BROKEN: [u8; 3] = [213, 94, 0];
const NEW_WALL: [u8; 3] = [204, 121, 167];
const START: [u8; 3] = [0, 158, 115];
const GOAL: [u8; 3] = [240, 228, 66];
const WALL: [u8; 3] = [170; 3];
const VIRIDIS_ENDS: [[u8; 3]; 2] = [[68, 1, 84], [253, 231, 37]];

struct Picture {
    size: (usize, usize),
    pixels: Vec<[u8; 3]>,
}

impl Picture {
    fn of(args: &str, map: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let ran = run_in(folder.path(), &format!("{args} --image out.png"), map);
        assert_eq!(ran.stderr, "");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
        let file = BufReader::new(File::open(folder.path().join("out.png")).unwrap());
        let mut reader = png::Decoder::new(file).read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut bytes).unwrap();
        Self {
            size: (frame.width as usize, frame.height as usize),
            pixels: bytes.as_chunks().0.to_vec(),
        }
    }

    /// The colour in the middle of a cell of a small map.
    fn cell(&self, row: usize, col: usize) -> [u8; 3] {
        self.pixels[(row * 32 + 16) * self.size.0 + col * 32 + 16]
    }

    fn count(&self, colour: [u8; 3]) -> usize {
        self.pixels.iter().filter(|&&pixel| pixel == colour).count()
    }
}

fn run_in(folder: &Path, args: &str, input: &str) -> Ran {
    feed(command(args).current_dir(folder), input)
}

#[test]
fn a_small_route_is_scaled_up() {
    let picture = Picture::of("route", "S.#G\n.##.");
    assert_eq!(picture.size, (128, 64));
    assert_eq!([0, 1, 2, 3].map(|col| picture.cell(0, col)), [START, ROUTE, BROKEN, GOAL]);
    assert_eq!([0, 1].map(|col| picture.cell(1, col)), [[255; 3], WALL]);
    assert_eq!(Picture::of("route", "S##G").cell(0, 1), WALL);
}

#[test]
fn on_a_huge_map_the_route_and_the_broken_wall_stay_visible() {
    let row = format!("{0}1{0}\n", "0".repeat(5000));
    let picture = Picture::of("route --from 150,0 --to 150,10000", &row.repeat(300));
    assert_eq!(picture.size, (3334, 100));
    assert!(picture.count(ROUTE) > 3 * 3000 && picture.count(BROKEN) > 400);
}

#[test]
fn goals_shrink_as_they_multiply_down_to_their_own_cells() {
    // The pixels of each goal, and the white ones, with goals `gap` apart on 600x600 open cells.
    let draw = |gap: usize| {
        let row = format!("{}G", ".".repeat(gap - 1)).repeat(600 / gap) + "\n";
        let map = ((".".repeat(600) + "\n").repeat(gap - 1) + &row).repeat(600 / gap);
        let picture = Picture::of("route --from 0,0", &map);
        (picture.count(GOAL) as f64 / (600 / gap).pow(2) as f64, picture.count([255; 3]))
    };
    let [few, some, many] = [60, 20, 4].map(draw);
    assert!(few.0 > 100.0 && (20.0..60.0).contains(&some.0), "{few:?} {some:?}");
    assert!((0.99..=1.0).contains(&many.0), "{many:?}");
    assert!([few, some, many].iter().all(|&(_, white)| white > 600 * 600 * 3 / 4));
}

#[test]
fn crowded_diamonds_keep_to_their_own_cells() {
    let corridor = Picture::of("route -k any", &format!("S{}.G", ".#".repeat(1000)));
    assert!(corridor.pixels[100..1900].chunks(2).all(|pair| pair == [BROKEN, ROUTE]));

    let map = ["0", "1", "0"].map(|cell| cell.repeat(2000) + "\n").concat();
    let shortcuts = Picture::of("shortcuts --top 2000", &map);
    assert!(shortcuts.pixels[100..1900].iter().all(|&pixel| pixel == [255; 3]));
    assert!(shortcuts.pixels[2100..3900].iter().all(|&pixel| pixel == VIRIDIS_ENDS[0]));
}

#[test]
fn heat_runs_from_purple_to_yellow() {
    let distances = Picture::of("distances -k 0", "S..#.");
    assert_eq!([2, 3, 4].map(|col| distances.cell(0, col)), [VIRIDIS_ENDS[1], WALL, [255; 3]]);
    let shortcuts = Picture::of("shortcuts", "S...\n###.\nG...\n####");
    assert_eq!([1, 3].map(|row| shortcuts.cell(row, 0)), [VIRIDIS_ENDS[0], WALL]);
    assert!(shortcuts.cell(1, 1)[1] < shortcuts.cell(1, 2)[1]);
}

#[test]
fn each_zone_has_one_colour_and_a_place_in_the_key() {
    let [first, last] = VIRIDIS_ENDS;
    // The zones are 0, 1 and 901.
    let picture = Picture::of("zones --cell %=wall,strength=900", "S.#..%.");
    let middle = picture.cell(0, 3);
    assert_eq!([1, 2, 4, 6].map(|col| picture.cell(0, col)), [first, WALL, middle, last]);
    let key = picture.pixels[32 * picture.size.0..].iter().filter(|pixel| pixel[0] != pixel[2]);
    let mut swatches: Vec<_> = key.copied().collect();
    swatches.dedup();
    assert_eq!(swatches[..4], [first, middle, last, first]);

    let narrow = Picture::of("zones", "S\n.\n#\n.\n#\n.");
    assert!(
        [first, middle, last].iter().all(|colour| narrow.pixels[6 * 32 * 32..].contains(colour))
    );
    assert_eq!(Picture::of("zones --from 0,0", "X.").size, (64, 32));
}

#[test]
fn every_cell_of_a_failing_goal_stands_out() {
    let level = fs::read_to_string("maps/crypt.tmx").unwrap();
    let rules = "--cell Player=start --cell Boss=goal --cell Item=goal";
    let picture = Picture::of(&format!("check {rules} -k 2 --at-least Boss=2"), &level);
    let boss = [(2, 16), (2, 17), (3, 16), (3, 17)];
    assert_eq!(boss.map(|(row, col)| picture.cell(row, col)), [BROKEN; 4]);
    assert_eq!([picture.cell(2, 2), picture.cell(8, 18)], [START, GOAL]);
    let unnamed = Picture::of("check --to 0,1 --to 0,4", "S.##.");
    assert_eq!([1, 4].map(|col| unnamed.cell(0, col)), [GOAL, BROKEN]);
}

#[test]
fn corridors_chokepoints_and_new_walls_are_drawn_on_their_cells() {
    let [first, last] = VIRIDIS_ENDS;
    let cells = |args, map| {
        let picture = Picture::of(args, map);
        [(0, 1), (0, 2), (0, 3), (1, 1), (1, 2)].map(|(row, col)| picture.cell(row, col))
    };
    let open = [255; 3];
    assert_eq!(cells("corridor --within 2", "S.#.G\nX.XXX"), [first, BROKEN, first, last, [40; 3]]);
    assert_eq!(cells("chokepoints", "S...G\nX...X"), [BROKEN, first, BROKEN, open, open]);
    assert_eq!(cells("reinforce", "S...G\nX...X"), [NEW_WALL, open, NEW_WALL, open, open]);
}

#[test]
fn on_a_large_map_the_designers_answers_stay_visible() {
    let row = |middle: &str| format!("{0}{middle}{0}\n", ".".repeat(2100));
    let map = row("X").repeat(10) + &row(".") + &row("X").repeat(10);
    let count = |command, colour| {
        Picture::of(&format!("{command} -k 0 --from 10,2000 --to 10,2200"), &map).count(colour)
    };
    assert!(count("corridor", VIRIDIS_ENDS[0]) > 20);
    assert!(count("chokepoints --moves king --corners ignore", BROKEN) > 50);
    assert!(count("reinforce --margin 5", NEW_WALL) > 50);
}

#[test]
fn a_picture_is_a_map_and_is_never_written_over_one() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, map) = (folder.path(), folder.path().join("map.png"));
    let mut encoder = png::Encoder::new(File::create(&map).unwrap(), 4, 1);
    encoder.set_color(png::ColorType::Grayscale);
    encoder.write_header().unwrap().write_image_data(&[255, 0, 50, 255]).unwrap();
    assert_eq!(run_in(folder, "map.png", "").stdout, "-1\n");
    assert_eq!(run_in(folder, "map.png --threshold 20", "").stdout, "4\n");

    let before = fs::read(&map).unwrap();
    fs::hard_link(&map, folder.join("link.png")).unwrap();
    let mut redirected = command("route --image map.png");
    redirected.current_dir(folder).stdin(File::open(&map).unwrap());
    for ran in [
        run_in(folder, "route map.png --image ./map.png", ""),
        run_in(folder, "distances map.png --image link.png", ""),
        redirected.output().unwrap().into(),
    ] {
        assert!(ran.code == 2 && ran.stderr.ends_with("would overwrite the input\n"), "{ran:?}");
    }
    assert!(run_in(folder, "route --image map.txt", "").stderr.ends_with("must end in .png\n"));
    assert!(run_in(folder, "route --image no/a.png", "").stderr.ends_with("does not exist\n"));
    assert_eq!(run_in(folder, "route --image map.png", "bad map").code, 2);
    assert_eq!(fs::read(&map).unwrap(), before);
    assert_eq!(fs::read_dir(folder).unwrap().count(), 2);
}

#[test]
fn every_start_is_marked_and_distances_to_the_goal_mark_the_goals() {
    for command in ["route", "shortcuts", "distances"] {
        let picture = Picture::of(command, "S..G.S");
        assert_eq!([picture.cell(0, 0), picture.cell(0, 5)], [START; 2], "{command}");
    }
    let picture = Picture::of("distances --to-goal", "S..G.G");
    assert_eq!([0, 3, 5].map(|col| picture.cell(0, col)), [VIRIDIS_ENDS[1], GOAL, GOAL]);
    assert_eq!(picture.count(START), 0);
}

/// Each of these needs a buffer of over 100 MB, for a small file.
#[cfg(target_os = "linux")]
#[test]
fn a_map_that_is_refused_its_memory_ends_with_an_error() {
    let folder = tempfile::tempdir().unwrap();
    let bitmap = [&b"P4 16000 16000\n"[..], &vec![0; 32_000_000]].concat();
    let size = r#"width="30000" height="30000" tilewidth="16" tileheight="16""#;
    let level = format!(r#"<map {size}><objectgroup><object name="it"/></objectgroup></map>"#);
    for (name, file) in [("map.pbm", bitmap), ("map.tmx", level.into_bytes())] {
        fs::write(folder.path().join(name), file).unwrap();
        let script = format!("ulimit -v 200000; exec \"$0\" {name} --cell it=wall");
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", &script, crate::support::BINARY]).current_dir(&folder);
        let ran = Ran::from(shell.output().unwrap());
        assert!(
            ran.code == 2 && ran.stderr.contains("the system refused the memory"),
            "{name}: {ran:?}"
        );
    }
}
