//! The class behind `lifetank.Universe`, whose docstrings say what each method does.

use crate::arguments::{self, Argument};
use crate::shared_tank::SharedTank;
use crate::{opening, results, stepping, sweep};
use lifetank::base::{Error, Point, Result, Size};
use lifetank::editor::{Edit, whole_cells};
use lifetank::rule::Rule;
use lifetank::run::{grid_area, grid_states};
use lifetank::settings::Value;
use lifetank::tank::{Origin, SaveTarget, Tank};
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict};
use std::path::{Path, PathBuf};

/// Rows and columns.
type Shape = (usize, usize);

#[pyclass(frozen, module = "lifetank._native")]
pub struct Board(SharedTank);

#[pymethods]
impl Board {
    #[staticmethod]
    fn open(
        py: Python,
        file: Option<&[u8]>,
        settings: Vec<(String, Argument)>,
        folder: PathBuf,
        fresh_seed: u32,
    ) -> PyResult<Self> {
        let settings = settings
            .into_iter()
            .map(|(name, value)| arguments::value(&value, &name).map(|value| (name, value)))
            .collect::<PyResult<Vec<_>>>()?;
        let open =
            |call: &mut _| opening::with_settings(file, &settings, &folder, fresh_seed, call);
        SharedTank::open(py, open).map(Self)
    }

    #[staticmethod]
    fn from_link(py: Python, link: String, fresh_seed: u32) -> PyResult<Self> {
        SharedTank::open(py, |call| opening::open(Origin::Link(link), fresh_seed, call)).map(Self)
    }

    #[staticmethod]
    fn from_stored(py: Python, stored: String) -> PyResult<Self> {
        let origin = Origin::Storage(stored.into_bytes().into());
        SharedTank::open(py, |call| opening::open(origin, 0, call)).map(Self)
    }

    fn stored(&self, py: Python) -> PyResult<String> {
        self.write(py, SaveTarget::Storage)
    }

    fn link(&self, py: Python) -> PyResult<String> {
        self.write(py, SaveTarget::Link)
    }

    fn save(&self, py: Python, format: String) -> PyResult<String> {
        self.write(py, SaveTarget::File(format))
    }

    fn thumbnail(&self, py: Python) -> PyResult<String> {
        self.0.work(py, "Drawing", |tank, call| call.finish(tank.thumbnail()?))
    }

    fn warnings(&self, py: Python) -> PyResult<Vec<String>> {
        self.0.read(py, |tank| Ok(tank.warnings().to_vec()))
    }

    fn move_to_workshop(&self, py: Python) -> PyResult<()> {
        self.0.work(py, "Opening", |tank, call| {
            *tank = call.finish(tank.to_workshop(false)?)?;
            Ok(())
        })
    }

    fn world(&self, py: Python) -> PyResult<String> {
        self.0.read(py, |tank| Ok(tank.run().spec.name.clone()))
    }

    fn states(&self, py: Python) -> PyResult<Vec<String>> {
        self.0.read(py, |tank| Ok(tank.run().spec.states.clone()))
    }

    fn generation(&self, py: Python) -> PyResult<u64> {
        self.0.read(py, |tank| Ok(tank.run().generation))
    }

    fn population(&self, py: Python) -> PyResult<u128> {
        self.0.read(py, |tank| Ok(tank.run().world.population()))
    }

    /// `None` for a board without bounds.
    fn shape(&self, py: Python) -> PyResult<Option<Shape>> {
        self.0.read(py, |tank| Ok(Some(shape(tank)).filter(|_| !tank.run().world.is_infinite())))
    }

    fn counts<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let owned = |(name, count): (&str, u128)| (name.to_owned(), count);
        let counts = self.0.read(py, |tank| Ok(Vec::from_iter(tank.run().counts().map(owned))))?;
        counts.into_py_dict(py)
    }

    fn measures<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        self.0.read(py, |tank| Ok(tank.run().measures_and_results()))?.into_py_dict(py)
    }

    fn get(&self, py: Python, name: &str) -> PyResult<Py<PyAny>> {
        results::value(py, self.0.read(py, |tank| tank.run().get(name))?)
    }

    fn set(&self, py: Python, name: String, value: &Argument) -> PyResult<()> {
        let value = arguments::value(value, &name)?;
        self.edit(py, |tank| {
            let refusal = tank.run().settings.with(&name, value.clone()).err();
            let table = opening::missing_table(refusal.as_ref(), Path::new(""))?;
            Ok(Edit::Set(name, table.map_or(value, |table| Value::Rule(Rule::Table(table)))))
        })
    }

    fn clear(&self, py: Python) -> PyResult<()> {
        self.edit(py, |_| Ok(Edit::Clear))
    }

    fn origin(&self, py: Python) -> PyResult<(i64, i64)> {
        self.0.read(py, |tank| Ok(grid_area(tank.run()))).map(|area| (area.left, area.top))
    }

    fn cells(&self, py: Python) -> PyResult<(Vec<u8>, Shape)> {
        let (area, states) = self.0.read(py, |tank| grid_states(tank.run()))?;
        Ok((states, (area.height as usize, area.width as usize)))
    }

    fn set_cells(&self, py: Python, states: &[u8], shape: Shape) -> PyResult<()> {
        self.edit(py, |tank| check_shape(tank, shape).map(|()| Edit::SetCells(states.to_vec())))
    }

    fn get_cell(&self, py: Python, x: &Argument, y: &Argument) -> PyResult<u8> {
        let point = arguments::point(x, y)?;
        self.0.read(py, |tank| tank.run().cell(point))
    }

    fn set_cell(&self, py: Python, x: &Argument, y: &Argument, state: &Argument) -> PyResult<()> {
        let (point, state) = (arguments::point(x, y)?, arguments::state(state)?);
        self.edit(py, |_| Ok(Edit::SetCell(point, state)))
    }

    /// The bytes are those of an array of `float64`.
    fn values(&self, py: Python, name: &str) -> PyResult<(Vec<u8>, Shape)> {
        self.0.read(py, |tank| {
            let values = tank.run().world.values(tank.run().spec.number(name)?);
            Ok((values.iter().flat_map(|value| value.to_ne_bytes()).collect(), shape(tank)))
        })
    }

    fn set_values(&self, py: Python, name: String, values: &[u8], shape: Shape) -> PyResult<()> {
        let values = values.as_chunks().0.iter().map(|&bytes| f64::from_ne_bytes(bytes));
        self.edit(py, |tank| {
            tank.run().spec.number(&name)?;
            check_shape(tank, shape).map(|()| Edit::SetValues(name, values.collect()))
        })
    }

    fn add_zone(&self, py: Python, kind: String, x: f64, y: f64, radius: f64) -> PyResult<()> {
        self.edit(py, |_| {
            let (x, y) = (whole_cells(x, "a zone's x")?, whole_cells(y, "a zone's y")?);
            let radius = whole_cells(radius, "a zone's radius")?;
            Ok(Edit::AddZone { kind, centre: Point::new(x.into(), y.into()), radius })
        })
    }

    fn clear_zones(&self, py: Python) -> PyResult<()> {
        self.edit(py, |_| Ok(Edit::ClearZones))
    }

    fn step(&self, py: Python, steps: &Argument) -> PyResult<()> {
        let steps = arguments::steps(steps)?;
        self.0.work(py, "Running", |tank, call| stepping::step(tank, steps, call))
    }

    fn history(&self, py: Python, steps: &Argument) -> PyResult<Py<PyAny>> {
        let steps = arguments::steps(steps)?;
        let rows = self.0.work(py, "Running", |tank, call| stepping::history(tank, steps, call))?;
        results::rows(py, rows)
    }

    fn sweep(&self, py: Python, plan: arguments::Plan) -> PyResult<Py<PyAny>> {
        let plan = plan.converted()?;
        let rows = self.0.work(py, "Sweeping", |tank, call| sweep::sweep(tank, &plan, call))?;
        results::rows(py, rows)
    }
}

impl Board {
    fn write(&self, py: Python, target: SaveTarget) -> PyResult<String> {
        self.0.work(py, "Writing", |tank, call| call.finish(tank.writing(target)?))
    }

    fn edit(&self, py: Python, edit: impl FnOnce(&Tank) -> Result<Edit> + Send) -> PyResult<()> {
        self.0.work(py, "Making the new board", |tank, call| {
            let edit = edit(tank)?;
            stepping::edit(tank, edit, call)
        })
    }
}

fn shape(tank: &Tank) -> Shape {
    let Size { width, height } = tank.run().world.size();
    (height, width)
}

fn check_shape(tank: &Tank, given: Shape) -> Result<()> {
    let own = shape(tank);
    if given == own || tank.run().world.is_infinite() {
        return Ok(());
    }
    Err(Error::new(format!("the array must have the board's shape {own:?}, not {given:?}")))
}
