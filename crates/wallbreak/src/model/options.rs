//! The parts of a query that only some questions read. The others refuse them.

use super::{Error, ErrorKind, NamedEnd, Pos, Query, Question};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Options {
    /// In reading order, and without repeats.
    pub initial: Vec<(Pos, u32)>,
    pub named_goals: Vec<NamedEnd>,
    pub at_least: Vec<(String, u64)>,
    /// The bits of a float, as for the cost limit.
    pub within: u64,
    pub margin: usize,
    pub reserved: Vec<Pos>,
    pub each_start: bool,
}

static NONE: Options = Options {
    initial: Vec::new(),
    named_goals: Vec::new(),
    at_least: Vec::new(),
    within: 0,
    margin: 0,
    reserved: Vec::new(),
    each_start: false,
};

impl Options {
    fn check(&self, question: Question) -> Result<(), Error> {
        use Question::{Check, Chokepoints, Corridor, Distances, DistancesToGoal, Reinforce};

        let given = [
            (
                !self.initial.is_empty(),
                &[Distances, DistancesToGoal][..],
                "only distances and fields take initial costs",
            ),
            (!self.at_least.is_empty(), &[Check], "only a check takes `at_least`"),
            (
                self.each_start,
                &[Check, Chokepoints],
                "only a check and chokepoints take `each_start`",
            ),
            (self.within != 0, &[Corridor], "only a corridor takes `within`"),
            (self.margin != 0, &[Reinforce], "only `reinforce` takes a margin"),
            (!self.reserved.is_empty(), &[Reinforce], "only `reinforce` takes reserved cells"),
        ];
        match given.iter().find(|(is_given, users, _)| *is_given && !users.contains(&question)) {
            Some(&(.., cause)) => Err(Error::new(ErrorKind::InvalidQuery, cause)),
            None => Ok(()),
        }
    }
}

impl Query {
    /// Gives some goals an initial cost, which is added to every route that ends there and counts
    /// towards a cost limit. In [`distances`](crate::Solver::distances) they are starts. A walker leaves a
    /// goal if going on is cheaper. Of two costs for one cell, the lower counts.
    ///
    /// It serves `distances`, [`distances_to_goal`](crate::Solver::distances_to_goal) and
    /// [`field`](crate::Solver::field). Other questions refuse it.
    ///
    /// ```
    /// use wallbreak::{Budget, Grid, Pos, Query, Solver};
    ///
    /// let (grid, [crumb, feast]): (Grid, _) = (".....".parse()?, [1, 4].map(|x| Pos::xy(x, 0)));
    /// let query = Query::towards([crumb, feast], Budget::at_most(0)).with_initial([(crumb, 10)]);
    /// let field = Solver::new().field(&grid, &query)?;
    /// assert_eq!(field.next_step(crumb, 0), Some(Pos::xy(2, 0)));
    /// # Ok::<(), wallbreak::Error>(())
    /// ```
    #[must_use]
    pub fn with_initial(self, costs: impl IntoIterator<Item = (Pos, u32)>) -> Self {
        self.edited(|options| {
            options.initial.extend(costs);
            options.initial.sort_unstable();
            options.initial.dedup_by_key(|(pos, _)| *pos);
        })
    }

    /// Adds goals that [`check`](crate::Solver::check) judges by name, each as one goal however many
    /// cells it has. For any other question, their cells are just goals.
    #[must_use]
    pub fn with_named_goals(self, goals: impl IntoIterator<Item = NamedEnd>) -> Self {
        let goals = Vec::from_iter(goals);
        self.with_more_goals(goals.iter().flat_map(NamedEnd::cells).copied())
            .edited(|options| options.named_goals.extend(goals))
    }

    /// Makes [`check`](crate::Solver::check) also fail each goal of this name that needs fewer `breaks`.
    #[must_use]
    pub fn with_at_least(self, name: &str, breaks: u64) -> Self {
        self.edited(|options| options.at_least.push((name.to_owned(), breaks)))
    }

    /// Widens a [`corridor`](crate::Solver::corridor) to routes that cost up to `extra` more than the
    /// shortest. It is 0 by default, and may be infinite.
    #[must_use]
    pub fn with_within(self, extra: impl Into<f64>) -> Self {
        self.edited(|options| options.within = extra.into().to_bits())
    }

    /// Keeps [`reinforce`](crate::Solver::reinforce) from building within this many rows and columns
    /// of a start or a goal.
    #[must_use]
    pub fn with_margin(self, margin: usize) -> Self {
        self.edited(|options| options.margin = margin)
    }

    /// Adds cells that [`reinforce`](crate::Solver::reinforce) may not build on.
    #[must_use]
    pub fn with_reserved(self, cells: impl IntoIterator<Item = Pos>) -> Self {
        self.edited(|options| options.reserved.extend(cells))
    }

    /// Judges by the worst start, and not by the best. In [`check`](crate::Solver::check), each goal must then
    /// pass from every start. In [`chokepoints`](crate::Solver::chokepoints), a cost is the highest of any
    /// start, so a cell that cuts one off leaves no route. It takes the time of one question for each start.
    #[must_use]
    pub fn with_each_start(self, each_start: bool) -> Self {
        self.edited(|options| options.each_start = each_start)
    }

    pub(crate) fn options(&self) -> &Options {
        self.options.as_deref().unwrap_or(&NONE)
    }

    /// Fails if the query has an option that `question` would ignore.
    #[inline]
    pub(crate) fn check_options(&self, question: Question) -> Result<(), Error> {
        self.options.as_ref().map_or(Ok(()), |options| options.check(question))
    }

    pub(crate) fn without_options(&self) -> Self {
        let mut query = self.clone();
        query.options = None;
        query
    }

    fn edited(mut self, edit: impl FnOnce(&mut Options)) -> Self {
        edit(self.options.get_or_insert_with(|| Box::new(NONE.clone())));
        self.options.take_if(|options| **options == NONE);
        self
    }
}
