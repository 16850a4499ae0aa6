//! Groups, and the order of sprites.

use funkin_stage::{CameraId, Node, Place, SpriteId, Sprites};
use funkin_tests::assert_near;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{empty_scene, left_edges, square, tick};

fn names(sprites: &Sprites) -> Vec<&str> {
    sprites.iter().map(|(_, node)| node.name()).collect()
}

#[test]
fn a_group_hides_stops_and_lends_its_cameras_to_its_members() {
    let mut scene = empty_scene();
    let outer = scene.sprites.add(Node::group("outer").on(CameraId::HUD), Place::Front);
    let inner = scene.sprites.add(Node::group("inner"), Place::In(outer, 0));
    let mover = scene.sprites.add(square("mover", 10.0), Place::In(inner, 0));
    scene.sprites.add(square("own", 20.0).on(CameraId::OTHER), Place::Above(mover));
    scene.sprites.add(square("last", 30.0).on(CameraId::HUD), Place::Front);
    assert_eq!(
        (left_edges(&scene, CameraId::HUD), left_edges(&scene, CameraId::OTHER)),
        (vec![10.0, 30.0], vec![20.0])
    );

    scene.sprites.sprite_mut(mover).unwrap().velocity.x = 60.0;
    tick(&mut scene, 5);
    scene.sprites.get_mut(outer).unwrap().active = false;
    tick(&mut scene, 5);
    assert_near(scene.sprites.sprite(mover).unwrap().position.x, 15.0, 1e-3);

    scene.sprites.sprite_mut(outer).unwrap().visible = false;
    assert_eq!(
        (left_edges(&scene, CameraId::HUD), left_edges(&scene, CameraId::OTHER)),
        (vec![30.0], vec![])
    );
}

#[test]
fn z_takes_effect_at_a_sort_which_keeps_equals_in_order() {
    let mut sprites = Sprites::default();
    for (name, z) in [("a", 5), ("b", 1), ("c", 5), ("d", -1)] {
        sprites.add(square(name, 0.0).at_z(z), Place::Front);
    }
    assert_eq!(names(&sprites), ["a", "b", "c", "d"]);
    sprites.sort_by_z(None);
    assert_eq!(names(&sprites), ["d", "b", "a", "c"]);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn any_moves_leave_a_tree_in_which_each_sprite_is_met_once(moves in prop::collection::vec((0..8_usize, 0..8_usize, 0..6_u8), 0..40)) {
        let mut sprites = Sprites::default();
        let make = |number: usize| if number.is_multiple_of(2) { Node::group("") } else { square("", 0.0) };
        let ids: Vec<SpriteId> = (0..8).map(|number| sprites.add(make(number), Place::Front)).collect();
        for (own, other, how) in moves {
            let places = [Place::In(ids[other], other), Place::Behind(ids[other]), Place::Above(ids[other]), Place::At(other), Place::Offstage];
            match places.get(usize::from(how)) {
                Some(&place) => sprites.move_to(ids[own], place),
                None => drop(sprites.remove(ids[own])),
            }
            let mut met: Vec<_> = sprites.descend(|_| true).map(|(id, _)| id).take(ids.len() + 1).collect();
            met.sort();
            let on_stage: Vec<_> = ids.iter().copied().filter(|&id| sprites.is_in_order(id)).collect();
            prop_assert_eq!(met, on_stage);
        }
    }
}
