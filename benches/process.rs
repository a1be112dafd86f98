//! The tool as a whole process. Every answer is checked.
//!
//! `cargo bench --bench process -- [bare] [batch] [side=N] [seed=N] [peer=COMMAND]`
//!
//! The floor is a process that only reads the input. The peer is any program that solves the original problem from standard input. Peak resident
//! memory is measured by GNU `time`, and is NaN without it.

#[path = "../crates/wallbreak/benches/support/mod.rs"]
mod support;

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Output};
use std::time::Instant;

use fastrand::Rng;
use support::Arguments;
use support::maps::{WallMap, noise};
use support::peers::PlainBfs;
use support::timing::Table;
use wallbreak::{Budget, Pos, Query};

const WALLBREAK: &str = env!("CARGO_BIN_EXE_wallbreak");

/// Makes this program the floor for the tool: a process that only reads its input.
const ONLY_READ: &str = "--only-read";

fn main() {
    if std::env::args().nth(1).as_deref() == Some(ONLY_READ) {
        return println!(
            "{}",
            std::io::copy(&mut std::io::stdin().lock(), &mut std::io::sink()).unwrap()
        );
    }
    let args = Arguments::parse(&["bare", "batch"]);
    let folder = tempfile::tempdir().unwrap();
    let (map_file, queries) = (folder.path().join("map.txt"), folder.path().join("queries.csv"));
    let maps = args.twelve();
    if args.wants("bare") {
        let peer = args.text("peer").map(|peer| peer.split_whitespace().collect::<Vec<_>>());
        bare(&maps, peer.as_deref(), &map_file);
        let huge = noise("noise30 10000", 10_000, 30, &mut Rng::with_seed(1));
        bare(&[huge], peer.as_deref(), &map_file);
    }
    if args.wants("batch") {
        batch(&maps, &map_file, &queries);
    }
}

fn bare(maps: &[WallMap], peer: Option<&[&str]>, map_file: &Path) {
    let headings = ["ms", "MB", "floor ms", "over floor", "peer ms", "peer MB", "x peer"];
    let mut table = Table::new("Bare wallbreak", &headings[..if peer.is_some() { 7 } else { 4 }]);
    let this_program = std::env::current_exe().unwrap();
    let floor = [this_program.to_str().unwrap(), ONLY_READ];
    for map in maps {
        let text = map.contest_text();
        fs::write(map_file, &text).unwrap();
        let steps = PlainBfs::default().steps(map, &map.query(Budget::at_most(1)));
        let expected = steps.map_or("-1".to_owned(), |steps| (steps + 1).to_string());
        let commands: Vec<&[&str]> = [&floor[..], &[WALLBREAK]].into_iter().chain(peer).collect();
        let mut results = race(&commands, map_file, 4.0).into_iter();
        let (bytes, floor_ms) = results.next().unwrap();
        assert_eq!(bytes.trim(), text.len().to_string());
        let mut row = Vec::new();
        for (command, (output, ms)) in commands[1..].iter().zip(results) {
            assert_eq!(output.trim(), expected, "{command:?}");
            row.extend([ms, peak_megabytes(command, map_file).unwrap_or(f64::NAN)]);
        }
        row.splice(2..2, [floor_ms, row[0] / floor_ms]);
        row.extend(peer.map(|_| row[4] / row[0]));
        table.row(&map.name, &row);
    }
    if peer.is_some() && maps.len() > 1 {
        table.summarise();
    }
}

/// Random trips at budget 1, as many as keep one thread busy for half a second or more.
fn batch(maps: &[WallMap], map_file: &Path, queries: &Path) {
    let mut table = Table::new("batch, in ms", &["queries", "1 thread", "2 threads", "x 1 thread"]);
    for map in maps {
        fs::write(map_file, map.contest_text()).unwrap();
        let mut rng = Rng::with_seed(4);
        let mut pos = || Pos::row_col(rng.usize(..map.rows), rng.usize(..map.cols));
        let mut trips = |count| {
            let trips: Vec<_> = (0..count).map(|_| (pos(), pos())).collect();
            let text: String = trips.iter().map(|(from, to)| format!("{from},{to}\n")).collect();
            fs::write(queries, format!("from_row,from_col,to_row,to_col\n{text}")).unwrap();
            trips
        };
        let on =
            |threads| [WALLBREAK, "batch", map_file.to_str().unwrap(), "-", "--threads", threads];
        let mut count = 50;
        let trips = loop {
            let trips = trips(count);
            if race(&[&on("1")], queries, 0.0)[0].1 > 500.0 {
                break trips;
            }
            count *= 2;
        };
        let [(one, one_ms), (two, two_ms)] =
            race(&[&on("1"), &on("2")], queries, 15.0).try_into().unwrap();

        assert!(one == two, "{}", map.name);
        let answers: Vec<&str> = one.lines().skip(1).collect();
        assert_eq!(answers.len(), trips.len());
        for (answer, &(from, to)) in answers.iter().zip(&trips).step_by(trips.len().div_ceil(20)) {
            let steps = PlainBfs::default().steps(map, &Query::new(from, to, Budget::at_most(1)));
            assert_eq!(answer.split(',').nth(6).unwrap().parse().ok(), steps, "{answer}");
        }
        table.row(&map.name, &[trips.len() as f64, one_ms, two_ms, one_ms / two_ms]);
    }
    table.summarise();
}

/// The output and the best time of each command, in milliseconds. They take turns for `seconds`,
/// so that a busy machine treats them alike.
fn race(commands: &[&[&str]], input: &Path, seconds: f64) -> Vec<(String, f64)> {
    let (began, mut best) = (Instant::now(), vec![(String::new(), f64::INFINITY); commands.len()]);
    loop {
        for (command, (text, ms)) in commands.iter().zip(&mut best) {
            let start = Instant::now();
            let output = run(command, input).unwrap_or_else(|| panic!("{command:?} failed"));
            *ms = ms.min(start.elapsed().as_secs_f64() * 1e3);
            *text = String::from_utf8(output.stdout).unwrap();
        }
        if began.elapsed().as_secs_f64() > seconds {
            return best;
        }
    }
}

fn run(command: &[&str], input: &Path) -> Option<Output> {
    let output =
        Command::new(command[0]).args(&command[1..]).stdin(File::open(input).ok()?).output();
    output.ok().filter(|output| output.status.success())
}

fn peak_megabytes(command: &[&str], input: &Path) -> Option<f64> {
    let output = run(&[&["time", "-f", "%M"], command].concat(), input)?;
    let kibibytes: f64 = str::from_utf8(&output.stderr).ok()?.lines().last()?.parse().ok()?;
    Some(kibibytes * 1024.0 / 1e6)
}
