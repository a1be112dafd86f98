use super::breadth_first::BreadthFirst;
use crate::storage::MOST_WALLS;

/// Every size at which the solver changes its method. Tests lower them, so that small maps reach
/// all the code. None changes the cost or the breaks of an answer.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Thresholds {
    /// The work of the first turn. Short queries never get further.
    pub first_turn: usize,
    /// The most work in one turn, and between two looks at the interrupt.
    pub longest_turn: usize,
    /// Searches have a heuristic unless more than this percentage of the cells is costly.
    pub costly_percent: usize,
    /// Tiles give way no sooner than this percentage of the work of a pass cell by cell.
    pub restart_percent: usize,
    /// The largest budget that tiles take.
    pub tile_budget: u64,
    /// The patches that tiles keep for a route, for every four million cells or part of that.
    pub tile_history: usize,
    /// The spent patches that tiles leave in their log before they compact it.
    pub tile_compaction: usize,
    /// Jump points take maps with at least this many cells for each costly one.
    pub cells_per_costly: usize,
    /// The largest budget that jump points take.
    pub jump_budget: u64,
    /// The open cells that they need for each thin wall, and each break of the budget.
    pub open_per_thin_wall: usize,
    /// With a budget, they give way if their scans pass fewer cells than this for each point.
    pub cells_per_jump_point: usize,
    /// The largest budget that the breadth-first search takes.
    pub breadth_first_budget: u64,
    /// The same for its form for corridors.
    pub corridor_budget: u64,
    /// The budget above which the search that ignores it takes turns from the start.
    pub large_budget: u64,
    /// Prices take over from a budgeted search that looks like taking this many times the work of one
    /// search at a price. `None` turns them off.
    pub work_worth_prices: Option<f64>,
    /// Prices are worth trying once no other could raise their bound by more than this part of what
    /// the answer's breaks are worth.
    pub price_tolerance: f64,
    /// The labels in a history before it is first thinned out.
    pub long_history: usize,
    /// Chokepoints take two whole tables of costs if the map has at most this many cells, times the
    /// square of the route's length. Along a shorter route, a search for each cell is faster.
    pub short_route: usize,
    /// Chokepoints find the corridor first if their detours look like taking this many times the work
    /// of visiting each cell once for each number of breaks.
    pub work_worth_corridor: f64,
    /// The cost, and the breaks, above which labels need 128-bit keys.
    pub narrow_cost: u64,
    pub narrow_breaks: u64,
}

impl Default for Thresholds {
    fn default() -> Self {
        Self {
            first_turn: 1024,
            longest_turn: 1 << 19,
            costly_percent: 50,
            restart_percent: 100,
            tile_budget: 65534,
            tile_history: 4 << 20,
            tile_compaction: 1024,
            cells_per_costly: 100,
            jump_budget: MOST_WALLS as u64,
            open_per_thin_wall: 20,
            cells_per_jump_point: 12,
            breadth_first_budget: BreadthFirst::MOST_BREAKS,
            corridor_budget: 17,
            large_budget: 10,
            work_worth_prices: Some(3.0),
            price_tolerance: 0.05,
            long_history: 1 << 21,
            short_route: 64,
            work_worth_corridor: 20.0,
            narrow_cost: 1 << 29,
            narrow_breaks: 1 << 28,
        }
    }
}
