//! Measures peak memory. The counting crates replace `alloc_zeroed` and `realloc` with slower
//! defaults, which would distort every time in this program; this passes both on.

#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

thread_local! {
    /// The bytes held now and at most, while a measurement runs.
    static BYTES: Cell<Option<(isize, isize)>> = const { Cell::new(None) };
}

/// The answer of `job`, and the most megabytes that it had allocated at once, touched or not.
pub fn peak_megabytes<T>(job: impl FnOnce() -> T) -> (T, f64) {
    BYTES.set(Some((0, 0)));
    let answer = job();
    (answer, BYTES.take().unwrap().1 as f64 / 1e6)
}

fn count(change: isize) {
    if let Some((held, peak)) = BYTES.get() {
        BYTES.set(Some((held + change, peak.max(held + change))));
    }
}

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

// SAFETY: every call goes unchanged to the system's allocator, and counting allocates nothing.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(layout.size() as isize);
        // SAFETY: the caller keeps the same contract.
        unsafe { System.alloc(layout) }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        count(layout.size() as isize);
        // SAFETY: the caller keeps the same contract.
        unsafe { System.alloc_zeroed(layout) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        count(size as isize - layout.size() as isize);
        // SAFETY: the caller keeps the same contract.
        unsafe { System.realloc(block, layout, size) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        count(-(layout.size() as isize));
        // SAFETY: the caller keeps the same contract.
        unsafe { System.dealloc(block, layout) }
    }
}
