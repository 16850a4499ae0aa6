//! What has been learnt from files, for threads that must not wait for them again.

use std::any::{Any, TypeId};
use std::cell::RefCell;
use std::marker::PhantomData;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use funkin_core::diagnostic::{Diagnostic, Report};
use funkin_core::text::Text;
use hashbrown::HashMap;

use super::{File, Place};

/// No more bytes are kept of small files, and as many of large ones, which would otherwise crowd them out.
/// A reader leaves some for what a user turns out to need.
const MOST_BYTES: usize = 8 << 20;
const MOST_BYTES_AHEAD: usize = 6 << 20;
pub(crate) const LARGEST_SMALL: usize = 64 << 10;

/// For each file, at most one fact of each type: its bytes, its size as an image, its length as a sound.
#[derive(Clone, Default)]
pub(crate) struct Memo(Arc<Mutex<Facts>>);

#[derive(Default)]
struct Facts {
    known: HashMap<(File, TypeId), Box<dyn Any + Send>>,
    /// Of the small files, and of the large.
    bytes: [usize; 2],
    /// The files that a user had to read or decode itself.
    late: Vec<File>,
}

/// What was made of a text, and the faults that were met on the way.
struct Parsed<T>(Result<T, Diagnostic>, Report);

type Parser<T> = fn(&Text, &Report) -> Result<T, Diagnostic>;

/// What a thread is to a memo.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Role {
    /// It reads what may be needed, which does not count as a use of the file.
    Reader,
    User,
}

thread_local! {
    static CURRENT: RefCell<Option<(Memo, Role)>> = const { RefCell::new(None) };
}

/// While it lives, its thread is given what has been [read ahead](crate::ReadAhead) in place of the files.
#[must_use]
pub struct Serving {
    outer: Option<(Memo, Role)>,
    stays_on_its_thread: PhantomData<*const ()>,
}

impl Drop for Serving {
    fn drop(&mut self) {
        CURRENT.set(self.outer.take());
    }
}

impl std::fmt::Debug for Serving {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("Serving")
    }
}

impl Memo {
    fn lock(&self) -> MutexGuard<'_, Facts> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn enter(&self, role: Role) -> Serving {
        Serving { outer: CURRENT.replace(Some((self.clone(), role))), stays_on_its_thread: PhantomData }
    }

    /// Whether nobody else has it any more.
    pub(crate) fn is_abandoned(&self, own_handles: usize) -> bool {
        Arc::strong_count(&self.0) <= own_handles
    }

    pub(crate) fn take_late(&self) -> Vec<File> {
        std::mem::take(&mut self.lock().late)
    }
}

pub(super) fn is_reading_ahead() -> bool {
    CURRENT.with_borrow(|current| matches!(current, Some((_, Role::Reader))))
}

impl File {
    fn memo(&self) -> Option<(Memo, Role)> {
        if matches!(self.place, Place::Memory(_)) { None } else { CURRENT.with_borrow(Clone::clone) }
    }

    pub(crate) fn recall<T: Any + Clone>(&self) -> Option<T> {
        self.memo()?.0.lock().known.get(&(self.clone(), TypeId::of::<T>()))?.downcast_ref().cloned()
    }

    /// Keeps a fact that takes so many bytes, if this thread has a memo with room for it.
    pub(crate) fn keep<T: Any + Send>(&self, bytes: usize, fact: impl FnOnce() -> T) {
        let Some((memo, role)) = self.memo() else { return };
        let mut facts = memo.lock();
        let held = &mut facts.bytes[usize::from(bytes > LARGEST_SMALL)];
        if bytes == 0 || *held + bytes <= if role == Role::Reader { MOST_BYTES_AHEAD } else { MOST_BYTES } {
            *held += bytes;
            facts.known.insert((self.clone(), TypeId::of::<T>()), Box::new(fact()));
        }
    }

    /// What `learn` gives, which is not asked again while this thread's memo lives. Each kind of fact
    /// needs a type of its own.
    pub(crate) fn memoized<T: Any + Clone + Send>(&self, learn: impl FnOnce() -> T) -> T {
        self.note_use();
        self.recall().unwrap_or_else(|| {
            let fact = learn();
            self.keep(0, || fact.clone());
            fact
        })
    }

    /// A fact that is needed once.
    pub(crate) fn take<T: Any>(&self) -> Option<T> {
        let fact = self.memo()?.0.lock().known.remove(&(self.clone(), TypeId::of::<T>()))?;
        Some(*fact.downcast().ok()?)
    }

    /// Parses its text for [`parsed`](Self::parsed). The room for the bytes bounds what is made of them.
    pub(crate) fn parse_ahead<T: Any + Send>(&self, parse: Parser<T>) {
        if self.recall::<super::Bytes>().is_some() {
            let faults = Report::default();
            let result = self.text().and_then(|text| parse(&text, &faults));
            self.keep(0, || Parsed(result, faults));
        }
    }

    /// What `parse` makes of its text.
    pub(crate) fn parsed<T: Any>(&self, report: &Report, parse: Parser<T>) -> Result<T, Diagnostic> {
        let Some(Parsed(result, faults)) = self.take() else {
            self.note_wait();
            return parse(&self.text()?, report);
        };
        self.note_use();
        for fault in faults.diagnostics() {
            report.add(fault);
        }
        result
    }

    pub(crate) fn note_wait(&self) {
        if let Some((memo, Role::User)) = self.memo() {
            let late = &mut memo.lock().late;
            if late.last() != Some(self) {
                late.push(self.clone());
            }
        }
    }
}
