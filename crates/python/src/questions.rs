//! The questions that a grid answers.

use numpy::PyArray2;
use pyo3::prelude::*;
use wallbreak::Solver;

use crate::answers::{Cost, NoRoute, Shortcuts, TradeoffPoint, distance_array};
use crate::arguments::{self, Breaks};
use crate::field::Field;
use crate::grid::Grid;
use crate::keywords::Keywords;
use crate::request::Request;
use crate::route::Route;

#[pymethods]
impl Grid {
    /// The route of least cost; among those, one with the fewest breaks. None if no route.
    #[pyo3(signature = (start, goal, *, breaks, **options))]
    fn shortest(
        grid: &Bound<'_, Self>,
        start: &Bound<'_, PyAny>,
        goal: &Bound<'_, PyAny>,
        breaks: Breaks,
        options: Option<&Keywords>,
    ) -> PyResult<Option<Route>> {
        let request = Request::new(grid, breaks, options)?.between(start, goal)?;
        let route = request.ask(Solver::shortest)?;
        Ok(route.map(|route| Route::new(route, grid, request.query)))
    }

    /// The cost of shortest(), found with less memory. None if there is no route.
    #[pyo3(signature = (start, goal, *, breaks, **options))]
    fn shortest_cost(
        grid: &Bound<'_, Self>,
        start: &Bound<'_, PyAny>,
        goal: &Bound<'_, PyAny>,
        breaks: Breaks,
        options: Option<&Keywords>,
    ) -> PyResult<Option<Cost>> {
        let request = Request::new(grid, breaks, options)?.between(start, goal)?;
        Ok(request.ask(Solver::shortest_cost)?.map(Cost::from))
    }

    /// The route with the fewest breaks; among those, one of least cost. None if no route.
    #[pyo3(signature = (start, goal, *, breaks=Breaks::ANY, **options))]
    fn fewest_breaks(
        grid: &Bound<'_, Self>,
        start: &Bound<'_, PyAny>,
        goal: &Bound<'_, PyAny>,
        breaks: Breaks,
        options: Option<&Keywords>,
    ) -> PyResult<Option<Route>> {
        let request = Request::new(grid, breaks, options)?.between(start, goal)?;
        let route = request.ask(Solver::fewest_breaks)?;
        Ok(route.map(|route| Route::new(route, grid, request.query)))
    }

    /// The smallest budget that has a route, whatever breaks is. None if no budget is enough.
    #[pyo3(signature = (start, goal, *, breaks=Breaks::ANY, **options))]
    fn breaks_needed(
        grid: &Bound<'_, Self>,
        start: &Bound<'_, PyAny>,
        goal: &Bound<'_, PyAny>,
        breaks: Breaks,
        options: Option<&Keywords>,
    ) -> PyResult<Option<u64>> {
        let request = Request::new(grid, breaks, options)?.between(start, goal)?;
        request.ask(Solver::breaks_needed)
    }

    /// The shortest route, or else the route to the cell in reach that is nearest a goal.
    ///
    /// None only if every start is solid.
    #[pyo3(signature = (start, goal, *, breaks, **options))]
    fn closest(
        grid: &Bound<'_, Self>,
        start: &Bound<'_, PyAny>,
        goal: &Bound<'_, PyAny>,
        breaks: Breaks,
        options: Option<&Keywords>,
    ) -> PyResult<Option<Route>> {
        let request = Request::new(grid, breaks, options)?.between(start, goal)?;
        let route = request.ask(Solver::closest)?;
        Ok(route.map(|route| Route::new(route, grid, request.query)))
    }

    /// Every (breaks, cost) that no route beats on both, by breaks. Empty if no route.
    #[pyo3(signature = (start, goal, *, breaks=Breaks::ANY, **options))]
    fn tradeoff(
        grid: &Bound<'_, Self>,
        start: &Bound<'_, PyAny>,
        goal: &Bound<'_, PyAny>,
        breaks: Breaks,
        options: Option<&Keywords>,
    ) -> PyResult<Vec<TradeoffPoint>> {
        let request = Request::new(grid, breaks, options)?.between(start, goal)?;
        Ok(request.ask(Solver::tradeoff)?.into_iter().map(TradeoffPoint::from).collect())
    }

    /// Each wall that, broken alone, makes the best route cheaper or makes one possible.
    ///
    ///     min_saves: leave out the walls that save less.
    #[pyo3(signature = (start, goal, *, breaks=Breaks::ANY, min_saves=0.0, **options))]
    fn shortcuts(
        grid: &Bound<'_, Self>,
        start: &Bound<'_, PyAny>,
        goal: &Bound<'_, PyAny>,
        breaks: Breaks,
        #[pyo3(from_py_with = arguments::min_saves)] min_saves: f64,
        options: Option<&Keywords>,
    ) -> PyResult<Shortcuts> {
        let request = Request::new(grid, breaks, options)?.between(start, goal)?;
        let mut shortcuts = request.ask(Solver::shortcuts)?;
        shortcuts.retain_saving(min_saves);
        Shortcuts::new(grid.py(), &shortcuts)
    }

    /// Why shortest() finds no route with the same arguments. None if it finds one.
    #[pyo3(signature = (start, goal, *, breaks, **options))]
    fn why_no_route(
        grid: &Bound<'_, Self>,
        start: &Bound<'_, PyAny>,
        goal: &Bound<'_, PyAny>,
        breaks: Breaks,
        options: Option<&Keywords>,
    ) -> PyResult<Option<NoRoute>> {
        let request = Request::new(grid, breaks, options)?.between(start, goal)?;
        Ok(request.ask(Solver::why_no_route)?.map(NoRoute::from))
    }

    /// The least cost from a start to every cell, as float64, with inf where out of reach.
    ///
    ///     initial: a whole number for each start, added to the routes that begin there.
    #[pyo3(signature = (start, *, breaks, initial=None, **options))]
    fn distances(
        grid: &Bound<'_, Self>,
        start: &Bound<'_, PyAny>,
        breaks: Breaks,
        initial: Option<&Bound<'_, PyAny>>,
        options: Option<&Keywords>,
    ) -> PyResult<Py<PyArray2<f64>>> {
        let request = Request::new(grid, breaks, options)?.leaving(start, initial)?;
        distance_array(grid.py(), request.ask(Solver::distances)?)
    }

    /// The least cost from every cell to a goal, as float64, with inf where out of reach.
    ///
    ///     initial: a whole number for each goal, added to the routes that end there.
    #[pyo3(signature = (goal, *, breaks, initial=None, **options))]
    fn distances_to_goal(
        grid: &Bound<'_, Self>,
        goal: &Bound<'_, PyAny>,
        breaks: Breaks,
        initial: Option<&Bound<'_, PyAny>>,
        options: Option<&Keywords>,
    ) -> PyResult<Py<PyArray2<f64>>> {
        let request = Request::new(grid, breaks, options)?.towards(goal, initial)?;
        distance_array(grid.py(), request.ask(Solver::distances_to_goal)?)
    }

    /// The way to a goal from every cell, for every budget up to breaks, from one search.
    ///
    ///     initial: a whole number for each goal, added to the routes that end there.
    #[pyo3(signature = (goal, *, breaks, initial=None, **options))]
    fn field(
        grid: &Bound<'_, Self>,
        goal: &Bound<'_, PyAny>,
        breaks: Breaks,
        initial: Option<&Bound<'_, PyAny>>,
        options: Option<&Keywords>,
    ) -> PyResult<Field> {
        let request = Request::new(grid, breaks, options)?.towards(goal, initial)?;
        let field = request.ask(Solver::field)?;
        Ok(Field { field, grid: grid.clone().unbind(), query: request.query })
    }
}
