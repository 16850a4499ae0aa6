//! Pays for what monty runs and holds.

use std::borrow::Cow;
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::atomic::Ordering::Relaxed;

use funkin_haxe::{Charge, Heap};
use monty_types::{BASELINE_MEMORY, ExcType, LIVE_MEMORY, MontyException, PrintWriter, PrintWriterCallback};

use crate::runtime::Stopwatch;
use crate::runtime::prelude::*;

/// Monty polls its writer once in 255 instructions, which are worth this many operations.
const OPERATIONS_PER_POLL: u64 = 150;
const LONGEST_OUTPUT: usize = 4000;

pub(super) struct Meter {
    heap: Heap,
    stopwatch: Rc<Stopwatch>,
    bytes: Cell<usize>,
    memory: Charge,
    /// The limit that the script has passed.
    pub(super) limit: RefCell<Option<Error>>,
}

/// Takes what a script prints. Its regular polls are the one hook that monty has on its instructions.
struct Writer<'a>(&'a Meter, String);

impl PrintWriterCallback for Writer<'_> {
    fn stdout_write(&mut self, output: Cow<'_, str>) -> std::result::Result<(), MontyException> {
        self.1.extend(output.chars().take(LONGEST_OUTPUT.saturating_sub(self.1.len())));
        Ok(())
    }

    fn stdout_push(&mut self, end: char) -> std::result::Result<(), MontyException> {
        self.stdout_write(end.to_string().into())
    }

    fn poll_flush(&mut self) -> std::result::Result<(), MontyException> {
        self.0.pay(OPERATIONS_PER_POLL).map_err(|_| MontyException::new(ExcType::TimeoutError, None))
    }
}

impl Meter {
    pub(super) fn new(cx: &mut Context) -> Self {
        let stopwatch = cx.state::<Rc<Stopwatch>>().clone();
        Self {
            heap: cx.heap().clone(),
            stopwatch,
            bytes: Cell::new(0),
            memory: Charge::default(),
            limit: RefCell::default(),
        }
    }

    fn pay(&self, operations: u64) -> Result<()> {
        let paid = self.heap.spend(operations).and_then(|()| self.stopwatch.check(&self.heap));
        paid.inspect_err(|limit| drop(self.limit.replace(Some(limit.clone()))))
    }

    /// Lets monty run, and charges the script with what the program's memory grows by meanwhile.
    /// That is counted only where monty's allocator is installed.
    pub(super) fn run<T>(&self, cx: &mut Context, run: impl FnOnce(PrintWriter<'_>) -> T) -> T {
        let (before, mut writer) = (LIVE_MEMORY.load(Relaxed), Writer(self, String::new()));
        // Monty then sees what all scripts hold, and has their limit.
        BASELINE_MEMORY.store(before.saturating_sub(self.heap.bytes()), Relaxed);
        self.stopwatch.resume(cx.scene.time());
        let result = run(PrintWriter::Callback(&mut writer));
        self.bytes.set((self.bytes.get() + LIVE_MEMORY.load(Relaxed)).saturating_sub(before));
        self.memory.set(self.bytes.get());
        if let Err(limit) = self.pay(OPERATIONS_PER_POLL / 3).and_then(|()| self.heap.reserve(0)) {
            self.limit.replace(Some(limit));
        }
        for line in writer.1.lines() {
            cx.log(line);
        }
        result
    }
}
