//! Several starts, the cost limit, and distances to the goal.

use crate::support::{answer, error, run};

const BOMBS: &str = ".G##S\n.#.#.\n.....";
const MAZE: &str = "#.###\n#...#\n###.#";

#[track_caller]
fn no_route(args: &str, map: &str) -> String {
    let ran = run(args, map);
    assert_eq!((ran.code, &*ran.stderr), (1, ""), "{args}");
    ran.stdout.trim_end().to_owned()
}

#[test]
fn the_best_of_several_starts_wins_and_all_are_drawn() {
    let text = answer("route", "S...G.S");
    assert!(
        text.starts_with("cost 2: 2 steps and 0 breaks, from 0,6 to 0,4\n\nS...G*S\n"),
        "{text}"
    );
    assert_eq!(answer("route --from 0,0 --from 0,6", "....G.."), text);
    assert_eq!(answer("--from 0,1", "S...G.S"), "4\n");
    assert_eq!(answer("distances", "S...G.S"), "0,1,2,3,2,1,0\n");
    assert_eq!(
        answer("tradeoff --json", "S...G#S"),
        "{\"points\":[{\"breaks\":0,\"cost\":4},{\"breaks\":1,\"cost\":2}]}\n"
    );
    assert!(answer("shortcuts", "S...G#S").ends_with("0,5     2      2\n"));
    assert!(error("--from 0,0 --from 0,9", "S.G").contains("0,9 is off the map"));
}

#[test]
fn a_maze_is_left_by_the_gap_that_holds_no_start() {
    assert_eq!(answer("--from 1,1 --from 2,3 -k 0", MAZE), "2\n");
    assert!(error("--from 0,1 --from 2,3", MAZE).contains("either gap"));
}

#[test]
fn solid_starts_are_passed_over() {
    assert_eq!(answer("--from 0,0 --from 0,4", "XG..."), "4\n");
    assert_eq!(
        no_route("route --from 0,0 --from 0,2", "XGX"),
        "no route: every start is a solid cell"
    );
    assert_eq!(answer("distances --from 0,0 --from 0,2", "XGX"), ",,\n");
}

#[test]
fn every_command_obeys_the_limit() {
    assert_eq!(answer("--max-cost 7", BOMBS), "8\n");
    assert_eq!(answer("--max-cost 6.9", BOMBS), "-1\n");
    assert!(answer("route --fewest-breaks --max-cost 8", BOMBS).starts_with("cost 7:"));
    assert!(answer("route --closest --max-cost 2", "S....G").contains("in reach is 0,2\n"));
    assert_eq!(
        answer("tradeoff --max-cost 3 --json", BOMBS),
        "{\"points\":[{\"breaks\":2,\"cost\":3}]}\n"
    );
    assert_eq!(
        answer("shortcuts --max-cost 6", BOMBS),
        "without a break: no route within the cost limit of 6\n\
         no single wall is a shortcut within the cost limit of 6\n"
    );
    assert_eq!(answer("distances --max-cost 1.4 --moves octile", "S.\n.."), "0,1\n1,\n");
    let queries = "from_row,from_col,to_row,to_col\n2,0,2,2\n2,0,2,3";
    let rows = answer("batch maps/bombs.txt - --max-cost 2", queries);
    assert!(rows.ends_with("2,0,2,2,true,2,2,0\n2,0,2,3,false,,,\n"), "{rows}");
}

#[test]
fn a_limit_of_zero_allows_only_standing_still() {
    assert_eq!(answer("distances --max-cost 0", "S.G"), "0,,\n");
    assert_eq!(answer("distances --max-cost 0 --to-goal", "S.G"), ",,0\n");
    assert_eq!(answer("--max-cost 0 --to 0,0", "S.G"), "1\n");
    assert_eq!(answer("--max-cost 0", "S.G"), "-1\n");
}

#[test]
fn a_limit_must_be_a_number_from_zero() {
    for limit in ["-1", "-0.5", "NaN", "inf", "-inf", "1e999", "six", "1,5"] {
        let message = error(&format!("route --max-cost {limit}"), BOMBS);
        assert!(message.contains("expected a number from 0"), "{message}");
    }
}

#[test]
fn no_route_says_when_the_limit_is_the_cause() {
    let longer = "S###G\n.X#X.\n..#..";
    for (args, map, why, needed, over) in [
        (
            "--max-cost 2",
            BOMBS,
            "every route costs more than the limit of 2, whatever the budget",
            "null",
            true,
        ),
        (
            "--max-cost 5 -k 1",
            BOMBS,
            "every route within the budget of 1 costs more than the limit of 5; one within the limit needs 2 breaks",
            "2",
            true,
        ),
        (
            "--max-cost 4 -k 0",
            longer,
            "needs 3 breaks within the cost limit of 4, the budget is 0",
            "3",
            false,
        ),
        ("--max-cost 9 -k 0", longer, "needs 1 break, the budget is 0", "1", false),
        (
            "--max-cost 1",
            "SXG",
            "solid cells seal the goal off, so no budget is enough",
            "null",
            false,
        ),
    ] {
        for command in ["route", "route --fewest-breaks", "tradeoff"] {
            assert_eq!(no_route(&format!("{command} {args}"), map), format!("no route: {why}"));
            let json = no_route(&format!("{command} {args} --json"), map);
            let end = format!(",\"breaks_needed\":{needed},\"over_max_cost\":{over}}}");
            assert!(json.ends_with(&end), "{command} {args}: {json}");
        }
    }
}

#[test]
fn a_distance_to_the_goal_is_the_cost_of_the_route_from_there() {
    let (map, rules) = ("~#.X\n.#~G", "--cell ~=open,cost=3 -k 1");
    for (row, line) in answer(&format!("distances --to-goal {rules}"), map).lines().enumerate() {
        for (col, entry) in line.split(',').enumerate() {
            let text = run(&format!("route --from {row},{col} {rules}"), map).stdout;
            let expected = if entry.is_empty() { "no route:" } else { &format!("cost {entry}:") };
            assert!(text.starts_with(expected), "{row},{col}: {entry} and {text}");
        }
    }
    assert_eq!(answer("distances --to-goal --json", "X.G"), "{\"distances\":[[null,1,0]]}\n");
}

#[test]
fn distances_to_the_goal_need_a_goal_but_no_start() {
    let closed = "###\n#.#\n###";
    assert_eq!(answer("distances --to-goal --to 1,1 -k 0", closed), ",1,\n1,0,1\n,1,\n");
    assert!(error("distances --to-goal", closed).contains("the map marks no goal"));
    assert!(answer("distances --to-goal -k 0", MAZE).ends_with(",1,0,1\n"));
}
