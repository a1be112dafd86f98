//! A check that follows keys, doors and bombs.

use fastrand::Rng;
use wallbreak::{
    Budget, Cell, Corners, Deed, Error, ErrorKind, GoalCheck, Grid, MapReader, MapText, Moves, Pos,
    Query, Question, Solver,
};

use crate::support::{cases, oracle, walks};

const RULES: &str = "a=open,gives=a\nb=open,gives=b\nA=open,needs=a\nB=open,needs=b\nk=open,gives=key\nK=open,uses=key\n\
                     o=open,gives=breaks:2\nv=open,no-entry=down";

/// A map with `/` between its rows.
fn drawn(rows: &str, budget: u64) -> (Grid, Query) {
    let reader = MapReader::new().with_legend(RULES.parse().unwrap());
    let map = reader.read(rows.replace('/', "\n").as_bytes()).unwrap();
    let query = map.query(Question::Check, &[], &[], Some(Budget::at_most(budget))).unwrap();
    (map.into_grid(), query)
}

/// Of the first goal: the least budget and the order, or the reason.
fn verdict(rows: &str, budget: u64) -> String {
    let (grid, query) = drawn(rows, budget);
    let check = Solver::new().check(&grid, &query).unwrap();
    let goal = &check.goals()[0];
    goal.reason().unwrap_or_else(|| {
        let order = Vec::from_iter(goal.order().unwrap().iter().map(Deed::to_string));
        format!("{}: {}", goal.breaks_needed().unwrap(), order.join(", "))
    })
}

#[test]
fn a_key_behind_its_own_door() {
    assert_eq!(verdict("S.A.a.G", 5), "the door at 0,2 needs `a`, which lies behind it");
    assert_eq!(verdict("abASBG", 5), "the door at 0,2 needs `a`, which lies behind it");
    assert_eq!(verdict("aXS.AG", 5), "the door at 0,4 needs `a`, which no walk gets to");
    assert_eq!(verdict("baS.A.G", 5), "0: take a at 0,1, open a at 0,4");
}

#[test]
fn a_key_behind_a_wall_is_carried_back_through_the_same_hole() {
    assert_eq!(verdict("a#S.AG", 3), "1: break 0,1, take a at 0,0, open a at 0,4");
}

#[test]
fn one_tunnel_forks_to_two_keys() {
    let rows = "a#XXXXX/X##SABG/b#XXXXX";
    assert!(verdict(rows, 9).starts_with("4: break 1,2, break 1,1, "));
    assert_eq!(verdict(rows, 3), "no walk gets there with a budget of 3");
}

#[test]
fn two_doors_and_one_key_that_is_spent() {
    assert_eq!(verdict("kS.K.K.G", 0), "no one walk can get all that the doors on the way ask for");
    assert_eq!(verdict("..KSk.KG", 0), "0: take key at 0,4, open key at 0,6");
}

#[test]
fn a_ledge_strands_the_walker_before_the_key() {
    assert_eq!(
        verdict("SAG/vXX/aXX", 0),
        "no one walk can get all that the doors on the way ask for"
    );
    assert_eq!(verdict("SAG/.XX/aXX", 0), "0: take a at 2,0, open a at 0,1");
}

#[test]
fn bombs_on_the_way_lower_the_budget_to_begin_with() {
    assert_eq!(verdict("o#S##G", 5), "1: break 0,1, take breaks:2 at 0,0, break 0,3, break 0,4");
}

fn random_level(rng: &mut Rng) -> (Grid, Query) {
    let (rows, cols) = (rng.usize(1..=5), rng.usize(3..=6));
    let (walls, solid) = ([0.0, 0.2, 0.5][rng.usize(..3)], [0.1, 0.35][rng.usize(..2)]);
    let mut grid = cases::from_fn(rows, cols, |_| match rng.f64() {
        share if share < solid => Cell::SOLID,
        share if share < solid + walls => Cell::wall([1, 1, 1, 2][rng.usize(..4)]),
        _ => Cell::OPEN,
    });
    let moves = [Moves::Four, Moves::Four, Moves::King, Moves::HexOddR][rng.usize(..4)];
    for _ in 0..[0, 0, 3, 12][rng.usize(..4)] {
        cases::add_fence(rng, &mut grid, moves);
    }
    if rng.u8(..4) == 0 {
        cases::add_link(rng, &mut grid);
    }
    let mut free = Vec::from_iter(oracle::positions(&grid));
    rng.shuffle(&mut free);
    let doors = [
        "needs=a",
        "needs=b",
        "uses=key",
        "uses=key",
        "needs=key:2",
        "uses=key,gives=b",
        "needs=a,gives=key",
    ];
    for _ in 0..rng.usize(..=4).min(free.len() / 2) {
        let cells = free.split_off(free.len() - [1, 1, 2][rng.usize(..3)]);
        grid.place(&cells, doors[rng.usize(..doors.len())].parse().unwrap()).unwrap();
    }
    for gift in &["a", "b", "key", "breaks", "key"][..rng.usize(3..=5)] {
        let cells =
            Vec::from_iter((0..[1, 1, 2][rng.usize(..3)]).map(|_| cases::anywhere(rng, &grid)));
        grid.place(&cells, format!("gives={gift}").parse().unwrap()).unwrap();
    }
    let query = Query::towards(
        Vec::from_iter(oracle::positions(&grid).filter(|_| rng.u8(..3) == 0)),
        Budget::at_most(rng.u64(..=3)),
    )
    .with_more_goals([cases::anywhere(rng, &grid)])
    .with_more_starts((0..[1, 1, 2][rng.usize(..3)]).map(|_| cases::anywhere(rng, &grid)))
    .with_moves(moves)
    .with_corners([Corners::BothOpen, Corners::OneOpen, Corners::Ignore][rng.usize(..3)]);
    (grid, query)
}

#[test]
fn every_verdict_agrees_with_the_oracle_and_every_order_can_be_walked() {
    let (mut rng, mut solver) = (Rng::with_seed(70), Solver::new());
    let (mut long_orders, mut over_budget) = (0, 0);
    for _ in 0..2500 {
        let (grid, query) = random_level(&mut rng);
        let level = walks::Level::new(&grid, &query);
        let by_budget = Vec::from_iter(
            (0..=query.budget().limit().unwrap()).map(|budget| level.reached(Some(budget))),
        );
        let possible = level.reached(None);
        for goal in solver.check(&grid, &query).unwrap().goals() {
            let needed = by_budget
                .iter()
                .position(|cells| cells.contains(&goal.at()))
                .map(|budget| budget as u64);
            let found = (goal.breaks_needed(), goal.is_ok(), goal.is_possible());
            assert_eq!(
                found,
                (needed, needed.is_some(), possible.contains(&goal.at())),
                "{goal:?}{grid:?}{query:?}"
            );
            if let Some(budget) = needed {
                assert!(
                    level.can_follow(goal.order().unwrap(), budget, goal.at()),
                    "{goal:?}{grid:?}{query:?}"
                );
                long_orders += usize::from(goal.order().unwrap().len() >= 3);
            }
            over_budget += usize::from(needed.is_none() && goal.is_possible());
        }
    }
    assert!(long_orders > 300 && over_budget > 300, "{long_orders} {over_budget}");
}

#[test]
fn demands_and_each_start_hold_with_items() {
    let (grid, query) = drawn("Sa#AG.S", 1);
    let reason =
        |query: Query| GoalCheck::reason(&Solver::new().check(&grid, &query).unwrap().goals()[0]);
    assert_eq!(reason(query.clone().with_each_start(true)), None);
    assert_eq!(
        reason(query.clone().with_at_least("G", 1)).unwrap(),
        "too easy: needs 0 breaks, and should need 1"
    );
    let poor = query.with_budget(Budget::at_most(0)).with_each_start(true);
    assert_eq!(reason(poor).unwrap(), "from 0,0, no walk gets there with a budget of 0");
}

#[test]
fn what_does_not_go_with_items_is_refused() {
    let (grid, query) = drawn("aSAG/....", 1);
    let refusal =
        |grid: &Grid, query: Query| Solver::new().check(grid, &query).unwrap_err().to_string();
    assert_eq!(
        refusal(&grid, query.clone().with_max_cost(9)),
        "a cost limit does not go with items"
    );
    assert_eq!(
        refusal(&grid, query.clone().with_size(2)),
        "a walker of size 2 does not go with items"
    );
    assert_eq!(
        refusal(&drawn("aSBG", 1).0, query),
        "the door at 0,2 needs `b`, which nothing gives"
    );
    let route = Query::new(Pos::xy(1, 0), Pos::xy(3, 0), Budget::UNLIMITED);
    let error = Solver::new().shortest(&grid, &route).unwrap_err();
    assert_eq!(error.to_string(), "only `check` follows items, and this map has `gives=a` at 0,0");
    for rule in [
        "x=wall,gives=a",
        "x=open,needs=breaks",
        "x=open,gives=a:0",
        "x=open,gives",
        "x=open,gives=a b",
    ] {
        assert_eq!(
            rule.parse::<wallbreak::Legend>().unwrap_err().kind(),
            ErrorKind::InvalidLegend,
            "{rule}"
        );
    }
}

#[test]
fn a_written_map_keeps_items_and_passages() {
    let mut rng = Rng::with_seed(71);
    for _ in 0..200 {
        let (mut grid, _) = random_level(&mut rng);
        grid.set_no_build(cases::anywhere(&mut rng, &grid), true).unwrap();
        let text = MapText::new(&grid, &[], &[], None).unwrap();
        let reader = MapReader::new().with_legend(text.legend.parse().unwrap());
        assert_eq!(reader.read(text.map.as_bytes()).unwrap().grid(), &grid, "{}", text.map);
    }
}

/// Any twelve of many side doors can be opened, and the goal lies behind one door too many.
fn too_many_choices(solver: &mut Solver) -> Error {
    let side = "KX".repeat(20);
    let (mut grid, query) =
        drawn(&format!("{side}{0}X/S{1}{2}G", "X".repeat(13), ".".repeat(39), "K".repeat(13)), 0);
    grid.place(&[Pos::xy(1, 1)], "gives=key:12".parse().unwrap()).unwrap();
    solver.check(&grid, &query).unwrap_err()
}

#[test]
fn the_search_obeys_its_memory_limit_and_the_interrupt() {
    let error = too_many_choices(&mut Solver::with_memory_limit(1 << 20));
    assert_eq!(error.kind(), ErrorKind::MemoryLimit);
    assert!(error.to_string().contains("make the walls that cannot be broken solid"), "{error}");
    assert_eq!(
        too_many_choices(&mut Solver::new().with_interrupt(|| true)).kind(),
        ErrorKind::Interrupted
    );
}
