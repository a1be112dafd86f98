//! The paths through the engine, so that tests can see which were taken.

macro_rules! events {
    ($($event:ident),+ $(,)?) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub(crate) enum Event {
            $($event),+
        }

        #[cfg(test)]
        impl Event {
            pub const ALL: &[Self] = &[$(Self::$event),+];
        }
    };
}

events! {
    Reach,
    ReachDiagonally,
    ReachStrongWall,
    ReachMet,
    ProvedNoRoute,
    Tiles,
    TilesSpecialCell,
    TilesTowardsRectangle,
    TilesCompacted,
    Jumps,
    JumpsNearCosts,
    JumpsWithBudget,
    BreadthFirst,
    FlatBreadthFirst,
    Dijkstra,
    General,
    GeneralWide,
    HistoryThinned,
    GaveWay,
    Backward,
    Contours,
    BudgetExceedsSteps,
    UnlimitedFits,
    UnlimitedOverspends,
    PricesFoundShortest,
    PricesFoundFewest,
    PricesBrokeTie,
    PricesTunedOn,
    PricesOvertaken,
    ReplacementPaths,
    Detours,
    Hurdles,
}
