//! The questions that a grid answers.

// Each takes the same keyword arguments, which Python shows by name.
#![allow(clippy::too_many_arguments)]

use numpy::PyArray2;
use pyo3::prelude::*;
use wallbreak::{Error, Query, Solver};

use crate::answers::{Cost, NoRoute, Shortcuts, TradeoffPoint, distance_array};
use crate::arguments::{self, Breaks, Bytes, Rules};
use crate::field::Field;
use crate::grid::Grid;
use crate::route::Route;
use crate::search;

fn ask<T: Send>(
    grid: &Bound<'_, Grid>,
    query: &Query,
    max_memory: Option<Bytes>,
    question: fn(&mut Solver, &wallbreak::Grid, &Query) -> Result<T, Error>,
) -> PyResult<T> {
    let cells = grid.get().snapshot();
    search::run(grid.py(), max_memory, |solver| question(solver, &cells, query))
}

#[pymethods]
impl Grid {
    /// The route of least cost; among those, one with the fewest breaks. None if no route.
    #[pyo3(signature = (
        start, goal, *, breaks, moves="four", corners="both-open", max_cost=None, max_memory=None
    ))]
    fn shortest(
        grid: &Bound<'_, Self>,
        start: &Bound<'_, PyAny>,
        goal: &Bound<'_, PyAny>,
        breaks: Breaks,
        moves: &str,
        corners: &str,
        max_cost: Option<f64>,
        max_memory: Option<Bytes>,
    ) -> PyResult<Option<Route>> {
        let query = Rules { breaks, moves, corners, max_cost }.between(grid, start, goal)?;
        let route = ask(grid, &query, max_memory, Solver::shortest)?;
        Ok(route.map(|route| Route::new(route, grid, query)))
    }

    /// The cost of shortest(), found with less memory. None if there is no route.
    #[pyo3(signature = (
        start, goal, *, breaks, moves="four", corners="both-open", max_cost=None, max_memory=None
    ))]
    fn shortest_cost(
        grid: &Bound<'_, Self>,
        start: &Bound<'_, PyAny>,
        goal: &Bound<'_, PyAny>,
        breaks: Breaks,
        moves: &str,
        corners: &str,
        max_cost: Option<f64>,
        max_memory: Option<Bytes>,
    ) -> PyResult<Option<Cost>> {
        let query = Rules { breaks, moves, corners, max_cost }.between(grid, start, goal)?;
        Ok(ask(grid, &query, max_memory, Solver::shortest_cost)?.map(Cost::from))
    }

    /// The route with the fewest breaks; among those, one of least cost. None if no route.
    #[pyo3(signature = (
        start, goal, *, breaks=Breaks::ANY,
        moves="four", corners="both-open", max_cost=None, max_memory=None
    ))]
    fn fewest_breaks(
        grid: &Bound<'_, Self>,
        start: &Bound<'_, PyAny>,
        goal: &Bound<'_, PyAny>,
        breaks: Breaks,
        moves: &str,
        corners: &str,
        max_cost: Option<f64>,
        max_memory: Option<Bytes>,
    ) -> PyResult<Option<Route>> {
        let query = Rules { breaks, moves, corners, max_cost }.between(grid, start, goal)?;
        let route = ask(grid, &query, max_memory, Solver::fewest_breaks)?;
        Ok(route.map(|route| Route::new(route, grid, query)))
    }

    /// The smallest budget that has a route, whatever breaks is. None if no budget is enough.
    #[pyo3(signature = (
        start, goal, *, breaks=Breaks::ANY,
        moves="four", corners="both-open", max_cost=None, max_memory=None
    ))]
    fn breaks_needed(
        grid: &Bound<'_, Self>,
        start: &Bound<'_, PyAny>,
        goal: &Bound<'_, PyAny>,
        breaks: Breaks,
        moves: &str,
        corners: &str,
        max_cost: Option<f64>,
        max_memory: Option<Bytes>,
    ) -> PyResult<Option<u64>> {
        let query = Rules { breaks, moves, corners, max_cost }.between(grid, start, goal)?;
        ask(grid, &query, max_memory, Solver::breaks_needed)
    }

    /// The shortest route, or else the route to the cell in reach that is nearest a goal.
    ///
    /// None only if every start is solid.
    #[pyo3(signature = (
        start, goal, *, breaks, moves="four", corners="both-open", max_cost=None, max_memory=None
    ))]
    fn closest(
        grid: &Bound<'_, Self>,
        start: &Bound<'_, PyAny>,
        goal: &Bound<'_, PyAny>,
        breaks: Breaks,
        moves: &str,
        corners: &str,
        max_cost: Option<f64>,
        max_memory: Option<Bytes>,
    ) -> PyResult<Option<Route>> {
        let query = Rules { breaks, moves, corners, max_cost }.between(grid, start, goal)?;
        let route = ask(grid, &query, max_memory, Solver::closest)?;
        Ok(route.map(|route| Route::new(route, grid, query)))
    }

    /// Every (breaks, cost) that no route beats on both, by breaks. Empty if no route.
    #[pyo3(signature = (
        start, goal, *, breaks=Breaks::ANY,
        moves="four", corners="both-open", max_cost=None, max_memory=None
    ))]
    fn tradeoff(
        grid: &Bound<'_, Self>,
        start: &Bound<'_, PyAny>,
        goal: &Bound<'_, PyAny>,
        breaks: Breaks,
        moves: &str,
        corners: &str,
        max_cost: Option<f64>,
        max_memory: Option<Bytes>,
    ) -> PyResult<Vec<TradeoffPoint>> {
        let query = Rules { breaks, moves, corners, max_cost }.between(grid, start, goal)?;
        Ok(ask(grid, &query, max_memory, Solver::tradeoff)?
            .into_iter()
            .map(TradeoffPoint::from)
            .collect())
    }

    /// Each wall that, broken alone, makes the best route cheaper or makes one possible.
    ///
    ///     min_saves: leave out the walls that save less.
    #[pyo3(signature = (
        start, goal, *, breaks=Breaks::ANY, min_saves=0.0,
        moves="four", corners="both-open", max_cost=None, max_memory=None
    ))]
    fn shortcuts(
        grid: &Bound<'_, Self>,
        start: &Bound<'_, PyAny>,
        goal: &Bound<'_, PyAny>,
        breaks: Breaks,
        #[pyo3(from_py_with = arguments::min_saves)] min_saves: f64,
        moves: &str,
        corners: &str,
        max_cost: Option<f64>,
        max_memory: Option<Bytes>,
    ) -> PyResult<Shortcuts> {
        let query = Rules { breaks, moves, corners, max_cost }.between(grid, start, goal)?;
        let mut shortcuts = ask(grid, &query, max_memory, Solver::shortcuts)?;
        shortcuts.retain_saving(min_saves);
        Shortcuts::new(grid.py(), &shortcuts)
    }

    /// Why shortest() finds no route with the same arguments. None if it finds one.
    #[pyo3(signature = (
        start, goal, *, breaks, moves="four", corners="both-open", max_cost=None, max_memory=None
    ))]
    fn why_no_route(
        grid: &Bound<'_, Self>,
        start: &Bound<'_, PyAny>,
        goal: &Bound<'_, PyAny>,
        breaks: Breaks,
        moves: &str,
        corners: &str,
        max_cost: Option<f64>,
        max_memory: Option<Bytes>,
    ) -> PyResult<Option<NoRoute>> {
        let query = Rules { breaks, moves, corners, max_cost }.between(grid, start, goal)?;
        Ok(ask(grid, &query, max_memory, Solver::why_no_route)?.map(NoRoute::from))
    }

    /// The least cost from a start to every cell, as float64, with inf where out of reach.
    ///
    ///     initial: a whole number for each start, added to the routes that begin there.
    #[pyo3(signature = (
        start, *, breaks, initial=None,
        moves="four", corners="both-open", max_cost=None, max_memory=None
    ))]
    fn distances(
        grid: &Bound<'_, Self>,
        start: &Bound<'_, PyAny>,
        breaks: Breaks,
        initial: Option<&Bound<'_, PyAny>>,
        moves: &str,
        corners: &str,
        max_cost: Option<f64>,
        max_memory: Option<Bytes>,
    ) -> PyResult<Py<PyArray2<f64>>> {
        let query =
            Rules { breaks, moves, corners, max_cost }.leaving_after(grid, start, initial)?;
        distance_array(grid.py(), ask(grid, &query, max_memory, Solver::distances)?)
    }

    /// The least cost from every cell to a goal, as float64, with inf where out of reach.
    ///
    ///     initial: a whole number for each goal, added to the routes that end there.
    #[pyo3(signature = (
        goal, *, breaks, initial=None,
        moves="four", corners="both-open", max_cost=None, max_memory=None
    ))]
    fn distances_to_goal(
        grid: &Bound<'_, Self>,
        goal: &Bound<'_, PyAny>,
        breaks: Breaks,
        initial: Option<&Bound<'_, PyAny>>,
        moves: &str,
        corners: &str,
        max_cost: Option<f64>,
        max_memory: Option<Bytes>,
    ) -> PyResult<Py<PyArray2<f64>>> {
        let query = Rules { breaks, moves, corners, max_cost }.towards(grid, goal, initial)?;
        distance_array(grid.py(), ask(grid, &query, max_memory, Solver::distances_to_goal)?)
    }

    /// The way to a goal from every cell, for every budget up to breaks, from one search.
    ///
    ///     initial: a whole number for each goal, added to the routes that end there.
    #[pyo3(signature = (
        goal, *, breaks, initial=None,
        moves="four", corners="both-open", max_cost=None, max_memory=None
    ))]
    fn field(
        grid: &Bound<'_, Self>,
        goal: &Bound<'_, PyAny>,
        breaks: Breaks,
        initial: Option<&Bound<'_, PyAny>>,
        moves: &str,
        corners: &str,
        max_cost: Option<f64>,
        max_memory: Option<Bytes>,
    ) -> PyResult<Field> {
        let query = Rules { breaks, moves, corners, max_cost }.towards(grid, goal, initial)?;
        let field = ask(grid, &query, max_memory, Solver::field)?;
        Ok(Field { field, grid: grid.clone().unbind(), query })
    }
}
