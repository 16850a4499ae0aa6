//! Sounds: their length, their samples and their spectrum. No sound device is involved.
//!
//! Ogg Vorbis, MP3 and WAV are told apart by content, whatever a file is called.

mod container;
mod decoder;
mod envelope;
mod source;
mod spectrum;
mod stereo;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;

use funkin_core::diagnostic::{Code, Diagnostic, Report};
use funkin_core::time::Millis;

pub use decoder::Decoder;
pub use envelope::Envelope;
pub use spectrum::Spectrum;

use crate::File;
use container::{Container, Loss};
use source::Links;

/// One sample for the left speaker and one for the right, 1 being full scale.
pub type Frame = [f32; 2];

/// How long a sound lasts, without the silence that its encoder added.
///
/// Nothing is decoded. The answer comes from the headers, or from counting packets where they lack it.
///
/// # Errors
/// Says why the file cannot be read as a sound.
pub fn length(file: &File) -> Result<Millis, Diagnostic> {
    file.memoized(|| measure(file))
}

fn measure(file: &File) -> Result<Millis, Diagnostic> {
    let (mut frames, mut rate) = (0, None);
    for link in Links::open(file)?.links {
        let container = match (Container::open(file, link), rate) {
            (Err(fault), None) => return Err(fault),
            (Ok(container), _) if rate.is_none_or(|rate| rate == container.rate()) => container,
            _ => break,
        };
        rate = Some(container.rate());
        frames += container.frames();
    }
    Ok(Millis::from_seconds(frames as f64 / f64::from(rate.unwrap_or(1))))
}

/// The [`length`] of a sound, after reading all of it and reporting any damage. What is left of a
/// damaged sound still plays, in time.
pub fn verify(file: &File, report: &Report) -> Option<Millis> {
    let length = report.ok(length(file))?;
    if let Some(damage) = report.ok(Links::open(file)).and_then(|links| damage(file, links, length)) {
        let message = format!("the sound {damage}; fetch it or export it again");
        report.add(file.location().error(Code::BadSound, message));
    }
    Some(length)
}

fn damage(file: &File, Links { links, is_cut_short }: Links, length: Millis) -> Option<String> {
    let cut_short = |seconds: f64| format!("is cut short after {seconds:.1} s");
    if is_cut_short {
        return Some(cut_short(length.seconds()));
    }
    let (mut start, mut first_rate) = (0.0, None);
    for link in links {
        let Ok(container) = Container::open(file, link) else {
            return Some(format!("is damaged at {start:.1} s, and ends there"));
        };
        let rate = container.rate();
        if *first_rate.get_or_insert(rate) != rate {
            return Some(format!("changes its sample rate at {start:.1} s, and ends there"));
        }
        let time = |frames: u64| start + frames as f64 / f64::from(rate);
        let end = time(container.declared_frames().unwrap_or(0));
        match container.first_loss() {
            Some(Loss::Gap(frame)) => {
                return Some(format!("is damaged at {:.1} s, and silent there", time(frame)));
            }
            Some(Loss::End(frame)) => return Some(cut_short(time(frame))),
            None => start = end,
        }
    }
    None
}
