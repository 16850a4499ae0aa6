//! Images by number: sizes at once from their headers, pixels only when a renderer asks.

mod bitmap;
mod decode;

use std::fmt;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::SystemTime;

use funkin_core::diagnostic::Diagnostic;
use funkin_core::draw::{ImageId, Region};
use glam::UVec2;
use hashbrown::HashMap;

pub use self::bitmap::Bitmap;
use crate::File;
use crate::shader::Programs;
use crate::video::Video;

/// An image whose size is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Image {
    /// Its number in the draw list.
    pub id: ImageId,
    /// Width and height in pixels.
    pub size: UVec2,
}

impl Image {
    /// The part of a rectangle that lies inside the image.
    pub fn region(self, corner: UVec2, size: UVec2) -> Region {
        let corner = corner.min(self.size);
        Region { image: self.id, corner, size: size.min(self.size - corner) }
    }

    /// All of it.
    pub fn whole(self) -> Region {
        self.region(UVec2::ZERO, self.size)
    }
}

/// Makes a small image's straight-alpha RGBA pixels, row after row.
type Painter = Arc<dyn Fn() -> Vec<u8> + Send + Sync>;

/// Where an image's pixels come from.
#[derive(Clone)]
pub struct Pixels {
    size: UVec2,
    origin: Origin,
}

#[derive(Clone)]
enum Origin {
    File(File),
    Painted(Painter),
    Video(Arc<Video>),
}

impl Pixels {
    /// Width and height.
    pub fn size(&self) -> UVec2 {
        self.size
    }

    /// Their file, unless they are painted.
    pub fn file(&self) -> Option<&File> {
        match &self.origin {
            Origin::File(file) => Some(file),
            Origin::Painted(_) | Origin::Video(_) => None,
        }
    }

    /// The video that they come from, which has no rows: the draw list says which picture they show.
    pub fn video(&self) -> Option<&Video> {
        match &self.origin {
            Origin::Video(video) => Some(video),
            Origin::File(_) | Origin::Painted(_) => None,
        }
    }

    /// Whether they need a file and a decoder, and so must be fetched off the frame's thread.
    pub fn are_slow(&self) -> bool {
        matches!(self.origin, Origin::File(_))
    }

    /// Gives `row` the first `count` rows from the top, with their y, as straight-alpha RGBA.
    ///
    /// # Errors
    /// Says why the image cannot be decoded. Rows before the fault have been given.
    pub fn rows(&self, count: u32, mut row: impl FnMut(u32, &[u8])) -> Result<(), Diagnostic> {
        match &self.origin {
            Origin::File(file) => decode::rows(file, self.size, count, &mut row),
            Origin::Video(_) => Ok(()),
            Origin::Painted(paint) => {
                let pixels = paint();
                let rows = pixels.chunks_exact(self.size.x.max(1) as usize * 4);
                for (y, pixels) in (0..count).zip(rows) {
                    row(y, pixels);
                }
                Ok(())
            }
        }
    }
}

/// The images of one song or screen, and the shaders that draw them. Clones share them.
#[derive(Clone)]
pub struct Images(Arc<Mutex<Registry>>, Programs);

struct Registry {
    pixels: Vec<Pixels>,
    /// With the time of its last change, so that a file that is saved anew is another image.
    by_file: HashMap<(File, Option<SystemTime>), Image>,
}

impl Registry {
    fn push(&mut self, size: UVec2, origin: Origin) -> Image {
        self.pixels.push(Pixels { size, origin });
        Image { id: ImageId(self.pixels.len() as u32 - 1), size }
    }
}

impl Default for Images {
    fn default() -> Self {
        let white = Pixels { size: UVec2::ONE, origin: Origin::Painted(Arc::new(|| vec![u8::MAX; 4])) };
        Self(
            Arc::new(Mutex::new(Registry { pixels: vec![white], by_file: HashMap::new() })),
            Programs::default(),
        )
    }
}

impl Images {
    fn lock(&self) -> MutexGuard<'_, Registry> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Numbers an image file, reading only its header. The same file gets the same number
    /// until it changes.
    ///
    /// # Errors
    /// Says why the file is not an image that can be drawn.
    pub fn add(&self, file: &File) -> Result<Image, Diagnostic> {
        let key = (file.clone(), file.modified());
        if let Some(&known) = self.lock().by_file.get(&key) {
            return Ok(known);
        }
        let size = file.memoized(|| decode::size(file))?;
        let mut registry = self.lock();
        let image = registry.push(size, Origin::File(file.clone()));
        registry.by_file.insert(key, image);
        Ok(image)
    }

    /// Numbers a small image whose straight-alpha RGBA pixels `paint` makes on demand.
    pub fn add_painted(&self, size: UVec2, paint: impl Fn() -> Vec<u8> + Send + Sync + 'static) -> Image {
        self.lock().push(size, Origin::Painted(Arc::new(paint)))
    }

    /// Numbers an image that shows a video. Each has a time of its own.
    pub fn add_video(&self, video: &Video) -> Image {
        self.lock().push(video.size, Origin::Video(Arc::new(video.clone())))
    }

    /// The shaders that have been loaded, which a renderer builds ahead of their use.
    pub fn programs(&self) -> &Programs {
        &self.1
    }

    /// Where an image's pixels come from, if the number is one of these images'.
    pub fn pixels(&self, id: ImageId) -> Option<Pixels> {
        self.lock().pixels.get(id.0 as usize).cloned()
    }
}

impl fmt::Debug for Images {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Images").field("count", &self.lock().pixels.len()).finish()
    }
}
