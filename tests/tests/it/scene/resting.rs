//! Props that nothing changes are drawn from a copy of their picture, which must never show.

use funkin_core::Random;
use funkin_core::draw::Quad;
use funkin_stage::Place;

use super::*;

#[test]
fn a_prop_that_has_long_stood_still_glides_off_like_any_other() {
    let mut scene = empty_scene();
    scene.cameras.game = Default::default();
    let id = scene.sprites.add(square("", 100.0), Place::Front);
    tick(&mut scene, 5);
    assert_eq!(left_edges(&scene, CameraId::GAME), [100.0]);
    scene.sprites.sprite_mut(id).unwrap().velocity.x = 600.0;
    tick(&mut scene, 3);
    let mut list = DrawList::default();
    scene.draw(CameraId::GAME, Millis::ZERO, 0.5, &mut list);
    assert_eq!(list.quads().map(|quad| quad.bounds().min.x.round()).collect::<Vec<_>>(), [125.0]);
}

#[test]
fn a_scene_looks_the_same_whether_or_not_its_props_are_touched_in_each_tick() {
    let [left_alone, touched] = [false, true].map(|touches| {
        let (mut scene, mut random, mut quads) = (empty_scene(), Random::new(3), Vec::<Quad>::new());
        let ids: Vec<_> = (0..8).map(|_| scene.sprites.add(square("", 0.0), Place::Front)).collect();
        scene.sprites.for_each_mut(|node| node.sprite_mut().position = vec2(600.0, 350.0));
        for _ in 0..400 {
            if touches {
                scene.sprites.for_each_mut(|_| ());
            }
            scene.begin_tick();
            let (id, amount) = (*random.pick(&ids).unwrap(), random.between(-1.0..=1.0));
            let (camera, sprite) = (&mut scene.cameras.game, scene.sprites.sprite_mut(id).unwrap());
            match random.whole(0..=10) {
                0 => sprite.position.x += 50.0 * amount,
                1 => sprite.velocity.y = 90.0 * amount.round(),
                2 => sprite.spin = 40.0 * amount.round(),
                3 => sprite.visible ^= true,
                4 => sprite.scroll.x = amount,
                5 => sprite.flip_x ^= true,
                6 => sprite.alpha = amount.abs(),
                7 => camera.alpha = 0.6 + amount,
                8 => camera.whole_pixels = amount > 0.5,
                9 => camera.upside_down = amount > 0.5,
                _ => (camera.center.x, camera.zoom) = (640.0 + 100.0 * amount, 1.5 + amount),
            }
            scene.end_tick();
            let mut list = DrawList::default();
            scene.draw(CameraId::GAME, Millis::ZERO, 0.3, &mut list);
            quads.extend(list.quads());
        }
        quads
    });
    assert!(touched.len() > 400);
    assert_eq!(left_alone.len(), touched.len());
    for (one, other) in left_alone.iter().zip(&touched) {
        assert!(
            one.transform.abs_diff_eq(other.transform, 0.01) && one.paint == other.paint,
            "{one:?} {other:?}"
        );
    }
}
