//! Decodes one video on a thread of its own, a few pictures ahead of the time that is shown.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use funkin_assets::video::{Decoder, Picture, Video};
use funkin_core::diagnostic::Report;
use funkin_core::time::Millis;

/// How many decoded pictures may wait.
const AHEAD: usize = 4;
/// A decoder that has fallen behind still hands over a picture this often.
const LONGEST_GAP: Duration = Duration::from_millis(100);

pub(super) struct Stream {
    /// The bits of the time that is shown.
    wanted: Arc<AtomicU64>,
    /// Dropping it ends the thread.
    pictures: Receiver<Picture>,
    /// A picture whose time has not come.
    early: Option<Picture>,
    /// When the picture that was last given ends.
    shown_until: Millis,
}

impl Stream {
    pub(super) fn start(video: &Video, time: Millis, report: &Report) -> Self {
        let wanted = Arc::new(AtomicU64::new(time.0.to_bits()));
        let (sender, pictures) = mpsc::sync_channel(AHEAD);
        let (video, shared, report) = (video.clone(), wanted.clone(), report.clone());
        let work = move || decode(&video, &shared, &sender, &report);
        if let Err(error) = thread::Builder::new().name("video".into()).spawn(work) {
            log::warn!("a video cannot be played, as no thread can be started: {error}");
        }
        Self { wanted, pictures, early: None, shown_until: Millis(f64::NEG_INFINITY) }
    }

    pub(super) fn time(&self) -> Millis {
        Millis(f64::from_bits(self.wanted.load(Ordering::Relaxed)))
    }

    /// The latest picture for a time, if there is a newer one than was last given. Time never goes back.
    pub(super) fn advance(&mut self, time: Millis, waits: bool) -> Option<Picture> {
        self.wanted.store(time.0.to_bits(), Ordering::Relaxed);
        let mut latest = None;
        while self.shown_until <= time {
            let receive = || if waits { self.pictures.recv().ok() } else { self.pictures.try_recv().ok() };
            let Some(picture) = self.early.take().or_else(receive) else { break };
            // The first picture is shown even before its time, as nothing else can be.
            if picture.time > time && self.shown_until.0.is_finite() {
                self.early = Some(picture);
                break;
            }
            self.shown_until = picture.until;
            latest = Some(picture);
        }
        latest
    }
}

fn decode(video: &Video, wanted: &AtomicU64, sender: &SyncSender<Picture>, report: &Report) {
    let Some(mut decoder) = report.ok(Decoder::open(video)) else { return };
    let wanted = || Millis(f64::from_bits(wanted.load(Ordering::Relaxed)));
    let (mut last_sent, mut is_reported) = (Instant::now(), false);
    loop {
        decoder.skip_towards(wanted());
        match decoder.next() {
            Some(Ok(picture)) if picture.until <= wanted() && last_sent.elapsed() < LONGEST_GAP => {}
            Some(Ok(picture)) => {
                if sender.send(picture).is_err() {
                    return;
                }
                last_sent = Instant::now();
            }
            Some(Err(fault)) if !std::mem::replace(&mut is_reported, true) => report.add(fault),
            Some(Err(_)) => {}
            None => return,
        }
    }
}
