//! When an attempt's pixels go to the renderer.

use std::collections::HashSet;

use funkin_core::draw::Region;
use funkin_render::Renderer;
use funkin_stage::Scene;

pub(super) struct Pixels {
    /// The rare regions that wait for the countdown.
    postponed: HashSet<Region>,
    /// Those that are loaded only if they are shown after all.
    unreachable: HashSet<Region>,
}

impl Pixels {
    /// Starts loading. If only a missed note can show a rare region, those load during the countdown.
    pub(super) fn load(scene: &mut Scene, renderer: &mut Renderer, has_countdown: bool) -> Self {
        let (rare, mut regions) = (scene.rare_regions(), scene.take_regions());
        let unreachable = scene.unreachable_regions(&rare);
        let postpones = has_countdown && !scene.may_play_any_animation();
        let postponed = if postpones { &rare - &unreachable } else { HashSet::new() };
        let pixels = Self { postponed, unreachable };
        regions.retain(|region| pixels.is_due(region));
        renderer.never_unpack_in_a_frame();
        renderer.preload_sparingly(regions, &|region| rare.contains(region));
        pixels
    }

    fn is_due(&self, region: &Region) -> bool {
        !self.postponed.contains(region) && !self.unreachable.contains(region)
    }

    /// Loads what the scene has gained in a fast-forward.
    pub(super) fn catch_up(&self, scene: &mut Scene, renderer: &mut Renderer) {
        renderer.preload(scene.take_regions().into_iter().filter(|region| self.is_due(region)));
    }

    /// Starts what is left for the countdown.
    pub(super) fn start(&mut self, scene: &Scene, renderer: &mut Renderer) {
        renderer.preload_sparingly(std::mem::take(&mut self.postponed), &|_| true);
        if scene.may_draw_effects() {
            renderer.build_pipelines();
        } else {
            renderer.build_plain_pipelines();
        }
    }

    /// Fetches what this frame's ticks have asked for, and the rest of each animation that they began.
    pub(super) fn follow(scene: &mut Scene, renderer: &mut Renderer) {
        let mut wanted = scene.follow_pixels(|region| renderer.has(region));
        wanted.append(&mut scene.take_preloads());
        renderer.unpack_ahead(wanted.iter().copied());
        renderer.preload(wanted);
    }
}
