//! A scene's cameras, and the order in which they are drawn.

use super::fit;
use funkin_core::geometry::{Affine2, SCREEN, Vec2};
use std::ops::{Index, IndexMut};

use super::{Camera, Filters};

/// A handle to one of a scene's cameras. It holds for as long as the scene does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct CameraId(u32);

impl CameraId {
    /// The stage's.
    pub const GAME: Self = Self(0);
    /// The notes' and the health bar's.
    pub const HUD: Self = Self(1);
    /// One above both, which nothing moves.
    pub const OTHER: Self = Self(2);
    /// The three that every scene starts with, from back to front.
    pub const ALL: [Self; 3] = [Self::GAME, Self::HUD, Self::OTHER];

    /// `game`, `hud` or `other`. A camera that a plugin has added has no name.
    pub fn name(self) -> Option<&'static str> {
        ["game", "hud", "other"].get(self.0 as usize).copied()
    }

    /// The handle with a [`number`](Self::number), which must have come from one of this scene's.
    pub fn from_number(number: u32) -> Self {
        Self(number)
    }

    /// How many cameras were made before this one.
    pub fn number(self) -> u32 {
        self.0
    }
}

/// The three usual cameras, and any number more.
#[derive(Clone, Debug)]
pub struct Cameras {
    /// The stage's.
    pub game: Camera,
    /// The notes' and the health bar's.
    pub hud: Camera,
    /// The one above both.
    pub other: Camera,
    /// The cameras that show a sprite which names none.
    pub defaults: Vec<CameraId>,
    /// The shaders that the picture of all of them together passes through.
    pub filters: Filters,
    screen: Vec2,
    added: Vec<Camera>,
    order: Vec<CameraId>,
}

impl Default for Cameras {
    fn default() -> Self {
        let (game, hud, other, filters, added) = Default::default();
        Self {
            game,
            hud,
            other,
            defaults: vec![CameraId::GAME],
            filters,
            screen: SCREEN,
            added,
            order: CameraId::ALL.into(),
        }
    }
}

impl Cameras {
    /// The game's size: [`SCREEN`], unless a plugin has changed it.
    pub fn screen(&self) -> Vec2 {
        self.screen
    }

    /// Changes the game's size, and that of each camera that had it. The picture is fitted into
    /// [`SCREEN`], between black bars.
    pub fn set_screen(&mut self, size: Vec2) {
        let size = size.max(SCREEN / 16.0).min(SCREEN * 16.0);
        let before = std::mem::replace(&mut self.screen, size);
        if self.game.size == before {
            self.game.size = size;
        }
        // These follow nothing, so they keep their corners.
        for camera in [&mut self.hud, &mut self.other].into_iter().chain(&mut self.added) {
            if camera.size == before {
                (camera.size, camera.center) = (size, camera.center + (size - before) / 2.0);
            }
        }
    }

    /// Takes a point of the game to [`SCREEN`].
    pub fn fit(&self) -> Affine2 {
        fit(self.screen)
    }

    /// Adds a camera in front of the others.
    pub fn add(&mut self, camera: Camera) -> CameraId {
        let id = CameraId(self.count());
        self.added.push(camera);
        self.order.push(id);
        id
    }

    /// How many there are, in the order or not.
    pub fn count(&self) -> u32 {
        (CameraId::ALL.len() + self.added.len()) as u32
    }

    /// The camera whose handle has a [`number`](CameraId::number).
    pub fn numbered(&self, number: u32) -> Option<CameraId> {
        (number < self.count()).then_some(CameraId(number))
    }

    /// Those that are drawn, from back to front.
    pub fn order(&self) -> &[CameraId] {
        &self.order
    }

    /// Puts a camera in front of `index` others or, with `None`, takes it out of the order.
    pub fn move_to(&mut self, id: CameraId, index: Option<usize>) {
        self.order.retain(|&other| other != id);
        if let Some(index) = index {
            self.order.insert(index.min(self.order.len()), id);
        }
    }

    /// Leaves just the usual three in the order, each as it was made. Every handle still holds.
    pub fn reset(&mut self) {
        self.restore(Self::default());
    }

    /// Takes the usual three and the order from an earlier clone. Every handle still holds.
    pub fn restore(&mut self, earlier: Self) {
        *self = Self { added: std::mem::take(&mut self.added), ..earlier };
    }

    pub(crate) fn iter_mut(&mut self) -> impl Iterator<Item = &mut Camera> {
        [&mut self.game, &mut self.hud, &mut self.other].into_iter().chain(&mut self.added)
    }
}

impl Index<CameraId> for Cameras {
    type Output = Camera;
    fn index(&self, id: CameraId) -> &Camera {
        match id {
            CameraId::GAME => &self.game,
            CameraId::HUD => &self.hud,
            CameraId::OTHER => &self.other,
            CameraId(number) => &self.added[number as usize - CameraId::ALL.len()],
        }
    }
}

impl IndexMut<CameraId> for Cameras {
    fn index_mut(&mut self, id: CameraId) -> &mut Camera {
        match id {
            CameraId::GAME => &mut self.game,
            CameraId::HUD => &mut self.hud,
            CameraId::OTHER => &mut self.other,
            CameraId(number) => &mut self.added[number as usize - CameraId::ALL.len()],
        }
    }
}
