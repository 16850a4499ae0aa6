//! What all the scripts of a song may use together.
//!
//! Work is counted in operations, each about one statement, so that a busy machine changes no
//! result. Scripts draw on one reserve, which every tick adds a little to. So they can work hard
//! for a moment, but cannot slow every frame.

use std::cell::Cell;
use std::rc::Rc;

use funkin_core::time::Millis;
use funkin_haxe::{Charge, Heap, Limits};

use super::Source;

/// The memory that all of a song's scripts may hold, or make the engine hold.
pub const MAX_BYTES: usize = 256 << 20;
/// How many sprites a scene with scripts may have, and how many tweens and timers.
pub const MAX_OBJECTS: usize = 50_000;

const RESERVE: u64 = 16_000_000;
const PER_TICK: u64 = 300_000;
/// A note type's script walks the whole chart while the song loads.
const PER_NOTE: u64 = 2_000;
/// Of the memory, this much is kept back for those that go on after one has taken all the rest.
const HEADROOM: usize = 32 << 20;

pub(super) struct Budget {
    pub(super) heap: Heap,
    tick: Cell<Millis>,
    /// How many ticks in a row have taken more than they were given.
    heavy_ticks: Cell<u32>,
    /// What is given back when the next script is switched off. It halves, so that a tick ends.
    refund: Cell<u64>,
    headroom: Charge,
    headroom_bytes: Cell<usize>,
}

impl Budget {
    pub(super) fn new(notes: usize) -> Self {
        let operations = RESERVE + PER_NOTE * notes as u64;
        Self {
            heap: Heap::new(Limits { operations, bytes: MAX_BYTES, ..Limits::default() }),
            tick: Cell::default(),
            heavy_ticks: Cell::default(),
            refund: Cell::new(RESERVE / 2),
            headroom: Charge::new(HEADROOM),
            headroom_bytes: Cell::new(HEADROOM),
        }
    }

    /// Adds what the ticks up to `now` give. Returns the script that takes the most, if scripts have
    /// been taking more than that for so long that the reserve is running out.
    pub(super) fn advance_to(&self, now: Millis, sources: &[Rc<Source>]) -> Option<Rc<Source>> {
        let before = self.tick.replace(now);
        if before == now {
            return None;
        }
        let heaviest =
            sources.iter().filter(|source| !source.is_halted()).max_by_key(|source| source.spent.get());
        let spent: u64 = sources.iter().map(|source| source.spent.take().max(0).cast_unsigned()).sum();
        let ticks = ((now - before) / funkin_core::time::TICK).round() as u64;
        let was_loading = before == Millis::ZERO;
        let given = if was_loading { RESERVE } else { PER_TICK * ticks };
        self.heavy_ticks.set(if spent > given { self.heavy_ticks.get() + 1 } else { 0 });
        self.refund.set(RESERVE / 2);
        let left = (self.heap.operations_left() + given).min(RESERVE);
        self.heap.set_operations_left(left);
        heaviest.filter(|_| self.heavy_ticks.get() > 2 && left < RESERVE / 4).cloned()
    }

    /// Leaves the other scripts something to go on with, after one was switched off.
    pub(super) fn relieve(&self) {
        let refund = self.refund.replace((self.refund.get() / 2).max(PER_TICK / 10));
        self.heap.set_operations_left(self.heap.operations_left().max(refund));
        self.heavy_ticks.set(0);
        if self.heap.bytes() + HEADROOM > MAX_BYTES {
            self.headroom_bytes.set(self.headroom_bytes.get() / 2);
            self.headroom.set(self.headroom_bytes.get());
        }
    }
}
