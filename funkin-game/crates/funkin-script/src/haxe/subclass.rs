//! The `update` of scripts' classes that extend a sprite or a group.

use funkin_core::Plugin;
use funkin_core::time::TICK;

use crate::flixel::drawing::draw_by_class;
use crate::runtime::Subclasses;
use crate::runtime::prelude::*;

/// Calls each such object's `update`, then its `draw`, on every tick in which Flixel would: while it is in the scene
/// and `active`. The scene moves and draws the sprite whether or not the script calls `super`.
#[derive(Clone, Copy, Debug)]
pub struct SubclassPlugin;

#[derive(Default)]
struct Updated(Vec<(SpriteId, Value)>);

/// The objects of such classes that are in the scene, the oldest first.
pub(crate) fn subclassed_sprites(cx: &mut Context) -> Vec<Value> {
    let objects = cx.state::<Updated>().0.clone();
    objects
        .into_iter()
        .filter(|(id, _)| cx.scene.sprites.is_in_order(*id))
        .map(|(_, object)| object)
        .collect()
}

impl Plugin<Scene> for SubclassPlugin {
    fn before_update(&mut self, scene: &mut Scene) {
        if scene.scripts.loaded.is_empty() {
            return;
        }
        let cx = &mut Context::new(scene);
        for instance in std::mem::take(&mut cx.state::<Subclasses>().0) {
            let object = Value::from(instance);
            let Ok(id) = SpriteId::from_value(&object) else { continue };
            cx.state::<Updated>().0.push((id, object));
        }
        let mut objects = std::mem::take(&mut cx.state::<Updated>().0);
        objects.retain(|(id, _)| cx.scene.sprites.get(*id).is_some());
        let (update, draw, elapsed) = (Str::from("update"), Str::from("draw"), [TICK.seconds().into()]);
        for (id, object) in &objects {
            let sprites = &cx.scene.sprites;
            let is_active = sprites.lineage(*id).all(|id| sprites.get(id).is_some_and(|node| node.active));
            if is_active && sprites.is_in_order(*id) {
                super::call_override(cx, object, &update, &elapsed);
                if super::has_override(cx, object, &draw) {
                    // It fails only without memory, which the next script to run reports.
                    _ = draw_by_class(cx, *id, |cx| drop(super::call_override(cx, object, &draw, &[])));
                }
            }
        }
        cx.state::<Updated>().0 = objects;
    }

    fn idle_update(&mut self, scene: &mut Scene) {
        self.before_update(scene);
    }
}
