//! Lets two processes take turns at the same rows. One leads, and the other follows its orders.

use std::io::{BufRead, BufReader, Lines, Write, stdin};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Instant;

use wallbreak::Solver;

use crate::support::Arguments;
use crate::support::timing::{Table, time_for};

/// One row's work. It returns a sum of its answers.
pub type Job<'a> = Box<dyn FnMut(&mut Solver) -> f64 + 'a>;

pub struct Race {
    /// `None` in the process that follows.
    follower: Option<(Child, Lines<BufReader<ChildStdout>>)>,
    words: Vec<String>,
    seconds: f64,
}

impl Race {
    pub fn new(args: &Arguments) -> Option<Self> {
        let program = args.text("against")?;
        let follower = args.text("follow").is_none().then(|| {
            let mut command = Command::new(program);
            command.args(std::env::args().skip(1)).arg("follow=yes");
            let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
            let replies = BufReader::new(child.stdout.take().unwrap()).lines();
            (child, replies)
        });
        let words = args.text("only").unwrap_or("").split(';').map(str::to_owned).collect();
        Some(Self { follower, words, seconds: args.setting("ms", 500) as f64 / 1e3 })
    }

    pub fn table<'a>(&mut self, title: &str, rows: impl IntoIterator<Item = (String, Job<'a>)>) {
        if !self.words.iter().any(|word| title.contains(word)) {
            return;
        }
        let Some((child, replies)) = &mut self.follower else {
            return rows.into_iter().for_each(|(_, job)| follow(job));
        };
        let mut orders = child.stdin.as_ref().unwrap();
        let mut table = Table::new(title, &["this, ms", "other, ms", "x other"]);
        for (name, mut job) in rows {
            let (mut solver, mut best, mut their_best) = (Solver::new(), f64::MAX, f64::MAX);
            time_for(self.seconds, || {
                writeln!(orders, "run").unwrap();
                let reply = replies.next().unwrap().unwrap();
                let (their_ms, their_sum) = reply.split_once(' ').unwrap();
                let (ms, sum) = timed(&mut job, &mut solver);
                assert_eq!(sum.to_string(), their_sum, "{title}: {name}");
                (best, their_best) = (best.min(ms), their_best.min(their_ms.parse().unwrap()));
            });
            writeln!(orders, "next").unwrap();
            table.row(&name, &[best, their_best, their_best / best]);
        }
        table.summarise();
    }
}

fn follow(mut job: Job) {
    let mut solver = Solver::new();
    for _ in stdin().lines().map_while(Result::ok).take_while(|order| order == "run") {
        let (ms, sum) = timed(&mut job, &mut solver);
        println!("{ms} {sum}");
    }
}

fn timed(job: &mut Job, solver: &mut Solver) -> (f64, f64) {
    let began = Instant::now();
    let sum = job(solver);
    (began.elapsed().as_secs_f64() * 1e3, sum)
}
