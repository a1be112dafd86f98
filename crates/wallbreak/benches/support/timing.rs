//! Times contenders side by side, since only ratios carry over from one machine to another.

use std::hint::black_box;
use std::time::Instant;

/// The last answer of `job`, and its median time in milliseconds: of as many runs as fit in a
/// quarter of a second, three at least. A job that takes over a second runs once.
pub fn time<T>(job: impl FnMut() -> T) -> (T, f64) {
    time_for(0.25, job)
}

/// As `time`, for jobs that take much fresh memory, whose first runs the system slows.
pub fn time_for<T>(seconds: f64, mut job: impl FnMut() -> T) -> (T, f64) {
    let (began, mut times) = (Instant::now(), Vec::new());
    loop {
        let run = Instant::now();
        let answer = black_box(job());
        let took = run.elapsed().as_secs_f64();
        times.push(took * 1e3);
        if took > 4.0 * seconds || times.len() >= 3 && began.elapsed().as_secs_f64() > seconds {
            return (answer, median(times));
        }
    }
}

/// The median milliseconds of `job(0)` to `job(N - 1)`, which take turns so that a drift in the
/// machine's speed hits all alike. They run as often as under `time`.
pub fn time_in_turns<T, const N: usize>(mut job: impl FnMut(usize) -> T) -> [f64; N] {
    let mut times = [const { Vec::new() }; N];
    time_for(0.25 * N as f64, || {
        for (index, times) in times.iter_mut().enumerate() {
            let run = Instant::now();
            black_box(job(index));
            times.push(run.elapsed().as_secs_f64() * 1e3);
        }
    });
    times.map(median)
}

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

/// A Markdown table, printed row by row. Columns whose heading begins with `x` are ratios, and end
/// in their geometric mean and their worst.
pub struct Table {
    headings: Vec<&'static str>,
    rows: Vec<Vec<f64>>,
}

impl Table {
    pub fn new(title: &str, headings: &[&'static str]) -> Self {
        println!("\n{title}\n");
        let table = Self { headings: headings.to_vec(), rows: Vec::new() };
        table.print("", headings.iter().map(ToString::to_string));
        table.print("---", headings.iter().map(|_| "--:".to_owned()));
        table
    }

    pub fn row(&mut self, name: &str, values: &[f64]) {
        self.print(name, values.iter().copied().map(three_digits));
        self.rows.push(values.to_vec());
    }

    /// For ratios of speed, of which the lowest is the worst.
    pub fn summarise(self) {
        self.summarise_by(f64::min);
    }

    /// For ratios of time, of which the highest is the worst.
    pub fn summarise_slowdowns(self) {
        self.summarise_by(f64::max);
    }

    fn summarise_by(self, worse: fn(f64, f64) -> f64) {
        let mean = |ratios: Vec<f64>| {
            (ratios.iter().map(|x| x.ln()).sum::<f64>() / ratios.len() as f64).exp()
        };
        self.summary("**geometric mean**", mean);
        self.summary("**worst**", |ratios| ratios.into_iter().fold(f64::NAN, worse));
    }

    fn summary(&self, name: &str, of: impl Fn(Vec<f64>) -> f64) {
        let cell = |(column, heading): (usize, &&str)| match heading.starts_with('x') {
            true => three_digits(of(self.rows.iter().map(|row| row[column]).collect())),
            false => String::new(),
        };
        self.print(name, self.headings.iter().enumerate().map(cell));
    }

    fn print(&self, name: &str, cells: impl Iterator<Item = String>) {
        let pad = |(cell, heading): (String, &&str)| format!(" {cell:>0$} |", heading.len().max(7));
        println!("| {name:26} |{}", cells.zip(&self.headings).map(pad).collect::<String>());
    }
}

fn three_digits(value: f64) -> String {
    if value == 0.0 {
        return "0".to_owned();
    }
    let decimals = (2.0 - value.log10().floor()).clamp(0.0, 4.0) as usize;
    format!("{value:.decimals$}")
}
