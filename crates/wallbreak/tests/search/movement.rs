//! Links, fences, hexagons and wide walkers.

use fastrand::Rng;
use wallbreak::{Budget, Cell, Cost, ErrorKind, Grid, Moves, Pos, Query, Solver};

use crate::support::{cases, checks, design, initial, oracle};

type Maker = fn(&mut Rng, &[usize]) -> (Grid, Query);

const MAKERS: [Maker; 3] = [cases::passages, cases::passages, cases::wide];

#[test]
fn routes_agree_with_the_oracle() {
    let (mut rng, mut solver) = (Rng::with_seed(60), Solver::new());
    for make in MAKERS.repeat(700) {
        let (grid, query) = make(&mut rng, &[3, 4, 5, 7, 8, 9, 17]);
        checks::every_question(&mut solver, &grid, &query);
    }
    for make in MAKERS.repeat(12) {
        let (grid, query) = make(&mut rng, &[33, 40]);
        checks::every_question(&mut solver, &grid, &query);
    }
}

#[test]
fn the_questions_of_designers_agree_with_the_oracle() {
    let (mut rng, mut solver) = (Rng::with_seed(61), Solver::new());
    for make in MAKERS.repeat(500) {
        let (grid, query) = make(&mut rng, &[3, 3, 4, 5, 6]);
        design::every_question(&mut solver, &grid, &query, [0.0, 2.5, 1e9][rng.usize(..3)]);
    }
}

#[test]
fn fields_agree_with_the_oracle() {
    let (mut rng, mut solver) = (Rng::with_seed(62), Solver::new());
    for make in MAKERS.repeat(120) {
        let (grid, query) = make(&mut rng, &[3, 4, 5, 9]);
        checks::field(&mut solver, &grid, &query, oracle::positions(&grid).step_by(3));
        let (grid, query) = make(&mut rng, &[3, 4, 5]);
        initial::every_table(&mut solver, &grid, &query, &mut rng);
    }
}

#[test]
fn answers_follow_edits() {
    let (mut rng, mut solver) = (Rng::with_seed(63), Solver::new());
    for _ in 0..150 {
        let (mut grid, query) = cases::passages(&mut rng, &[4, 9, 12]);
        for _ in 0..10 {
            let ends = grid.links().map(|it| (it.from, it.to));
            let ends = ends.chain(grid.fences().into_iter().map(|it| (it.to, it.from)));
            match (rng.u8(..5), rng.choice(Vec::from_iter(ends))) {
                (0, _) => cases::add_link(&mut rng, &mut grid),
                (1, _) => cases::add_fence(&mut rng, &mut grid, query.moves()),
                (2 | 3, Some((a, b))) => grid.restore(a, b).unwrap(),
                _ => grid
                    .set(cases::anywhere(&mut rng, &grid), [Cell::OPEN, Cell::WALL][rng.usize(..2)])
                    .unwrap(),
            }
            checks::shortest(&mut solver, &grid, &query, &oracle::table(&grid, &query));
        }
    }
}

#[test]
fn with_each_start_the_worst_one_counts() {
    let (mut rng, mut solver, mut seen) = (Rng::with_seed(64), Solver::new(), 0);
    for _ in 0..600 {
        let (grid, query) = cases::passages(&mut rng, &[3, 4, 5]);
        let query = query.with_more_starts([cases::anywhere(&mut rng, &grid)]);
        let each = query.clone().with_each_start(true);
        let from = |start: &Pos, goals: &[Pos]| oracle::with_ends(&query, &[*start], goals);
        for goal in solver.check(&grid, &each).unwrap().goals() {
            let needs = query
                .starts()
                .iter()
                .map(|start| oracle::breaks_needed(&grid, &from(start, &[goal.at()])));
            let worst = needs.collect::<Option<Vec<_>>>().and_then(|needs| needs.into_iter().max());
            assert_eq!(goal.breaks_needed(), worst, "{grid:?}{query:?}");
        }

        let costs = |grid: &Grid| {
            let cost = |start| {
                oracle::tradeoff(&oracle::table(grid, &from(start, query.goals())), query.goals())
                    .last()
                    .map(|best| best.1)
            };
            query.starts().iter().map(cost).collect::<Option<Vec<_>>>()
        };
        let (found, before) = (solver.chokepoints(&grid, &each).unwrap(), costs(&grid));
        assert_eq!(found.is_some(), before.is_some(), "{grid:?}{query:?}");
        let (Some(found), Some(before)) = (found, before) else { continue };
        for pos in oracle::positions(&grid)
            .filter(|&pos| !design::is_end(&query, pos) && !grid.no_build().contains(&pos))
        {
            let after = costs(&design::edited(&grid, &[pos], Cell::SOLID));
            let adds =
                after.map(|after| after.iter().max().unwrap().minus(*before.iter().max().unwrap()));
            let expected =
                (adds != Some(oracle::Exact::default())).then_some(adds.map(oracle::Exact::shown));
            let entry = found.iter().find(|it| it.cell() == pos);
            assert_eq!(
                entry.map(|it| it.adds().map(oracle::shown)),
                expected,
                "{pos} {grid:?}{query:?}"
            );
            seen += usize::from(entry.is_some());
        }
    }
    assert!(seen > 200, "{seen}");
}

#[test]
fn a_bad_link_or_fence_leaves_the_grid_as_it_was() {
    let mut grid = Grid::filled(3, 3, Cell::OPEN).unwrap();
    let (before, [a, b, off]) = (grid.clone(), [0, 2, 3].map(|x| Pos::xy(x, 0)));
    assert_eq!(grid.link(a, off, 0, false).unwrap_err().kind(), ErrorKind::OffMap);
    assert_eq!(grid.fence(b, off, false).unwrap_err().kind(), ErrorKind::OffMap);
    assert_eq!(
        grid.link(a, a, 0, false).unwrap_err().to_string(),
        "a link cannot join 0,0 to itself"
    );
    assert_eq!(
        grid.fence(a, b, true).unwrap_err().to_string(),
        "a fence stands between neighbours, which 0,0 and 0,2 are not"
    );
    assert_eq!(grid, before);
    grid.link(a, b, 3, false).unwrap();
    grid.restore(b, a).unwrap();
    assert_eq!(grid, before);
}

#[test]
fn links_have_a_limit() {
    let mut grid = Grid::filled(1025, 1024, Cell::OPEN).unwrap();
    let mut others = oracle::positions(&grid).skip(1);
    for to in others.by_ref().take(Grid::MAX_LINKS) {
        grid.link(Pos::default(), to, 0, true).unwrap();
    }
    let error = grid.link(Pos::default(), others.next().unwrap(), 0, true).unwrap_err();
    assert_eq!((error.kind(), grid.links().count()), (ErrorKind::SizeLimit, Grid::MAX_LINKS));
}

#[test]
fn what_does_not_go_together_is_refused() {
    let mut grid = Grid::filled(3, 4, Cell::OPEN).unwrap();
    let query = Query::new(Pos::default(), Pos::xy(2, 1), Budget::at_most(1));
    let (wide, mut solver) = (query.clone().with_size(2), Solver::new());
    assert_eq!(solver.shortest_cost(&grid, &wide).unwrap(), Some(Cost::from(3)));
    assert_eq!(
        solver.reinforce(&grid, &wide).unwrap_err().to_string(),
        "a walker of size 2 does not go with reinforce"
    );
    assert!(solver.shortcuts(&grid, &wide).is_err() && solver.chokepoints(&grid, &wide).is_err());
    let mut refusal =
        |grid: &Grid, query: Query| solver.shortest(grid, &query).unwrap_err().to_string();
    assert_eq!(
        refusal(&grid, query.clone().with_size(0)),
        "a walker's size is a whole number from 1, not 0"
    );
    assert!(
        refusal(&grid, query.clone().with_size(usize::MAX)).contains("does not go with a map of 3")
    );
    assert!(refusal(&grid, wide.clone().with_moves(Moves::HexOddQ)).ends_with("hexagons"));
    grid.fence(Pos::xy(0, 0), Pos::xy(1, 1), false).unwrap();
    assert!(refusal(&grid, wide.clone()).ends_with("fences"));
    assert!(
        refusal(&grid, query.clone()).ends_with("which 0,0 and 1,1 are not with the moves `four`")
    );
    assert!(refusal(&grid, query.with_moves(Moves::HexOddR)).contains("are not with the moves"));
    grid.link(Pos::xy(0, 0), Pos::xy(3, 2), 0, true).unwrap();
    assert!(refusal(&grid, wide).ends_with("links"));
}
