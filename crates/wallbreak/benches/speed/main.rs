//! wallbreak against its peers, on one thread. Every answer is checked.
//!
//! `cargo bench --bench speed -- [SECTION]... [side=N] [seed=N] [scenarios=N] [FOLDER]`
//!
//! The sections are `families`, `reader`, `game` and `growth`, and with a FOLDER of MovingAI maps
//! and scenarios also `four`, `octile` and `jps`. Without any, all run.

mod families;
mod movingai;
mod scaling;
#[path = "../support/mod.rs"]
mod support;

use support::Arguments;

fn main() {
    let args = Arguments::parse(&["families", "reader", "game", "growth", "four", "octile", "jps"]);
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
    if args.wants("growth") {
        scaling::growth();
    }
    let Some(folder) = &args.folder else { return };
    let sets = movingai::load(folder, args.setting("scenarios", 60));
    if args.wants("four") {
        movingai::four_moves(&sets);
    }
    if args.wants("octile") {
        movingai::octile(&sets, 0);
        movingai::octile(&sets, 1);
    }
    if args.wants("jps") {
        movingai::jump_points(&sets);
    }
}
