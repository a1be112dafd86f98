//! Signs of life on stderr, only if that is a terminal.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

const TICK: Duration = Duration::from_millis(100);

/// Does the work, and shows a spinner if it takes more than half a second.
pub fn spin<T>(doing: &'static str, work: impl FnOnce() -> T) -> T {
    if !io::stderr().is_terminal() {
        return work();
    }
    thread::scope(|scope| {
        // Dropping the sender ends the spinner.
        let (_working, finished) = mpsc::channel::<()>();
        let spinner = move || {
            let goes_on = |wait| finished.recv_timeout(wait) == Err(RecvTimeoutError::Timeout);
            let spinner = styled(ProgressBar::new_spinner(), "{spinner} {msg}, {elapsed}");
            if goes_on(5 * TICK) {
                spinner.set_message(doing);
                while goes_on(TICK) {
                    spinner.tick();
                }
            }
        };
        // The work matters more than its spinner.
        _ = thread::Builder::new().spawn_scoped(scope, spinner);
        work()
    })
}

/// A bar that disappears when it is dropped.
pub fn bar(queries: usize) -> ProgressBar {
    let bar = styled(ProgressBar::new(queries as u64), "{wide_bar} {pos}/{len} queries, {elapsed}");
    if !bar.is_hidden() {
        bar.enable_steady_tick(TICK);
    }
    bar
}

/// Prints answers without tearing the bar, where the two share a terminal.
pub fn print_beside(bar: &ProgressBar, text: &[u8]) -> anyhow::Result<()> {
    let print = || super::print(|out| out.write_all(text));
    if !bar.is_hidden() && io::stdout().is_terminal() { bar.suspend(print) } else { print() }
}

fn styled(bar: ProgressBar, template: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("the templates are fixed");
    bar.with_style(style).with_finish(ProgressFinish::AndClear)
}
