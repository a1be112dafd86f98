//! The whole output of `zones`, `check`, `corridor`, `chokepoints` and `reinforce`.

use serde_json::{Value, json};

use crate::support::{answer, error, run};

const COMMANDS: [&str; 5] = ["zones", "check", "corridor", "chokepoints", "reinforce"];

/// The exit code and the last line of each command, in the order of `COMMANDS`.
#[track_caller]
fn assert_endings(flags: &str, map: &str, expected: [(i32, &str); 5]) {
    for (command, (code, ending)) in COMMANDS.into_iter().zip(expected) {
        let ran = run(&format!("{command} {flags}"), map);
        let last_line = ran.stdout.lines().last().unwrap_or_default().trim();
        assert_eq!((ran.code, last_line, &*ran.stderr), (code, ending, ""), "{command}");
        assert_eq!(json_of(&format!("{command} {flags}"), map).0, code, "{command}");
    }
}

fn json_of(args: &str, map: &str) -> (i32, Value) {
    let ran = run(&format!("{args} --json"), map);
    (ran.code, serde_json::from_str(&ran.stdout).unwrap())
}

const PASSED: (i32, &str) = (0, "1 passed and 0 failed, with a budget of 1");
const FAILED: (i32, &str) = (1, "0 passed and 1 failed, with a budget of 1");
const NO_CHOKEPOINT: (i32, &str) = (0, "no single cell is a chokepoint");
const NO_WALL: (i32, &str) = (0, "no wall is needed: no route fits a budget of 1");

#[test]
fn a_start_that_is_a_goal() {
    let no_walls = (1, "no walls are enough: a start is a goal");
    assert_endings("--to 0,0", "S.#", [(0, "0,0,1"), PASSED, (0, "0,,"), NO_CHOKEPOINT, no_walls]);
}

#[test]
fn ends_side_by_side() {
    let no_walls = "no walls are enough: with one on every cell that may be built on, a route \
                    needs 0 breaks, and the budget is 1";
    assert_endings("", "SG.", [(0, "0,0,0"), PASSED, (0, "1,1,"), NO_CHOKEPOINT, (1, no_walls)]);
}

#[test]
fn no_route_to_begin_with() {
    let why = (1, "no route: needs 2 breaks, the budget is 1");
    assert_endings("", "S##G", [(0, "0,1,2,2"), FAILED, why, why, NO_WALL]);
    for command in ["corridor", "chokepoints"] {
        let expected = json!({"baseline": null, command: [], "breaks_needed": 2});
        assert_eq!(json_of(command, "S##G"), (1, expected));
    }
}

#[test]
fn a_solid_end() {
    let why = (1, "no route: the goal is a solid cell");
    assert_endings("--to 0,2", "S.X", [(0, "0,0,"), FAILED, why, why, NO_WALL]);
    let why = (1, "no route: the start is a solid cell");
    assert_endings("--from 0,0", "X.G", [(0, ",,"), FAILED, why, why, NO_WALL]);
}

#[test]
fn a_budget_of_any() {
    let expected = [
        (0, "0,1,2,2,2"),
        (0, "1 passed and 0 failed, with a budget of any"),
        (0, "4,4,4,4,4"),
        (0, "0,3     -     -  leaves no route"),
        (1, "no walls are enough: a budget of any breaks them all"),
    ];
    assert_endings("-k any", "S##.G", expected);
}

#[test]
fn several_starts_and_goals() {
    let expected = [
        (0, "0,0,0,,0,0,0,0"),
        (0, "2 passed and 0 failed, with a budget of 0"),
        (0, "2,2,2,,,,,"),
        (0, "0,1     3     1"),
        (0, "build at 0,1 0,5"),
    ];
    assert_endings("-k 0", "S.GXS..G", expected);
}

#[test]
fn a_check_names_each_goal_that_fails_and_why() {
    let args = "check --cell k=goal --at-least k=0 --at-least k=1";
    let ran = run(args, "k.S#k#GXG");
    let table = " at  goal  breaks  result
0,0     k       0  FAILED, too easy: needs 0 breaks, and should need 1
0,4     k       1  ok
0,6     G       2  FAILED, no route: needs 2 breaks, the budget is 1
0,8     G       -  FAILED, no route: solid cells seal the goal off, so no budget is enough
1 passed and 3 failed, with a budget of 1
";
    assert_eq!((ran.code, &*ran.stdout), (1, table));
    let goal = json!({"name": null, "at": {"row": 0, "col": 1}, "breaks_needed": 0, "ok": true});
    assert_eq!(json_of("check --to 0,1", "S.G"), (0, json!({"ok": true, "goals": [goal]})));
    assert_eq!(
        error("check --at-least Boss=1", "S.G"),
        "error: no goal is named `Boss`; the names are `G`\n"
    );
}

#[test]
fn a_goals_name_stays_text_at_any_length() {
    let level = std::fs::read_to_string("maps/crypt.tmx").unwrap();
    let table = |name: &str| {
        let args = format!("check --cell Player=start --cell {name}=goal --at-least {name}=1");
        answer(&args, level.replace("Boss", name))
    };
    assert!(table("\u{9b}2JBoss").contains("2,16  \\u{9b}2JBoss       1  ok\n"));
    assert!(table(&"Boss".repeat(30)).contains("Boss       1  ok\n"));
}

#[test]
fn chokepoints_lists_ten_in_text_and_all_in_json() {
    let map = format!("S{}G", ".".repeat(12));
    assert!(answer("chokepoints", &map).ends_with("no route\nand 2 more (see --top)\n"));
    assert_eq!(answer("chokepoints --json", &map).matches("cell").count(), 12);
    assert_eq!(answer("chokepoints --json --top 2", &map).matches("cell").count(), 2);
}

#[test]
fn a_margin_moves_the_walls() {
    let walls = json!({"found": true, "walls": [{"row": 0, "col": 3}]});
    assert_eq!(json_of("reinforce -k 0 --margin 2", "S.....G"), (0, walls));
    let none = json!({"found": false, "walls": []});
    assert_eq!(json_of("reinforce -k 0 --margin 3", "S.....G"), (1, none));
}

#[test]
fn bad_flags_are_refused_with_their_cause() {
    for (args, cause) in [
        ("check --at-least Boss", "expected NAME=N"),
        ("check --at-least G=-1", "expected NAME=N"),
        ("corridor --within -1", "a number from 0, or `any`"),
        ("corridor --within nan", "a number from 0, or `any`"),
        ("reinforce --margin -1", "invalid value '-1' for '--margin"),
        ("reinforce --max-cost 9", "reinforce takes no cost limit"),
        ("shortcuts --min-saves -1", "a number from 0"),
        ("zones --margin 1", "zones has no --margin; it belongs to reinforce"),
    ] {
        assert!(error(args, "S.G").contains(cause), "{args}");
    }
}

#[test]
fn each_obeys_the_memory_limit() {
    let map = format!("{}\n", "0".repeat(200)).repeat(200);
    for command in COMMANDS {
        let message = error(&format!("{command} --max-memory 1KiB"), &map);
        assert!(message.ends_with("(see --max-memory)\n"), "{command}: {message}");
    }
}

#[test]
fn shortcuts_can_demand_a_saving_and_names_strong_walls() {
    let (args, map) = ("shortcuts --cell %=wall,strength=3", "S...\n%##.\nG...");
    let table = "without a break: cost 8
wall  cost  saves
 1,0     2      6  takes 3 breaks
 1,1     4      4
";
    assert_eq!(answer(&format!("{args} --min-saves 4"), map), table);
    assert_eq!(answer(&format!("{args} --min-saves 5 --json"), map).matches("wall").count(), 1);
    assert!(answer(&format!("{args} --min-saves 7"), map).ends_with("wall saves 7 or more\n"));
}
