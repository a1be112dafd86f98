//! wallbreak against its peers, on one thread. Every answer is checked.
//!
//! `cargo bench --bench speed -- [SECTION]... [side=N] [seed=N]`

mod families;
#[path = "../support/mod.rs"]
mod support;

fn main() {
    let args: Vec<String> = std::env::args().skip(1).filter(|arg| arg != "--bench").collect();
    let setting = |name: &str, default: usize| {
        let value = args.iter().find_map(|arg| arg.strip_prefix(name));
        value.map_or(default, |value| value.parse().expect("a setting is a whole number"))
    };
    let plans = support::maps::twelve(setting("side=", 1000), setting("seed=", 1) as u64);
    for budget in [1, 10] {
        families::run(&plans, budget);
    }
}
