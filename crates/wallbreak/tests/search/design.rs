//! Zones, check, corridor and chokepoints.

use fastrand::Rng;
use wallbreak::{
    Budget, Cell, Cost, ErrorKind, Grid, MapReader, Moves, NamedEnd, Pos, Query, Question, Solver,
};

use crate::support::{cases, design, oracle};

#[test]
fn each_agrees_with_its_oracle() {
    let (mut rng, mut solver) = (Rng::with_seed(40), Solver::new());
    let makers = [cases::plain, cases::terrain, cases::sparse, cases::limited, cases::hit_points];
    for make in makers.repeat(300) {
        let (grid, query) = make(&mut rng, &[1, 2, 3, 4, 5, 7]);
        let within = [0.0, 0.0, 1.0, 2.5, 6.0, f64::INFINITY][rng.usize(..6)];
        design::every_question(&mut solver, &grid, &query, within);
    }
}

#[test]
fn zones_agree_with_the_oracle_across_tiles_and_pages() {
    let (mut rng, mut solver) = (Rng::with_seed(41), Solver::new());
    for make in [cases::plain, cases::terrain, cases::limited].repeat(60) {
        let (grid, query) = make(&mut rng, &[8, 9, 17, 33, 40]);
        design::zones(&mut solver, &grid, &query, &oracle::table(&grid, &query));
    }
}

/// The oracle would take too long on maps of several pages, so here routes stand in for it.
#[test]
fn on_larger_maps_chokepoints_and_corridors_agree_with_routes() {
    let (mut rng, mut solver, mut seen) = (Rng::with_seed(42), Solver::new(), 0);
    for make in [cases::plain, cases::terrain, cases::limited, cases::blocks].repeat(150) {
        let (grid, query) = make(&mut rng, &[12, 20, 33, 70]);
        let budget = Budget::at_most([0, 0, 0, 2, u64::MAX][rng.usize(..5)]);
        let query = query.with_moves(Moves::Four).with_budget(budget);
        let Some(route) = solver.shortest(&grid, &query).unwrap() else { continue };
        let mut expected = Vec::new();
        for &pos in route.cells().iter().filter(|&&pos| !design::is_end(&query, pos)) {
            let blocked = design::edited(&grid, &[pos], Cell::SOLID);
            let cost = solver.shortest_cost(&blocked, &query).unwrap();
            expected.extend((cost != Some(route.cost())).then_some((pos, cost)));
        }
        let list = solver.chokepoints(&grid, &query).unwrap().unwrap();
        let mut found = Vec::from_iter(list.iter().map(|at| (at.cell(), at.cost())));
        found.sort();
        expected.sort();
        assert_eq!(found, expected, "{grid:?}{query:?}");
        seen += found.len();
        let corridor = solver.corridor(&grid, &query).unwrap().unwrap();
        assert!(route.cells().iter().all(|&pos| corridor.get(pos) == Some(route.cost())));
    }
    assert!(seen > 1000, "{seen}");
}

#[test]
fn the_halves_of_a_corridor_share_one_budget() {
    let grid: Grid = ".#.#.\n.XXX.\n.....".parse().unwrap();
    let query = Query::new(Pos::xy(0, 0), Pos::xy(4, 0), Budget::at_most(1));
    let (pocket, mut solver) = (Pos::xy(2, 0), Solver::new());
    let query = query.with_within(f64::INFINITY);
    assert_eq!(solver.corridor(&grid, &query).unwrap().unwrap().get(pocket), None);
    let corridor = solver.corridor(&grid, &query.with_budget(Budget::at_most(2))).unwrap().unwrap();
    assert_eq!(corridor.get(pocket), Some(Cost::from(4)));
}

#[test]
fn a_corridor_refuses_a_negative_or_undefined_extra_cost() {
    let grid = cases::digits("00");
    for within in [-1.0, f64::NAN] {
        let query = cases::corner_to_corner(&grid, Budget::UNLIMITED).with_within(within);
        assert_eq!(
            Solver::new().corridor(&grid, &query).unwrap_err().kind(),
            ErrorKind::InvalidQuery
        );
    }
}

#[test]
fn zones_count_more_breaks_than_32_bits_hold() {
    let grid = Grid::filled(1, 70_000, Cell::wall(u16::MAX)).unwrap();
    let zones = Solver::new().zones(&grid, &Query::without_goal(Pos::default(), Budget::UNLIMITED));
    let expected = (0..70_000).map(|x| (Pos::xy(x, 0), x as u64 * 65_535));
    assert!(zones.unwrap().reached().eq(expected));
}

#[test]
fn a_check_judges_an_object_as_one_goal_and_by_its_name() {
    let grid: Grid = "..#.#.X.".parse().unwrap();
    let named = |name, xs: &[usize]| NamedEnd::new(Some(name), xs.iter().map(|&x| Pos::xy(x, 0)));
    let query = Query::new(Pos::xy(0, 0), Pos::xy(7, 0), Budget::at_most(1)).with_named_goals([
        named("Boss", &[3, 4, 5]),
        named("Key", &[1]),
        named("Key", &[5]),
    ]);
    let check = Solver::new().check(&grid, &query.clone().with_at_least("Boss", 2)).unwrap();
    let rows =
        check.goals().iter().map(|it| (it.name(), it.at().col, it.breaks_needed(), it.reason()));
    let fails = |why: &str| Some(why.to_owned());
    assert_eq!(
        Vec::from_iter(rows),
        [
            (Some("Key"), 1, Some(0), None),
            (Some("Boss"), 3, Some(1), fails("too easy: needs 1 break, and should need 2")),
            (Some("Key"), 5, Some(2), fails("no route: needs 2 breaks, the budget is 1")),
            (
                None,
                7,
                None,
                fails("no route: solid cells seal the goal off, so no budget is enough")
            ),
        ]
    );
    assert!(!check.is_ok());
    let empty = query.clone().with_named_goals([named("Exit", &[])]);
    let error = Solver::new().check(&grid, &empty).unwrap_err();
    assert_eq!(error.to_string(), "the goal `Exit` has no cells");
    let error = Solver::new().check(&grid, &query.with_at_least("boss", 2)).unwrap_err();
    assert_eq!(error.to_string(), "no goal is named `boss`; the names are `Boss`, `Key`");
    assert_eq!(error.choices(), ["Boss", "Key"]);
}

#[test]
fn a_map_names_its_goals_for_a_check_and_needs_none_for_zones() {
    let map = MapReader::new().read("#####\n#S#G#\n#####".as_bytes()).unwrap();
    let query = map.query(Question::Check, &[], &[], None).unwrap();
    let check = Solver::new().check(map.grid(), &query).unwrap();
    assert_eq!((check.is_ok(), check.goals()[0].name()), (true, Some("G")));
    let map = MapReader::new().read("###\n#S#\n###".as_bytes()).unwrap();
    assert_eq!(map.query(Question::Zones, &[], &[], None).unwrap().budget(), Budget::UNLIMITED);
}

#[test]
fn shortcuts_can_be_held_to_a_least_saving() {
    let grid: Grid = ".#.\n.#.\n.#.\n...".parse().unwrap();
    let query = Query::new(Pos::xy(0, 0), Pos::xy(2, 0), Budget::UNLIMITED);
    let mut shortcuts = Solver::new().shortcuts(&grid, &query).unwrap();
    shortcuts.retain_saving(4);
    assert_eq!(
        Vec::from_iter(shortcuts.iter().map(|it| it.saves())),
        [6, 4].map(|n| Some(n.into()))
    );
}
