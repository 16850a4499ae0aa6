//! A symbol's timeline: layers of keyframes, which hold pieces and instances of other symbols.

use std::ops::Range;

use funkin_core::geometry::Affine2;
use serde::Serialize;

use super::effects::Effects;
use super::playback::Playback;
use super::spritemap::Cutout;

/// One of an [`Atlas`](super::Atlas)'s timelines. It means nothing to another atlas.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Symbol(pub(super) usize);

impl Symbol {
    pub(super) const MAIN: Self = Self(0);
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(super) struct Timeline {
    pub name: String,
    /// At least 1.
    pub length: u32,
    /// The topmost first.
    pub layers: Vec<Layer>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(super) struct Layer {
    pub name: String,
    pub role: Role,
    /// In order, and without overlap.
    pub keyframes: Vec<Keyframe>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Role {
    Plain,
    /// Seen only through the layer of this index.
    MaskedBy(usize),
    Mask,
    /// A folder, or a layer whose mask does not exist.
    Hidden,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(super) struct Keyframe {
    pub frames: Range<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub label: Option<String>,
    #[serde(flatten)]
    pub effects: Option<Box<Effects>>,
    /// Back to front.
    pub elements: Vec<Element>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub(super) enum Element {
    Piece(Piece),
    Instance(Instance),
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(super) struct Piece {
    #[serde(rename = "piece")]
    pub name: String,
    pub matrix: Affine2,
    /// What the name stands for, once the spritemaps are known.
    #[serde(skip)]
    pub cutout: Option<Cutout>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(super) struct Instance {
    #[serde(rename = "symbol")]
    pub name: String,
    pub matrix: Affine2,
    #[serde(flatten)]
    pub playback: Playback,
    #[serde(flatten)]
    pub effects: Option<Box<Effects>>,
    /// What the name stands for, once all symbols are known.
    #[serde(skip)]
    pub symbol: Option<Symbol>,
}

/// A keyframe at one moment.
#[derive(Clone, Copy)]
pub(super) struct Shown<'a> {
    pub keyframe: &'a Keyframe,
    /// Frames since the keyframe began.
    pub age: u32,
}

impl Timeline {
    pub(super) fn new(name: String, layers: Vec<Layer>) -> Self {
        let ends = layers.iter().filter_map(|layer| Some(layer.keyframes.last()?.frames.end));
        Self { name, length: ends.max().unwrap_or(1), layers }
    }

    /// What is seen at `frame`, back to front, each with the mask that it is seen through.
    pub(super) fn at(&self, frame: u32) -> impl Iterator<Item = (Shown<'_>, Option<Shown<'_>>)> {
        self.layers.iter().rev().filter_map(move |layer| match layer.role {
            Role::Plain => Some((layer.at(frame)?, None)),
            Role::MaskedBy(mask) => Some((layer.at(frame)?, self.layers[mask].at(frame))),
            Role::Mask | Role::Hidden => None,
        })
    }

    /// The frames of every keyframe with the label, in the first layer that has one.
    pub(super) fn label_frames(&self, label: &str) -> Vec<u32> {
        let frames_in = |layer: &Layer| -> Vec<u32> {
            let labelled = layer.keyframes.iter().filter(|keyframe| keyframe.label.as_deref() == Some(label));
            labelled.flat_map(|keyframe| keyframe.frames.clone()).collect()
        };
        self.layers.iter().map(frames_in).find(|frames| !frames.is_empty()).unwrap_or_default()
    }

    pub(super) fn keyframes(&self) -> impl Iterator<Item = &Keyframe> {
        self.layers.iter().flat_map(|layer| &layer.keyframes)
    }

    pub(super) fn keyframes_mut(&mut self) -> impl Iterator<Item = &mut Keyframe> {
        self.layers.iter_mut().flat_map(|layer| &mut layer.keyframes)
    }
}

impl Layer {
    fn at(&self, frame: u32) -> Option<Shown<'_>> {
        let past = self.keyframes.partition_point(|keyframe| keyframe.frames.end <= frame);
        let keyframe = self.keyframes.get(past)?;
        let age = frame.checked_sub(keyframe.frames.start)?;
        (!keyframe.elements.is_empty()).then_some(Shown { keyframe, age })
    }
}
