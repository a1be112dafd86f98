//! What programs built on the library share. The tool's tests hold the sentences, JSON and pixels.

use wallbreak::{
    Budget, Corners, Drawing, ErrorKind, Format, Grid, Moves, Palette, Picture, Pos, Query,
    Question, Solver,
};

fn across(budget: u64) -> (Grid, Query) {
    let query = Query::new(Pos::xy(0, 0), Pos::xy(3, 0), Budget::at_most(budget));
    ("1 4\n0110".parse().unwrap(), query)
}

#[test]
fn names_parse_back_and_an_error_lists_them() {
    assert!(Moves::ALL.iter().all(|&moves| moves.to_string().parse().ok() == Some(moves)));
    assert!(Corners::ALL.iter().all(|&rule| rule.to_string().parse().ok() == Some(rule)));
    assert!(Format::ALL.iter().all(|&format| format.to_string().parse().ok() == Some(format)));
    assert_eq!(
        "hex\n".parse::<Moves>().unwrap_err().to_string(),
        r"moves must be one of four, octile, king, hex-odd-r, hex-even-r, hex-odd-q, hex-even-q, not `hex\n`"
    );
}

#[test]
fn there_is_a_cause_only_where_there_is_no_route() {
    let cause = |budget, max_cost: Option<u32>| {
        let (grid, query) = across(budget);
        let query = max_cost.into_iter().fold(query, Query::with_max_cost);
        let why = Solver::new().why_no_route(&grid, &query).unwrap();
        why.map(|why| (why.breaks_needed(), why.over_max_cost()))
    };
    assert_eq!(cause(2, None), None);
    assert_eq!(cause(2, Some(3)), None);
    assert_eq!(cause(1, None), Some((Some(2), None)));
    assert_eq!(cause(1, Some(3)), Some((Some(2), Some(false))));
    assert_eq!(cause(2, Some(2)), Some((None, Some(true))));
}

#[test]
fn an_answer_is_not_drawn_off_another_grid() {
    let ((grid, query), mut solver) = (across(2), Solver::new());
    let answer = solver.answer(Question::Shortest, &grid, &query).unwrap();
    let distances = solver.distances_to_goal(&grid, &query).unwrap();
    let shortcuts = solver.shortcuts(&grid, &query).unwrap();
    let small: Grid = "1 1\n0".parse().unwrap();
    for error in [
        Picture::route(&small, &query, answer.route()).unwrap_err(),
        Picture::answer(&small, &query, &wallbreak::Answer::Distances(distances)).unwrap_err(),
        Picture::shortcuts(&small, &query, &shortcuts, 1).unwrap_err(),
        Drawing::route(&small, &query, answer.route().unwrap(), 80).unwrap_err(),
    ] {
        assert_eq!(error.kind(), ErrorKind::OffMap);
    }
    assert!(Drawing::route(&grid, &query, answer.route().unwrap(), 0).unwrap().is_reduced());
}

#[test]
fn the_heat_scale_takes_any_share() {
    assert_eq!([-1.0, f64::NAN].map(Palette::heat), [Palette::heat(0.0); 2]);
    assert_eq!(Palette::heat(f64::INFINITY), Palette::heat(1.0));
}

#[test]
fn an_option_that_a_question_does_not_use_is_an_error() {
    let grid: Grid = "..#.".parse().unwrap();
    let goal = Pos::xy(3, 0);
    let plain = Query::new(Pos::xy(0, 0), goal, Budget::at_most(0))
        .with_named_goals([wallbreak::NamedEnd::new(Some("Exit"), [goal])]);
    for (user, query) in [
        (Question::Corridor, plain.clone().with_within(2)),
        (Question::Reinforce, plain.clone().with_margin(1)),
        (Question::Reinforce, plain.clone().with_reserved([Pos::xy(1, 0)])),
        (Question::Check, plain.clone().with_at_least("Exit", 1)),
        (Question::DistancesToGoal, plain.clone().with_initial([(goal, 3)])),
    ] {
        for question in [
            user,
            Question::Shortest,
            Question::Zones,
            Question::Corridor,
            Question::Check,
            Question::Reinforce,
        ] {
            let refusal =
                Solver::new().answer(question, &grid, &query).err().map(|error| error.kind());
            assert_eq!(
                refusal,
                (question != user).then_some(ErrorKind::InvalidQuery),
                "{question:?}"
            );
        }
    }
}
