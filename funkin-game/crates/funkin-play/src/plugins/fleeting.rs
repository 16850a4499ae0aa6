//! Sprites that show for a moment and then go.

use std::collections::VecDeque;

use funkin_core::ease::Ease;
use funkin_core::time::Millis;
use funkin_stage::{Node, Place, Scene, SpriteId};

/// How long a sprite stays.
#[derive(Clone, Copy)]
pub(super) enum Life {
    /// Until its animation has finished.
    Animation,
    /// It fades out after a delay, smoothly or in so many steps.
    Fade { delay: Millis, over: Millis, ease: Ease, steps: Option<u8> },
}

struct Shown {
    id: SpriteId,
    life: Life,
    since: Millis,
    alpha: f32,
}

/// The oldest first.
#[derive(Default)]
pub(super) struct Fleeting(VecDeque<Shown>);

impl Fleeting {
    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    pub(super) fn add(&mut self, scene: &mut Scene, node: Node, place: Place, life: Life) -> SpriteId {
        let alpha = node.sprite().alpha;
        let id = scene.sprites.add(node, place);
        self.0.push_back(Shown { id, life, since: scene.time(), alpha });
        id
    }

    /// Removes the oldest until no more than `count` are left.
    pub(super) fn keep_newest(&mut self, scene: &mut Scene, count: usize) {
        for shown in self.0.drain(..self.0.len().saturating_sub(count)) {
            scene.sprites.remove(shown.id);
        }
    }

    pub(super) fn update(&mut self, scene: &mut Scene) {
        let now = scene.time();
        self.0.retain(|shown| {
            let stays = scene.sprites.sprite_mut(shown.id).is_some_and(|sprite| match shown.life {
                Life::Animation => !sprite.is_finished(),
                Life::Fade { delay, over, ease, steps } => {
                    let done = ((now - shown.since - delay) / over).clamp(0.0, 1.0) as f32;
                    let stepped = |steps: u8| (done * f32::from(steps)).floor() / f32::from(steps);
                    sprite.alpha = shown.alpha * (1.0 - steps.map_or_else(|| ease.apply(done), stepped));
                    done < 1.0
                }
            });
            if !stays {
                scene.sprites.remove(shown.id);
            }
            stays
        });
    }
}
