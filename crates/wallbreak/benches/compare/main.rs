//! This build of the library against another, on the same work. `benches/compare` builds the other
//! from a commit, and runs this.
//!
//! `cargo bench --bench compare -- against=PROGRAM [only=WORDS] [seed=N] [FOLDER]`
//!
//! PROGRAM is the other build of this benchmark. The two take turns at each row, and must give the
//! same answers. `only` picks the tables whose title has the words, and `;` parts several such. FOLDER holds MovingAI maps.

mod race;
#[path = "../support/mod.rs"]
mod support;
mod work;

use race::Race;
use support::Arguments;

fn main() {
    let args = Arguments::parse(&[]);
    let Some(mut race) = Race::new(&args) else {
        return println!("compare: skipped, since no other build is named");
    };
    work::all(&mut race, &args);
}
