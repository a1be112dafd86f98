//! wallbreak against its peers, on one thread. Answers are checked: all of them, but for
//! a sample of the random queries in `frame` and `cliffs`.
//!
//! `cargo bench --bench speed -- [SECTION]... [side=N] [seed=N] [scenarios=N] [pair=WORD] [FOLDER]`
//!
//! The sections are `families`, `reader`, `game`, `frame`, `growth` and `cliffs`, and with a FOLDER
//! of MovingAI maps and scenarios also `four` and `octile`. Without any, all run. `pair`
//! picks rows of the last table of `cliffs` by name.

mod allocator;
mod cliffs;
mod families;
mod frame;
mod movingai;
mod scaling;
#[path = "../support/mod.rs"]
mod support;

use support::Arguments;

fn main() {
    let args = Arguments::parse(&[
        "families", "reader", "game", "frame", "growth", "cliffs", "four", "octile",
    ]);
    if args.wants("families") {
        let maps = args.twelve();
        families::run(&maps, 1);
        families::run(&maps, 10);
    }
    if args.wants("reader") {
        scaling::reader();
    }
    if args.wants("game") {
        scaling::game();
    }
    if args.wants("frame") {
        frame::run(&args);
    }
    if args.wants("growth") {
        scaling::growth();
    }
    let load = |folder| support::trips::movingai(folder, args.setting("scenarios", 60));
    let sets = args.folder.as_deref().map(load).unwrap_or_default();
    if args.wants("cliffs") {
        cliffs::run(&args, &sets);
    }
    if sets.is_empty() {
        return;
    }
    if args.wants("four") {
        movingai::four_moves(&sets);
    }
    if args.wants("octile") {
        movingai::octile(&sets, 0);
        movingai::octile(&sets, 1);
    }
}
