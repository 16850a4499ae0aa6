//! The mod overlay, and the atlases, images, fonts, sounds, shaders and videos of Friday Night Funkin' mods.
//!
//! [`Mods`] holds what is loaded and gives each song a [`View`] of it. [`Assets`] loads through a
//! view: sizes and frames at once, from headers and atlases, and no pixels until a renderer asks
//! [`Images`] for them.
//!
//! ```
//! use funkin_assets::{Assets, File, Mod, Mods};
//! use funkin_core::{diagnostic::Report, dialect::BASE_DIALECT};
//!
//! let file = File::in_memory("Stages/Alley.json", r#"{"defaultZoom": 0.7}"#);
//! let mods = Mods::new(Mod::new("mine", [file]));
//! let assets = Assets::new(mods.view(), Report::default());
//! let stage = assets.stage(&["alley"], BASE_DIALECT).expect("the file is there")?;
//! assert_eq!((stage.dialect.name(), stage.def.zoom), ("psych", 0.7));
//! # Ok::<(), funkin_core::diagnostic::Diagnostic>(())
//! ```

pub mod animate;
mod archive;
mod file;
mod font;
mod image;
mod loader;
mod overlay;
mod read_ahead;
pub mod shader;
mod sheet;
pub mod sound;
mod system_fonts;
pub mod video;

pub use archive::{ArchiveFormat, Progress, Unpacker};
pub use file::{File, Reader, Serving};
pub use font::{Alignment, Font, Paragraph, TextStyle, Typeset};
pub use image::{Bitmap, Image, Images, Pixels};
pub use loader::{Assets, Loaded};
pub use overlay::{Entry, ListedMod, ListedSong, Mod, Mods, Tier, View};
pub use read_ahead::ReadAhead;
pub use sheet::{Cut, Description, Frame, Frames};
