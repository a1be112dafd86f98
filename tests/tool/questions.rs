//! The whole output of `route`, `tradeoff`, `shortcuts` and `distances`.

use crate::support::{answer, command, error, feed, run};

const BOMBS: &str = ".G##S\n.#.#.\n.....\n";

fn no_route(args: &str, map: &str) -> String {
    let ran = run(args, map);
    assert_eq!((ran.code, &*ran.stderr), (1, ""), "{args}");
    ran.stdout
}

#[test]
fn route_in_text() {
    assert_eq!(
        answer("route -k 2", BOMBS),
        "cost 3: 3 steps and 2 breaks, from 0,4 to 0,1\nbreak at 0,3 0,2\n\n\
         .G!!S\n.#.#.\n.....\n\nS start   G goal   ! broken wall\n"
    );
    assert_eq!(
        answer("route --fewest-breaks", BOMBS),
        "cost 9: 9 steps and 0 breaks, from 0,4 to 0,1\n\n\
         *G##S\n*#.#*\n*****\n\nS start   G goal   * route\n"
    );
}

#[test]
fn route_in_json() {
    assert_eq!(
        answer("route --json", "010"),
        concat!(
            r#"{"found":true,"cost":2,"steps":2,"cells":3,"breaks":1,"#,
            r#""path":[{"row":0,"col":0},{"row":0,"col":1},{"row":0,"col":2}],"#,
            r#""broken":[{"row":0,"col":1}]}"#,
            "\n"
        )
    );
    let diagonal = answer("route --json -k 0 --moves octile --corners one-open", ".#\n..");
    assert!(diagonal.starts_with(r#"{"found":true,"cost":1.4142135623730951,"steps":1,"#));
}

#[test]
fn no_route_says_why_and_exits_with_1() {
    for question in ["route", "tradeoff -k 1"] {
        assert_eq!(no_route(question, "S###G"), "no route: needs 3 breaks, the budget is 1\n");
        assert_eq!(
            no_route(question, "S#X.G"),
            "no route: solid cells seal the goal off, so no budget is enough\n"
        );
    }
    assert_eq!(no_route("route --to 0,1", "SXG"), "no route: the goal is a solid cell\n");
    assert_eq!(
        no_route("route --closest --from 0,1", "SXG"),
        "no route: the start is a solid cell\n"
    );
    assert_eq!(no_route("route --json", "S###G"), "{\"found\":false,\"breaks_needed\":3}\n");
    assert_eq!(no_route("route --json", "SXG"), "{\"found\":false,\"breaks_needed\":null}\n");
    assert_eq!(no_route("tradeoff --json -k 0", "S#G"), "{\"points\":[],\"breaks_needed\":1}\n");
}

#[test]
fn closest_says_whether_it_arrived() {
    let short = answer("route --closest --json", "S##G");
    assert!(short.starts_with(r#"{"found":true,"reached":false,"cost":1,"#), "{short}");
    let there = answer("route --closest --json", "S.#G");
    assert!(there.starts_with(r#"{"found":true,"reached":true,"cost":3,"#), "{there}");
    assert!(answer("route --closest", "S##G").starts_with(
        "no route: needs 2 breaks, the budget is 1\nthe closest cell in reach is 0,1\ncost 1:"
    ));
}

#[test]
fn tradeoff_shortcuts_and_fewest_breaks_ignore_the_budget_in_the_file() {
    let map = "1 4 0\n0110";
    assert_eq!(answer("tradeoff --json", map), "{\"points\":[{\"breaks\":2,\"cost\":3}]}\n");
    assert!(answer("route --fewest-breaks", map).starts_with("cost 3: 3 steps and 2 breaks"));
    assert_eq!(
        answer("shortcuts --json --cell 1=wall,strength=9", "1 3 0\n010"),
        r#"{"baseline":null,"shortcuts":[{"wall":{"row":0,"col":1},"cost":2,"saves":null}]}"#
            .to_owned()
            + "\n"
    );
    assert_eq!(answer("distances", map), "0,,,\n");
}

#[test]
fn shortcuts_lists_ten_in_text_and_all_in_json() {
    let map = format!("S{0}.\n#{1}.\nG{0}.", ".".repeat(12), "#".repeat(12));
    let text = answer("shortcuts", &map);
    assert!(text.starts_with("without a break: cost 28\nwall  cost  saves\n 1,0     2     26\n"));
    assert!(text.ends_with(" 1,9    20      8\nand 3 more (see --top)\n"), "{text}");
    assert_eq!(answer("shortcuts --json", &map).matches("wall").count(), 13);
    assert_eq!(answer("shortcuts --json --top 2", &map).matches("wall").count(), 2);
    assert_eq!(
        answer("shortcuts", "S.G"),
        "without a break: cost 2\nno single wall is a shortcut\n"
    );
}

#[test]
fn distances_are_empty_out_of_reach_and_need_no_goal() {
    assert_eq!(answer("distances -k 0", "#S.\n##."), ",0,1\n,,2\n");
    assert_eq!(answer("distances -k 0 --from 0,1", "#.#\n#.#\n###"), ",0,\n,1,\n,,\n");
    assert_eq!(
        answer("distances -k 0 --json", "010\n000"),
        "{\"distances\":[[0,null,4],[1,2,3]]}\n"
    );
    // A blank line would be no row to a CSV reader.
    assert_eq!(answer("distances -k 0", "0\n1"), "0\n\"\"\n");
}

#[test]
fn the_best_of_several_goals_wins() {
    assert_eq!(answer("--to 0,5 --to 0,0 -k 0", ".#S..."), "4\n");
    assert_eq!(answer("--to 0,5 --to 0,0 -k 1", ".#S..."), "3\n");
}

#[test]
fn the_bare_answer_counts_cells_whatever_they_cost() {
    assert_eq!(answer("--cell ~=open,cost=9", "S~G"), "3\n");
    assert_eq!(answer("--moves octile", "S..\n..G"), "3\n");
    assert_eq!(answer("--moves king", "S..\n..G"), "3\n");
}

#[test]
fn a_cell_flag_overrides_the_legend_file() {
    let cost = |flags: &str| answer(&format!("distances --legend maps/swamp.legend {flags}"), "S~");
    assert_eq!(cost(""), "0,3\n");
    assert_eq!(cost("--cell ~=open,cost=7"), "0,7\n");
    assert_eq!(answer("-k 0 --cell -1=open --cell 0=open", "-1,0\n1,-1"), "3\n");
}

#[test]
fn an_error_names_the_flag_that_helps() {
    for (args, map, ending) in [
        ("route", "S~G", "--cell `~=KIND`, where KIND is open, wall, solid, start or goal\n"),
        (
            "route",
            "0 1 0",
            "a contest header or a row of a matrix (see --format contest or --format matrix)\n",
        ),
        ("route", "###\n#.#\n###", "has 0 gaps, not two; give --from and --to\n"),
        ("route --max-memory 10", BOMBS, " (see --max-memory)\n"),
        ("--legend maps/bombs.txt", BOMBS, "expected SYMBOL=KIND, such as `~=open,cost=3`\n"),
    ] {
        let said = error(args, map);
        assert!(said.ends_with(ending) && said.lines().count() == 1, "{said}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn memory_that_the_system_refuses_is_not_blamed_on_the_flag() {
    use std::process::{Command, Stdio};
    let mut capped = Command::new("sh");
    capped.args(["-c", r#"ulimit -v 100000; exec "$0" distances"#, crate::support::BINARY]);
    capped.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let ran = feed(&mut capped, format!("{}\n", "0".repeat(6000)).repeat(6000));
    let said = "error: the system refused the memory that the search needs\n";
    assert_eq!((ran.code, &*ran.stderr), (2, said));
}

#[test]
fn a_large_map_is_cropped_or_reduced_and_says_so() {
    let map = format!("{}\n", "0".repeat(300)).repeat(4);
    let cropped = answer("route --from 1,100 --to 1,104", &map);
    assert!(cropped.contains("\n...S***G...\n"), "{cropped}");
    assert!(cropped.ends_with("cropped to fit: this shows 0,97 to 3,107\n"), "{cropped}");
    let reduced = feed(command("route --from 3,0").env("COLUMNS", "60"), &map).stdout;
    assert!(reduced.contains(&format!("\nS{}G\n", "*".repeat(58))), "{reduced}");
    assert!(reduced.ends_with("reduced to fit: a character is 5x5 cells (see --image)\n"));
}

#[test]
fn colour_is_only_given_where_it_is_wanted() {
    let mut forced = command("route");
    assert!(feed(forced.env("CLICOLOR_FORCE", "1"), BOMBS).stdout.contains('\x1b'));
    assert_eq!(feed(forced.env("NO_COLOR", "1"), BOMBS).stdout, answer("route", BOMBS));
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for args in [
        "",
        "route",
        "route --json",
        "tradeoff",
        "shortcuts",
        "distances",
        "batch - maps/dungeon-queries.csv",
    ] {
        let mut child = command(args).spawn().unwrap();
        drop(child.stdout.take());
        let map = format!("{}\n", "0".repeat(200)).repeat(200);
        std::io::Write::write_all(&mut child.stdin.take().unwrap(), map.as_bytes()).unwrap();
        let ran = crate::support::Ran::from(child.wait_with_output().unwrap());
        assert_eq!((ran.code, &*ran.stderr), (0, ""), "{args}");
    }
}

#[test]
fn tradeoff_prints_a_whole_saving_as_shortcuts_does() {
    // Both routes end with the same diagonal step.
    let map = "S#....\n.X.X.G\n...XXX";
    let saves = |command: &str, line: usize| {
        let text = answer(&format!("{command} --moves octile"), map);
        text.lines().nth(line).unwrap().split_whitespace().nth(2).unwrap().to_owned()
    };
    assert_eq!(saves("tradeoff", 2), saves("shortcuts", 2));
    assert_eq!(saves("tradeoff", 2), "4");
}
