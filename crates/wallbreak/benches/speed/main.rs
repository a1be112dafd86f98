//! wallbreak against its peers, on one thread. Answers are checked: all of them, but for
//! a sample of the random queries in `frame` and `cliffs`.
//!
//! `cargo bench --bench speed -- [SECTION]... [side=N] [seed=N] [scenarios=N] [pair=WORD] [FOLDER]`
//!
//! The sections are `families`, `reader`, `game`, `frame`, `growth` and `cliffs`, and with a FOLDER
//! of MovingAI maps and scenarios also `four`, `octile` and `edits`. Without any, all run. `pair`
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
        "families", "reader", "game", "frame", "growth", "cliffs", "four", "octile", "edits",
    ]);
    if args.wants("families") {
        let maps = args.twelve();
        let rng = &mut fastrand::Rng::with_seed(args.setting("seed", 1) as u64);
        for budget in [1, 10] {
            families::corners(&maps, budget);
            families::random_ends(&maps, budget, rng);
        }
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
        [0, 1, 3].into_iter().for_each(|budget| movingai::octile(&sets, budget));
    }
    if args.wants("edits") {
        movingai::edits(&sets);
    }
}
