//! A grid as text that [`MapReader`](crate::MapReader) reads back.

use std::collections::{BTreeMap, BTreeSet};

use crate::model::{Budget, Cell, Error, ErrorKind, Grid, Pos};
use crate::read::{LONGEST_LINE, Settings};

/// Characters that no format gives a meaning.
const SPARE: &str = "abcdefghijklmnopqrstuvwxyzCDFHIJKLMNOPQRTUVWYZ";
/// With more kinds of cell than characters, they get numbers from here on. None is a narrow map's
/// width, so the header cannot pass for a row.
const FIRST_NUMBER: usize = 10_000;

/// A map's file and its legend, which read back as the same grid, ends and budget.
///
/// ```
/// use wallbreak::{Budget, Cell, Grid, MapText, Pos};
///
/// let mut grid: Grid = ".#.".parse()?;
/// grid.set(Pos::row_col(0, 2), Cell::OPEN.with_cost(3))?;
/// let text = MapText::new(&grid, &[Pos::row_col(0, 0)], &[], Some(Budget::at_most(2)))?;
/// assert_eq!((&*text.map, &*text.legend), ("1 3 2\nS#~\n", "~=open,cost=3\n"));
/// # Ok::<(), wallbreak::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MapText {
    /// A header with the size and any budget, and then the rows. A line above them lists any links, fences and items.
    pub map: String,
    /// The rules that the map needs. It is empty if the format's own symbols are enough.
    pub legend: String,
    /// Whether the map marks the starts. A marker stands alone on an open cell; if one start cannot,
    /// none is marked, and whoever reads the map must be told them.
    pub marks_starts: bool,
    /// The same for the goals.
    pub marks_goals: bool,
    /// The tool's command for these files.
    pub command: String,
}

impl MapText {
    /// Writes `grid`, with its ends and its budget.
    ///
    /// # Errors
    /// If an end is off the grid, or there is no memory for the text.
    pub fn new(
        grid: &Grid,
        starts: &[Pos],
        goals: &[Pos],
        budget: Option<Budget>,
    ) -> Result<Self, Error> {
        Self::write(grid, [starts, goals], budget, None, "map")
    }

    /// The same, for the files `NAME.txt` and `NAME.legend`. The first line also says the `settings`, and
    /// any ends that the cells cannot mark.
    ///
    /// # Errors
    /// Also if `name` or the command of the settings is more than one word of letters, digits, `_`, `-` and `.`.
    pub fn with_settings(
        grid: &Grid,
        ends: [&[Pos]; 2],
        budget: Option<Budget>,
        settings: &Settings,
        name: &str,
    ) -> Result<Self, Error> {
        let is_plain = |word: &str| {
            word.starts_with(char::is_alphanumeric)
                && word.chars().all(|c| c.is_alphanumeric() || "_-.".contains(c))
        };
        if !is_plain(name) || !settings.command.as_deref().is_none_or(is_plain) {
            let cause = "a name or a command begins with a letter or a digit, and has only those, `_`, `-` and `.`";
            return Err(Error::new(ErrorKind::InvalidQuery, cause));
        }
        Self::write(grid, ends, budget, Some(settings), name)
    }

    fn write(
        grid: &Grid,
        [starts, goals]: [&[Pos]; 2],
        budget: Option<Budget>,
        settings: Option<&Settings>,
        name: &str,
    ) -> Result<Self, Error> {
        starts.iter().chain(goals).try_for_each(|&pos| grid.check(pos))?;
        let mut markers = BTreeMap::new();
        let [marks_starts, marks_goals] =
            [(starts, "start"), (goals, "goal")].map(|(ends, word)| {
                let is_free = |pos: &Pos| {
                    grid.get(*pos).is_some_and(Cell::is_open) && !markers.contains_key(pos)
                };
                let fits = ends.iter().all(is_free);
                if fits {
                    markers.extend(ends.iter().map(|&pos| (pos, word)));
                }
                fits
            });
        let kinds_of_row = |row| {
            let markers = &markers;
            (0..grid.cols()).map(move |col| Pos { row, col }).map(move |pos| {
                Kind::new(
                    grid.get(pos).unwrap_or(Cell::SOLID),
                    markers.get(&pos).copied(),
                    grid.is_no_build(pos),
                )
            })
        };
        let mut kinds = BTreeSet::new();
        (0..grid.rows()).for_each(|row| kinds.extend(kinds_of_row(row)));
        let (symbols, separator) = match characters(&kinds) {
            Some(symbols) => (symbols, ""),
            None => (kinds.into_iter().zip((FIRST_NUMBER..).map(|n| n.to_string())).collect(), " "),
        };

        let needs_rule = |&(kind, symbol): &(&Kind, &String)| kind.built_in() != Some(symbol);
        let legend: String =
            symbols.iter().filter(needs_rule).map(|(kind, symbol)| kind.rule(symbol)).collect();
        let mut flags = Vec::new();
        if let Some(settings) = settings {
            flags
                .extend(starts.iter().filter(|_| !marks_starts).map(|pos| format!("--from {pos}")));
            flags.extend(goals.iter().filter(|_| !marks_goals).map(|pos| format!("--to {pos}")));
            flags.extend(settings.flags());
        }
        let usual = if grid.placements().is_empty() { "route" } else { "check" };
        let verb = settings.and_then(|settings| settings.command.as_deref()).unwrap_or(usual);
        let mut words = vec![format!("wallbreak {verb} {name}.txt")];
        words.extend((!legend.is_empty()).then(|| format!("--legend {name}.legend")));
        // Unless they are given a budget, these commands look past the one in the header.
        words.extend(
            budget
                .filter(|_| matches!(verb, "shortcuts" | "zones" | "tradeoff"))
                .map(|budget| format!("-k {budget}")),
        );
        let command = [words, flags.clone()].concat().join(" ");

        // A header has no word for "any", but a number that no route can spend is the same.
        let budget = budget.map(|budget| format!(" {}", budget.limit().unwrap_or(u64::MAX)));
        let mut map = first_line(grid, &command, !flags.is_empty())?;
        map += &format!("{} {}{}\n", grid.rows(), grid.cols(), budget.unwrap_or_default());
        let width = symbols.values().map(String::len).max().unwrap_or(1) + separator.len();
        map.try_reserve_exact(grid.rows().saturating_mul(grid.cols() * width + 1)).map_err(
            |_| Error::new(ErrorKind::OutOfMemory, "there is no memory for the map's text"),
        )?;
        for row in 0..grid.rows() {
            for (col, kind) in kinds_of_row(row).enumerate() {
                map.extend([if col == 0 { "" } else { separator }, &symbols[&kind]]);
            }
            map.push('\n');
        }
        Ok(Self { map, legend, marks_starts, marks_goals, command })
    }
}

/// What the cells cannot say, as the flags of a command; empty if there is nothing.
fn first_line(grid: &Grid, command: &str, has_flags: bool) -> Result<String, Error> {
    let links = grid.links().map(|link| format!(" --link {link}"));
    let fences = grid.fences().into_iter().map(|fence| format!(" --fence {fence}"));
    let things = grid.placements().iter().map(|thing| format!(" --place {thing}"));
    let flags: String = links.chain(fences).chain(things).collect();
    if flags.is_empty() && !has_flags {
        return Ok(flags);
    }
    let line = format!("// {command}{flags}\n");
    if line.len() > LONGEST_LINE {
        let cause =
            format!("the links, fences and items pass the limit of {LONGEST_LINE} bytes of text");
        return Err(Error::new(ErrorKind::SizeLimit, cause));
    }
    Ok(line)
}

/// The right side of a rule.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Kind {
    strength: u16,
    cost: u16,
    word: &'static str,
    no_build: bool,
}

impl Kind {
    fn new(cell: Cell, marker: Option<&'static str>, no_build: bool) -> Self {
        let word = match marker {
            Some(marker) => marker,
            None if cell.is_solid() => "solid",
            None if cell.is_wall() => "wall",
            None => "open",
        };
        Self {
            strength: cell.strength().unwrap_or(1),
            cost: cell.cost().unwrap_or(1),
            word,
            no_build,
        }
    }

    fn built_in(self) -> Option<&'static str> {
        let all = [("open", "."), ("wall", "#"), ("solid", "X"), ("start", "S"), ("goal", "G")];
        let is_plain = (self.strength, self.cost) == (1, 1) && !self.no_build;
        all.into_iter().find(|&(word, _)| is_plain && word == self.word).map(|(_, symbol)| symbol)
    }

    fn rule(self, symbol: &str) -> String {
        let part = |name, value| if value > 1 { format!(",{name}={value}") } else { String::new() };
        format!(
            "{symbol}={}{}{}{}\n",
            self.word,
            part("strength", self.strength),
            part("cost", self.cost),
            if self.no_build { ",no-build" } else { "" }
        )
    }
}

/// A character for each kind, or `None` if they run out.
fn characters(kinds: &BTreeSet<Kind>) -> Option<BTreeMap<Kind, String>> {
    let (mut spare, mut mud, mut rock) = (SPARE.chars(), Some('~'), Some('%'));
    let symbol = |&kind: &Kind| {
        let symbol = match (kind.built_in(), kind.word) {
            (Some(symbol), _) => symbol.chars().next(),
            (None, "open") => mud.take(),
            (None, "wall") => rock.take(),
            _ => None,
        };
        Some((kind, symbol.or_else(|| spare.next())?.to_string()))
    };
    kinds.iter().map(symbol).collect()
}
