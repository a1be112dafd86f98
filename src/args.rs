//! The command line, as clap parses it.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::str::FromStr;

use bytesize::ByteSize;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, ValueHint};
use clap_complete::Shell;
use wallbreak::{Budget, Corners, Fence, Format, Link, Moves, Placement, Pos};

/// Exact shortest routes on a grid, for a walker who may break a limited number of walls.
///
/// Without a command, prints the number of cells on the shortest route, or -1.
#[derive(Parser)]
#[command(name = "wallbreak", version, args_conflicts_with_subcommands = true)]
#[command(after_help = "Examples:
  wallbreak maps/contest.txt
  wallbreak route maps/dungeon.txt -k 2

Exit codes: 0 answered, 1 no route, a failed check or no walls that are enough, 2 error")]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub problem: ProblemArgs,
}

impl Cli {
    /// What parsing nothing gives. Building the parser takes longer than most searches do.
    pub fn without_arguments() -> Self {
        let search = Search {
            breaks: None,
            max_cost: None,
            moves: None,
            corners: None,
            size: None,
            link: Vec::new(),
            fence: Vec::new(),
            place: Vec::new(),
            max_memory: usize::try_from(4_u64 << 30).unwrap_or(usize::MAX),
        };
        let reading = Reading {
            format: None,
            cell: Vec::new(),
            legend: None,
            threshold: None,
            maze: false,
            layer: Vec::new(),
            level: None,
            world: false,
            max_cells: None,
        };
        let problem =
            ProblemArgs { map: "-".into(), from: Vec::new(), to: Vec::new(), search, reading };
        Self { command: None, problem }
    }
}

#[derive(Subcommand)]
pub enum Command {
    /// The shortest route, and the walls to break
    #[command(after_help = "Examples:
  wallbreak route maps/dungeon.txt -k 2 --image route.png
  wallbreak route maps/contest.txt --from 0,0 --to 3,4 --json
  wallbreak route maps/swamp.txt --legend maps/swamp.legend -k 3 --moves octile")]
    Route(RouteArgs),
    /// What each further break buys
    #[command(after_help = "Examples:
  wallbreak tradeoff maps/dungeon.txt
  wallbreak tradeoff maps/dungeon.txt -k 3 --json")]
    Tradeoff(TradeoffArgs),
    /// The best single walls to break
    #[command(after_help = "Examples:
  wallbreak shortcuts maps/dungeon.txt --top 3
  wallbreak shortcuts maps/dungeon.txt --image shortcuts.png")]
    Shortcuts(ShortcutsArgs),
    /// The least cost to every cell, as CSV
    #[command(after_help = "Examples:
  wallbreak distances maps/contest.txt -k 0
  wallbreak distances maps/dungeon.txt --max-cost 6
  wallbreak distances maps/dungeon.txt --to-goal --image heat.png")]
    Distances(DistancesArgs),
    /// What each break opens: the fewest breaks to every cell, as CSV
    #[command(after_help = "Examples:
  wallbreak zones maps/contest.txt
  wallbreak zones maps/crypt.tmx --legend maps/crypt.legend --image zones.png")]
    Zones(CommonArgs),
    /// Whether a level is sound: the breaks that each goal needs, against the budget
    #[command(after_help = "Examples:
  wallbreak check maps/dungeon.txt -k 0 --json
  wallbreak check maps/crypt.tmx --legend maps/crypt.legend -k 3 --at-least Boss=1")]
    Check(CheckArgs),
    /// Where a good route can go: the least cost through every cell, as CSV
    #[command(after_help = "Examples:
  wallbreak corridor maps/bombs.txt
  wallbreak corridor maps/dungeon.txt -k 2 --within 4 --image corridor.png")]
    Corridor(CorridorArgs),
    /// Where not to build: each cell that, made solid, leaves no route or only a dearer one
    #[command(after_help = "Examples:
  wallbreak chokepoints maps/base.txt -k 0 --top 3
  wallbreak chokepoints maps/dungeon.txt -k 0 --image chokepoints.png")]
    Chokepoints(ChokepointsArgs),
    /// The fewest walls to build, so that no route fits the budget
    #[command(after_help = "Examples:
  wallbreak reinforce maps/base.txt -k 0 --json
  wallbreak reinforce maps/base.txt -k 1 --margin 2 --image walls.png")]
    Reinforce(ReinforceArgs),
    /// Many queries on one map, one CSV row each
    #[command(after_help = "Examples:
  wallbreak batch maps/dungeon.txt maps/dungeon-queries.csv
  wallbreak batch maps/dungeon.txt maps/dungeon-queries.csv --threads 2 --json")]
    Batch(BatchArgs),
    /// What a file holds: its layers, its levels, and each symbol that a rule can name
    #[command(after_help = "Examples:
  wallbreak inspect maps/keep.tmx
  wallbreak inspect maps/swamp.txt --json")]
    Inspect(InspectArgs),
    /// Completions for a shell
    #[command(after_help = "Examples:
  wallbreak completions bash
  wallbreak completions fish")]
    Completions {
        /// The shell to complete for
        shell: Shell,
    },
}

#[derive(Args)]
pub struct RouteArgs {
    /// Spend as few breaks as possible, and only then go the shortest way
    #[arg(long, conflicts_with = "closest")]
    pub fewest_breaks: bool,
    /// If no goal is in reach, go as near to one as possible
    #[arg(long)]
    pub closest: bool,
    #[command(flatten)]
    pub common: CommonArgs,
}

#[derive(Args)]
pub struct TradeoffArgs {
    /// Print JSON
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub problem: ProblemArgs,
}

#[derive(Args)]
pub struct ShortcutsArgs {
    /// How many walls to list [default: 10 in text, all in JSON]
    #[arg(long, value_name = "N")]
    pub top: Option<usize>,
    /// Leave out the walls that save less
    #[arg(long, value_name = "N", value_parser = parse_cost, allow_hyphen_values = true)]
    pub min_saves: Option<f64>,
    #[command(flatten)]
    pub common: CommonArgs,
}

#[derive(Args)]
pub struct DistancesArgs {
    /// Give the least cost from each cell to a goal instead; needs no start
    #[arg(long)]
    pub to_goal: bool,
    #[command(flatten)]
    pub common: CommonArgs,
}

#[derive(Args)]
pub struct CheckArgs {
    /// Also fail each goal of this name that needs fewer breaks; repeatable. A goal's name is the
    /// symbol of the rule that made it
    #[arg(long, value_name = "NAME=N", value_parser = parse_demand)]
    pub at_least: Vec<(String, u64)>,
    /// Each goal must pass from every start
    #[arg(long)]
    pub each_start: bool,
    #[command(flatten)]
    pub common: CommonArgs,
}

#[derive(Args)]
pub struct CorridorArgs {
    /// How much more than the shortest route a route may cost [default: 0]
    #[arg(long, value_name = "N|any", value_parser = parse_extra_cost)]
    #[arg(allow_negative_numbers = true)]
    pub within: Option<f64>,
    #[command(flatten)]
    pub common: CommonArgs,
}

#[derive(Args)]
pub struct ChokepointsArgs {
    /// Count each cell by its worst start, so that one which cuts off any start leaves no route
    #[arg(long)]
    pub each_start: bool,
    /// How many cells to list [default: 10 in text, all in JSON]
    #[arg(long, value_name = "N")]
    pub top: Option<usize>,
    #[command(flatten)]
    pub common: CommonArgs,
}

#[derive(Args)]
pub struct ReinforceArgs {
    /// Build nothing within this many rows and columns of a start or a goal [default: 0]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub margin: Option<usize>,
    #[command(flatten)]
    pub common: CommonArgs,
}

#[derive(Args)]
pub struct BatchArgs {
    /// The map's file; `-` means standard input
    #[arg(value_hint = ValueHint::FilePath)]
    pub map: PathBuf,
    /// A MovingAI .scen file, or CSV with from_row,from_col,to_row,to_col and perhaps breaks
    #[arg(value_hint = ValueHint::FilePath)]
    pub queries: PathBuf,
    /// How many queries to answer at once [default: all cores]
    #[arg(long, value_name = "N")]
    pub threads: Option<NonZeroUsize>,
    /// Print one line of JSON a query
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub search: Search,
    #[command(flatten)]
    pub reading: Reading,
}

#[derive(Args)]
pub struct InspectArgs {
    /// The map's file; `-` means standard input
    #[arg(default_value = "-", value_hint = ValueHint::FilePath)]
    pub map: PathBuf,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub reading: Reading,
}

/// What every question with a picture takes.
#[derive(Args)]
pub struct CommonArgs {
    /// Print JSON
    #[arg(long)]
    pub json: bool,
    /// Also draw the answer
    #[arg(long, value_name = "FILE.png", value_hint = ValueHint::FilePath)]
    pub image: Option<PathBuf>,
    #[command(flatten)]
    pub problem: ProblemArgs,
}

/// One question about one map.
#[derive(Args, Debug, PartialEq)]
pub struct ProblemArgs {
    /// The map's file; `-` means standard input
    #[arg(default_value = "-", value_hint = ValueHint::FilePath)]
    pub map: PathBuf,
    /// A start, from 0,0 at the top left; repeat it for several [default: the map's markers, else
    /// top left]
    #[arg(long, value_name = "ROW,COL", value_parser = parse_pos, allow_hyphen_values = true)]
    pub from: Vec<Pos>,
    /// A goal; repeat it for several [default: the map's markers, else bottom right]
    #[arg(long, value_name = "ROW,COL", value_parser = parse_pos, allow_hyphen_values = true)]
    pub to: Vec<Pos>,
    #[command(flatten)]
    pub search: Search,
    #[command(flatten)]
    pub reading: Reading,
}

#[derive(Args, Debug, PartialEq)]
#[command(next_help_heading = "Searching")]
pub struct Search {
    /// How many breaks the walker may spend [default: the map's K, else 1; `any` for tradeoff,
    /// shortcuts, zones and --fewest-breaks]
    #[arg(short = 'k', long, value_name = "N|any", allow_negative_numbers = true)]
    pub breaks: Option<Budget>,
    /// The most that a route may cost [default: no limit]
    #[arg(long, value_name = "N", value_parser = parse_cost, allow_hyphen_values = true)]
    pub max_cost: Option<f64>,
    /// The steps; a diagonal costs sqrt 2 times as much in octile, and the same in king [default: the
    /// map's, else four]
    #[arg(long, value_parser = one_of(Moves::ALL, Moves::name))]
    pub moves: Option<Moves>,
    /// What a diagonal needs of the two cells beside it [default: the map's, else both-open]
    #[arg(long, value_parser = one_of(Corners::ALL, Corners::name))]
    pub corners: Option<Corners>,
    /// Make the walker cover N x N cells, of which its position is the top left one [default: 1]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub size: Option<usize>,
    /// One more step between two cells, such as a portal or stairs; repeatable
    #[arg(long, value_name = "ROW,COL:ROW,COL[,extra=N][,one-way]", allow_hyphen_values = true)]
    pub link: Vec<Link>,
    /// Stop the step between two neighbours, or with one-way only from the first; repeatable
    #[arg(long, value_name = "ROW,COL:ROW,COL[,one-way]", allow_hyphen_values = true)]
    pub fence: Vec<Fence>,
    /// For check: put a thing on some cells, such as 1,2,gives=red or 3,4:3,5,needs=red; repeatable
    #[arg(long, value_name = "CELLS,ITEMS", allow_hyphen_values = true)]
    pub place: Vec<Placement>,
    /// The most memory that searching may take, such as 500MiB
    #[arg(long, value_name = "SIZE", default_value = "4GiB", value_parser = parse_size)]
    pub max_memory: usize,
}

#[derive(Args, Debug, PartialEq)]
#[command(next_help_heading = "Reading the map")]
pub struct Reading {
    /// The map's format [default: told from the content]
    #[arg(long, value_parser = one_of(Format::ALL, Format::name))]
    pub format: Option<Format>,
    /// SYMBOL=KIND[,strength=N][,cost=N], where KIND is open, wall, solid, start, goal or link; repeatable
    #[arg(long, value_name = "RULE", allow_hyphen_values = true)]
    pub cell: Vec<String>,
    /// A file of such rules, one a line
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub legend: Option<PathBuf>,
    /// In a picture, a pixel darker than this is a wall [default: 128]
    #[arg(long, value_name = "0..255")]
    pub threshold: Option<u8>,
    /// Read a drawn maze, as a picture or as text: one cell for each room, wall and post
    #[arg(long)]
    pub maze: bool,
    /// The tile layer of a Tiled map, or the IntGrid or tile layer of an LDtk level; repeatable
    #[arg(long, value_name = "NAME")]
    pub layer: Vec<String>,
    /// The level of an LDtk project
    #[arg(long, value_name = "NAME")]
    pub level: Option<String>,
    /// Read all the levels of an LDtk world as one grid, with solid cells between them
    #[arg(long, conflicts_with = "level")]
    pub world: bool,
    /// Refuse a map of more cells, before it takes memory
    #[arg(long, value_name = "N")]
    pub max_cells: Option<NonZeroUsize>,
}

fn one_of<T>(choices: &[T], name: fn(T) -> &'static str) -> impl TypedValueParser<Value = T>
where
    T: FromStr<Err = wallbreak::Error> + Copy + Send + Sync + 'static,
{
    PossibleValuesParser::new(choices.iter().copied().map(name)).try_map(|given| given.parse())
}

fn parse_pos(text: &str) -> Result<Pos, &'static str> {
    let number = |text: &str| text.trim().parse().ok();
    text.split_once(',')
        .and_then(|(row, col)| Some(Pos::row_col(number(row)?, number(col)?)))
        .ok_or("expected ROW,COL, two whole numbers from 0, such as 3,4")
}

fn parse_cost(text: &str) -> Result<f64, &'static str> {
    let cost = text.parse().ok().filter(|cost: &f64| cost.is_finite() && *cost >= 0.0);
    // Without `abs`, -0 would print with its sign.
    cost.map(f64::abs).ok_or("expected a number from 0, such as 6 or 7.5")
}

fn parse_extra_cost(text: &str) -> Result<f64, &'static str> {
    match text {
        "any" => Ok(f64::INFINITY),
        _ => parse_cost(text).or(Err("expected a number from 0, or `any`")),
    }
}

fn parse_demand(text: &str) -> Result<(String, u64), &'static str> {
    text.rsplit_once('=')
        .and_then(|(name, breaks)| Some((name.to_owned(), breaks.parse().ok()?)))
        .ok_or("expected NAME=N, a goal's name and a whole number from 0, such as Boss=2")
}

fn parse_size(text: &str) -> Result<usize, &'static str> {
    let size: ByteSize = text.parse().or(Err("expected a size, such as 500MiB or 2GB"))?;
    Ok(size.as_u64().try_into().unwrap_or(usize::MAX))
}

#[test]
fn skipping_the_parser_changes_no_default() {
    assert_eq!(Cli::without_arguments().problem, Cli::parse_from(["wallbreak"]).problem);
}
