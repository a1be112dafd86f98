//! Slips on the command line, and exit codes.

use crate::support::{answer, command, error, feed};

#[test]
fn a_misspelt_or_misplaced_command_is_put_right() {
    let unknown = |word| format!("there is no command or file named `{word}`; try");
    let first = || "the command must come first:".to_owned();
    for (typed, cause, corrected) in [
        ("rout maps/bombs.txt", unknown("rout"), "route maps/bombs.txt"),
        ("rout", unknown("rout"), "route"),
        ("Route maps/bombs.txt --json", unknown("Route"), "route maps/bombs.txt --json"),
        ("-k 2 distance maps/bombs.txt", unknown("distance"), "distances -k 2 maps/bombs.txt"),
        ("maps/bombs.txt shortcut", unknown("shortcut"), "shortcuts maps/bombs.txt"),
        ("-k 2 route maps/bombs.txt", first(), "route -k 2 maps/bombs.txt"),
        ("zone", unknown("zone"), "zones"),
        ("chokepoint -k 0", unknown("chokepoint"), "chokepoints -k 0"),
        ("--within 2 corridor", first(), "corridor --within 2"),
        ("-k2 route", first(), "route -k2"),
        ("--moves=king tradeoff -", first(), "tradeoff --moves=king -"),
        ("--json route maps/bombs.txt", first(), "route --json maps/bombs.txt"),
        ("maps/bombs.txt route", first(), "route maps/bombs.txt"),
    ] {
        assert_eq!(error(typed, "S.G"), format!("error: {cause} `wallbreak {corrected}`\n"));
        assert!(!answer(corrected, "S.G").is_empty());
    }
    assert!(error("--cell #=wall route", "").ends_with("`wallbreak route --cell '#=wall'`\n"));
    assert!(
        error("solve maps/bombs.txt", "").contains("`solve`; the commands are route, tradeoff")
    );
}

#[test]
fn an_option_of_other_commands_names_them() {
    assert_eq!(
        error("maps/bombs.txt --json", ""),
        "error: --json needs a command, and belongs to route, tradeoff, shortcuts, distances, \
         zones, check, corridor, chokepoints, reinforce, batch and inspect; \
         try `wallbreak route maps/bombs.txt --json`\n"
    );
    assert!(
        error("--top=3", "")
            .ends_with("to shortcuts and chokepoints; try `wallbreak shortcuts --top=3`\n")
    );
    assert_eq!(
        error("tradeoff maps/bombs.txt --image a.png", ""),
        "error: tradeoff has no --image; it belongs to route, shortcuts, distances, zones, \
         check, corridor, chokepoints and reinforce\n"
    );
}

#[test]
fn other_slips_are_not_taken_for_commands() {
    assert!(error("route.txt", "").starts_with("error: cannot open route.txt: "));
    assert!(error("cave", "").starts_with("error: cannot open cave: "));
    assert!(error("maps/bombs.txt --move king", "").contains("'--moves'"));
    assert!(error("maps/bombs.txt maps/swamp.txt", "").contains("expected one map, but"));

    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("rout"), "S.G").unwrap();
    assert_eq!(feed(command("rout").current_dir(folder.path()), "").stdout, "3\n");
}

#[test]
fn a_closed_pipe_changes_no_exit_code() {
    for args in
        ["route", "route --json", "tradeoff", "tradeoff --json", "check", "corridor", "chokepoints"]
    {
        for (budget, code) in [(1, 1), (2, 0)] {
            let (_, closed) = std::io::pipe().unwrap();
            let ran = feed(command(&format!("{args} -k {budget}")).stdout(closed), "S##G");
            assert_eq!((ran.code, &*ran.stderr), (code, ""), "{args}");
        }
    }
}

#[test]
fn a_budget_is_written_the_same_way_in_a_flag_and_in_a_batch() {
    let batch = "batch maps/bombs.txt -";
    let row = |budget| format!("from_row,from_col,to_row,to_col,breaks\n0,4,0,1,{budget}");
    for budget in ["2", "2.0", "2.00", "any", "99999999999"] {
        assert_eq!(answer(&format!("maps/bombs.txt -k {budget}"), ""), "4\n");
        assert!(answer(batch, row(budget)).ends_with("true,3,3,2\n"));
    }
    for budget in ["2.5", "2.000", "-1", "all"] {
        let cause = "a budget must be a whole number from 0, or `any`";
        assert!(error(&format!("-k {budget}"), "").contains(cause));
        assert!(error(batch, row(budget)).contains(&format!("2: breaks is `{budget}`: {cause}")));
    }
}

#[cfg(unix)]
#[test]
fn an_io_error_keeps_its_source_and_is_told_once() {
    use std::error::Error;
    use std::io;

    let folder = io::BufReader::new(std::fs::File::open(env!("CARGO_MANIFEST_DIR")).unwrap());
    let failure = wallbreak::MapReader::new().read(folder).unwrap_err();
    let source = failure.source().unwrap().downcast_ref::<io::Error>().unwrap();
    assert_eq!(source.kind(), io::ErrorKind::IsADirectory);
    assert_eq!(error("./maps", ""), format!("error: ./maps: {source}\n"));
}
