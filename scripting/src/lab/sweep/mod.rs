//! The answers of a closure over a grid of values, and the forms in which they are shown.

mod cell;
#[cfg(feature = "native")]
mod plot;
mod scale;
mod spreadsheet;
mod terminal;

use sandtable_core::nearest;

pub(crate) use cell::SweepCell;

use crate::output::listed;

/// What the answers are called when the closure returns no map.
pub(crate) const VALUE: &str = "value";

/// A sweep as the files that a script asked for. The script names them, but only the user says where they go.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct SweepFiles {
    /// Letters, digits, `-` and `_`, so that it can name a file and no folder.
    pub name: String,
    /// A row for each point of the grid.
    pub csv: String,
    /// A plot of each measure.
    pub svg: String,
}

/// A sweep as a front end shows it.
pub struct SweepReport {
    /// The names of its axes, and then of its measures.
    pub titles: Vec<String>,
    /// How many axes it has.
    pub axes: usize,
    /// For each point, each value in words and, if it is one, as a number.
    pub rows: Vec<Vec<(String, Option<f64>)>>,
    /// The same for a spreadsheet.
    pub csv: String,
}

/// Values under one name: those that an axis runs through, or those that a measure took at each point.
#[derive(Clone, PartialEq)]
pub(crate) struct SweepColumn {
    pub(crate) name: String,
    pub(crate) cells: Vec<SweepCell>,
}

/// One or two axes, and what was measured at each point. The last axis runs fastest.
#[derive(Clone, PartialEq)]
pub(crate) struct Sweep {
    axes: Vec<SweepColumn>,
    measures: Vec<SweepColumn>,
}

/// Each point of a grid, as an index into each axis.
pub(crate) fn points(axes: &[SweepColumn]) -> Vec<Vec<usize>> {
    let mut points = vec![Vec::new()];
    for axis in axes {
        let mut longer = Vec::new();
        for point in &points {
            longer.extend((0..axis.cells.len()).map(|index| [&point[..], &[index]].concat()));
        }
        points = longer;
    }
    points
}

impl Sweep {
    /// `answers` has the named values of each of the [`points`]. A name that one of them lacks is blank there.
    pub(crate) fn new(axes: Vec<SweepColumn>, answers: Vec<Vec<(String, SweepCell)>>) -> Sweep {
        let mut measures = Vec::<SweepColumn>::new();
        let count = answers.len();
        for (point, answer) in answers.into_iter().enumerate() {
            for (name, cell) in answer {
                let known = measures.iter().position(|measure| measure.name == name).unwrap_or(measures.len());
                if known == measures.len() {
                    measures.push(SweepColumn { name, cells: vec![SweepCell::Blank; count] });
                }
                measures[known].cells[point] = cell;
            }
        }
        if measures.is_empty() {
            measures.push(SweepColumn { name: VALUE.into(), cells: vec![SweepCell::Blank; count] });
        }
        Sweep { axes, measures }
    }

    /// The same grid with only these measures, in this order.
    pub(crate) fn only(&self, names: &[String]) -> Result<Sweep, String> {
        let known = || self.measures.iter().map(|measure| measure.name.as_str());
        let pick = |name: &String| {
            self.measures.iter().find(|measure| measure.name == *name).cloned().ok_or_else(|| {
                let hint = nearest(name, known()).map(|near| format!("did you mean `{near}`?"));
                format!("the sweep has no `{name}`; {}", hint.unwrap_or(format!("it has {}", listed(known()))))
            })
        };
        let mut measures = Vec::new();
        for (index, name) in names.iter().enumerate() {
            if names[..index].contains(name) {
                return Err(format!("`{name}` is named twice"));
            }
            measures.push(pick(name)?);
        }
        if measures.is_empty() {
            return Err("name at least one measure".into());
        }
        Ok(Sweep { axes: self.axes.clone(), measures })
    }

    /// What was measured where the axes have these values.
    pub(crate) fn at(&self, values: &[SweepCell]) -> Result<Vec<(&str, &SweepCell)>, String> {
        if values.len() != self.axes.len() {
            return Err(format!("give one value for each axis: {}", listed(self.axes.iter().map(|axis| &axis.name))));
        }
        let mut point = 0;
        for (axis, value) in self.axes.iter().zip(values) {
            let Some(index) = axis.cells.iter().position(|cell| cell == value) else {
                return Err(format!("`{}` never is {value}", axis.name));
            };
            point = point * axis.cells.len() + index;
        }
        Ok(self.measured(point).collect())
    }

    fn measured(&self, point: usize) -> impl Iterator<Item = (&str, &SweepCell)> {
        self.measures.iter().map(move |measure| (measure.name.as_str(), &measure.cells[point]))
    }

    /// For each point, the value of each axis and then of each measure.
    pub(crate) fn rows(&self) -> impl Iterator<Item = Vec<(&str, &SweepCell)>> {
        points(&self.axes).into_iter().enumerate().map(|(number, point)| {
            let place = self.axes.iter().zip(point).map(|(axis, index)| (axis.name.as_str(), &axis.cells[index]));
            place.chain(self.measured(number)).collect()
        })
    }

    fn titles(&self) -> impl Iterator<Item = &str> {
        self.axes.iter().chain(&self.measures).map(|series| series.name.as_str())
    }

    /// A measure's cells for each value of the first axis, beside that value.
    fn lines<'a>(&'a self, measure: &'a SweepColumn) -> impl Iterator<Item = (&'a SweepCell, &'a [SweepCell])> {
        self.axes[0].cells.iter().zip(measure.cells.chunks(self.axes.get(1).map_or(1, |axis| axis.cells.len())))
    }

    /// `chance by defenders and voice`.
    fn caption(&self, measure: &SweepColumn) -> String {
        let axes: Vec<_> = self.axes.iter().map(|axis| axis.name.as_str()).collect();
        format!("{} by {}", measure.name, axes.join(" and "))
    }

    pub(crate) fn report(&self) -> SweepReport {
        let cells = |row: Vec<(&str, &SweepCell)>| row.iter().map(|(_, it)| (it.to_string(), it.number())).collect();
        SweepReport {
            titles: self.titles().map(cell::one_line).collect(),
            axes: self.axes.len(),
            rows: self.rows().map(cells).collect(),
            csv: self.to_csv(),
        }
    }

    pub(crate) fn export(&self, name: &str) -> Result<SweepFiles, String> {
        let is_plain = |c: char| c.is_alphanumeric() || matches!(c, '-' | '_');
        if !(1..=60).contains(&name.chars().count()) || !name.chars().all(is_plain) {
            return Err("an output's name is 1 to 60 letters, digits, `-` or `_`; `--out` names the folder".into());
        }
        // A build that cannot plot writes no files either, and the script should still run there.
        Ok(SweepFiles { name: name.into(), csv: self.to_csv(), svg: self.to_svg().unwrap_or_default() })
    }

    #[cfg(not(feature = "native"))]
    pub(crate) fn to_svg(&self) -> Result<String, String> {
        Err("only the installed program can make an SVG file; this page draws each sweep itself".into())
    }
}
