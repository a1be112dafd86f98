//! Every number at which the solver changes its method. Tests lower them, so that small maps reach
//! all the code. None changes the cost or the breaks of an answer.

use super::fast::{BreadthFirst, Jumps};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Thresholds {
    /// Without the fast paths, the general search takes every job.
    pub fast_paths: bool,

    // Turns.
    /// The work of the first turn. Short queries never get further.
    pub first_turn: usize,
    /// The most work in one turn, and between two looks at the interrupt.
    pub longest_turn: usize,
    /// A short turn is the whole one divided by this.
    pub short_turn_divisor: usize,
    /// But it has at least this much work, unless the whole turn has less.
    pub shortest_turn: usize,

    // The heuristic.
    /// A search has one unless more than this percentage of the cells cost more than the cheapest.
    pub costly_percent: usize,
    /// Where no cell costs 1, it is given up after this percentage of the work of a pass without it.
    pub heuristic_percent: usize,

    // Tiles.
    /// The largest budget that they take.
    pub tile_budget: u64,
    /// They give way if their floods enter fewer cells than this each.
    pub cells_per_flood: f64,
    /// The same early in a search, where their heuristic is worth more.
    pub cells_per_early_flood: f64,
    /// A search is early until it has had one flood for this many cells of its area.
    pub early_area_per_flood: usize,
    /// They do not give way before one flood for this many cells. Unpacking those cells for another
    /// search takes about as long as the flood did.
    pub restart_area_per_flood: usize,
    /// The patches that they keep for a route, for every four million cells or part of that.
    pub tile_history: usize,
    /// The spent patches that they leave in their log before they compact it.
    pub tile_compaction: usize,

    // Jump points.
    /// The largest budget that they take.
    pub jump_budget: u64,
    /// They take maps with at least this many cells for each costly one.
    pub cells_per_costly: usize,
    /// The open cells that they need for each thin wall, and each break of the budget.
    pub open_per_thin_wall: usize,
    /// With a budget, they give way if their scans pass fewer cells than this for each point.
    pub cells_per_jump_point: usize,

    // The breadth-first searches.
    /// The largest budget that the paged one takes.
    pub breadth_first_budget: u64,
    /// The largest budget that the flat one takes.
    pub flat_budget: u64,
    /// The flat one unpacks the whole map, which may have this many cells for each unit of work so far.
    pub flat_cells_per_work: usize,

    // Memory, as the divisor of the limit that a search's tables of the whole map must fit in.
    pub tables_memory_divisor: usize,
    /// For the flat breadth-first search, whose tables come on top of those of tiles.
    pub flat_memory_divisor: usize,

    // The search that ignores the budget.
    /// It is the favourite above this budget.
    pub large_budget: u64,
    /// Below that, it gets turns once the main search has this many labels for each cell.
    pub labels_worth_unlimited: f64,
    /// The same once some of its own labels have exceeded the budget, so that its answer may too.
    pub labels_worth_overspending: f64,

    // Prices.
    /// They take over from a main search that looks like taking this many times the work of one
    /// search at a price. `None` turns them off.
    pub work_worth_prices: Option<f64>,
    /// The work of one cell at a price, with whole costs and with octile moves.
    pub priced_cell_work: f64,
    pub priced_octile_cell_work: f64,
    /// The labels of the main search that take as long as that cell, in the same two cases.
    pub priced_cell_labels: f64,
    pub priced_octile_cell_labels: f64,
    /// They stop being the favourite when one search takes this many times the work of one at a price.
    pub work_of_weak_prices: f64,
    /// They are worth trying once no other price could raise their bound by more than this part of
    /// what the answer's breaks are worth.
    pub price_tolerance: f64,

    // Questions.
    /// Chokepoints take replacement paths if the map has at most this many cells, times the square of
    /// the route's length. Along a shorter route, a search for each cell is faster.
    pub short_route: usize,
    /// They share their detours if a search for each looks like taking this many times the work of
    /// visiting each cell once for each number of breaks. `None` turns that off.
    pub work_worth_detours: Option<f64>,
    /// Under a cost limit, a check searches for each goal on its own if there are at most this many.
    pub few_goals: usize,

    // Sizes.
    /// The labels in a history before it is first thinned out.
    pub long_history: usize,
    /// The cost, and the breaks, above which labels need 128-bit keys.
    pub narrow_cost: u64,
    pub narrow_breaks: u64,
}

impl Default for Thresholds {
    fn default() -> Self {
        Self {
            fast_paths: true,
            first_turn: 1024,
            longest_turn: 1 << 19,
            short_turn_divisor: 32,
            shortest_turn: 256,
            costly_percent: 50,
            heuristic_percent: 25,
            tile_budget: 65534,
            cells_per_flood: 3.5,
            cells_per_early_flood: 2.5,
            early_area_per_flood: 8,
            restart_area_per_flood: 256,
            tile_history: 4 << 20,
            tile_compaction: 1024,
            jump_budget: Jumps::MOST_BREAKS,
            cells_per_costly: 100,
            open_per_thin_wall: 20,
            cells_per_jump_point: 12,
            breadth_first_budget: BreadthFirst::MOST_BREAKS,
            flat_budget: 17,
            flat_cells_per_work: 100,
            tables_memory_divisor: 2,
            flat_memory_divisor: 4,
            large_budget: 10,
            labels_worth_unlimited: 1.5,
            labels_worth_overspending: 5.0,
            work_worth_prices: Some(3.0),
            priced_cell_work: 1.0,
            priced_octile_cell_work: 4.0,
            priced_cell_labels: 6.0,
            priced_octile_cell_labels: 3.0,
            work_of_weak_prices: 4.0,
            price_tolerance: 0.05,
            short_route: 64,
            work_worth_detours: Some(20.0),
            few_goals: 8,
            long_history: 1 << 21,
            narrow_cost: 1 << 29,
            narrow_breaks: 1 << 28,
        }
    }
}
